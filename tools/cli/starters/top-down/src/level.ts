// For a level that is drawn in Tiled or LDtk, see node_modules/kata2d/docs/tilemaps.md.
import {
  Body,
  Box,
  CameraBounds,
  CameraTarget,
  children,
  Collider,
  Layer,
  NavAgent,
  navGrid,
  Sprite,
  Transform,
  type Part,
  type World,
} from 'kata2d'
import { blob, ghost, star } from './assets.js'
import { collect, Ghost, HERO, Hero, Star } from './rules.js'

export const TILE = 56

// # is a hedge, @ the hero, g a ghost and * a star.
export const LEVEL = [
  '#################',
  '#*     #      g*#',
  '# ## # # ### ## #',
  '# #  #     #    #',
  '# # ### ## # ## #',
  '#       *#    # #',
  '### # #### ## # #',
  '#   #       #   #',
  '# ### #   # ### #',
  '#*      @  *    #',
  '# ### #   # ## ##',
  '#   # ## ##  #  #',
  '# #       ## ## #',
  '# ## ## #       #',
  '#    #* # ### # #',
  '# ## ## # #   # #',
  '#g        #*#   #',
  '#################',
]

/** What is lower on the screen is drawn in front. */
const standing = Layer({ order: 1, sortByY: true })

const hedge = (width: number): Part => [
  Box({ width, height: TILE, radius: 6, color: 0x1c6157 }),
  Collider(),
  children([Transform({ y: -16 }), Box({ width, height: TILE + 12, radius: 6, color: 0x35a07f })]),
]

export function spawnLevel(world: World) {
  const [columns, rows] = [LEVEL[0].length, LEVEL.length]
  const [right, bottom] = [columns * TILE, rows * TILE]
  const grid = world.spawn(
    navGrid({ width: columns, height: rows, cellSize: TILE, blocked: (x, y) => LEVEL[y][x] === '#' }),
  )
  world.spawn(CameraBounds({ left: 0, top: -TILE, right, bottom }))
  world.spawn(
    Transform({ x: right / 2, y: bottom / 2 }),
    Box({ width: right - TILE, height: bottom - TILE, color: 0x262259 }),
  )

  /** What each mark of the level is made of, given the width of a row of them. */
  const pieces: Record<string, (width: number) => Part> = {
    '#': hedge,
    '*': () => [
      Star,
      Transform({ scaleX: 0.6, scaleY: 0.6 }),
      Sprite({ sheet: star, anchorY: 0.7 }),
      Collider({ radius: 18, trigger: true, mask: HERO, onEnter: collect }),
    ],
    '@': () => [
      Hero,
      Sprite({ sheet: blob, tint: 0xffb38a, anchorY: 0.7 }),
      Body(),
      Collider({ radius: 18, layer: HERO }), // a circle slips round corners
      CameraTarget({ smoothingTicks: 6 }),
    ],
    g: () => [Ghost, Sprite({ sheet: ghost, anchorY: 0.7 }), NavAgent({ grid, speed: 85 })],
  }
  LEVEL.forEach((line, row) => {
    for (const { 0: marks, index } of line.matchAll(/#+|\S/g)) {
      const place = Transform({ x: (index + marks.length / 2) * TILE, y: (row + 0.5) * TILE })
      world.spawn(place, standing, pieces[marks[0]](marks.length * TILE))
    }
  })
}
