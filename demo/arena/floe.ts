// The ice: 61 hexagons, which crack and sink from the rim inward.
import { children, component, Layer, playSound, sin, Sprite, SpriteRepeat, system, Transform } from 'kata2d'
import type { Part, Point, World } from 'kata2d'
import { things, waves } from './art.js'
import { ripple, scatter } from './effects.js'
import { crack } from './sounds.js'
import { Bout, LAYER, MIDDLE } from './state.js'

const RINGS = 4
/** From one slab to the next. */
const [ACROSS, DOWN] = [46, 40]
const SPAN = RINGS * 2 + 1
const FIRST_SINKS_AT = 170
const TICKS_APART = 11
export const WARNING_TICKS = 50
const SINKING_TICKS = 12

export const Slab = component('Slab', { index: 0 })

/** Each has its offset from the middle. */
export const SLABS = Array.from({ length: SPAN * SPAN }, (_, cell) => {
  const [column, row] = [(cell % SPAN) - RINGS, Math.floor(cell / SPAN) - RINGS]
  const ring = Math.max(Math.abs(column), Math.abs(row), Math.abs(column + row))
  return { cell, ring, x: (column + row / 2) * ACROSS, y: row * DOWN }
}).filter(({ ring }) => ring <= RINGS)

const SLAB_IN_CELL = Array.from({ length: SPAN * SPAN }, (_, at) =>
  SLABS.findIndex(({ cell }) => cell === at),
)

/** The ticks for which the ice at a place will hold. Over water, it is 0 or less. */
export function holdsFor({ sinksAt, clock }: typeof Bout.defaults, x: number, y: number): number {
  const exactRow = (y - MIDDLE) / DOWN
  const exactColumn = (x - MIDDLE) / ACROSS - exactRow / 2
  let [column, row] = [Math.round(exactColumn), Math.round(exactRow)]
  const [offColumn, offRow] = [exactColumn - column, exactRow - row]
  // Rounding finds a rhombus, whose sharp corners belong to the neighbours.
  if (Math.abs(offColumn) >= Math.abs(offRow)) column += Math.round(offColumn + offRow / 2)
  else row += Math.round(offRow + offColumn / 2)
  if (Math.abs(column) > RINGS || Math.abs(row) > RINGS) return 0
  const index = SLAB_IN_CELL[(row + RINGS) * SPAN + column + RINGS]
  return index < 0 ? 0 : sinksAt[index] - clock
}

export const sea = (): Part[] => [
  [
    Transform({ x: MIDDLE, y: MIDDLE, scaleX: 19, scaleY: 19 }),
    Sprite({ sheet: things, frame: 'glow', tint: 0x1f9bd8, alpha: 0.75 }),
    Layer({ order: LAYER.sea }),
  ],
  [Sprite({ sheet: waves }), SpriteRepeat, Swell, Layer({ order: LAYER.sea })],
]

export const Swell = component('Swell')

export const rollSea = system('roll-sea', (world) => {
  world.each([Swell, Transform], (_, place) => {
    place.x = sin(world.tick / 50) * 16
    place.y = sin(world.tick / 31) * 4
  })
})

export const slab = (index: number, { x, y }: Point): Part => [
  Transform({ x, y }),
  Sprite({ sheet: things, frame: `ice-${(index * 7 + (index >> 2)) % 3}` }),
]

/** Lays a whole floe, and settles the order in which it will break up. */
export function freeze(world: World): void {
  for (const old of world.find([Slab])) world.despawn(old)
  const order = SLABS.map(({ ring }, index) => ({ index, weakness: ring + world.random() * 1.7 })).toSorted(
    (a, b) => b.weakness - a.weakness,
  )
  const sinksAt: number[] = []
  // The last few hold for longer, to leave room for a duel.
  order.forEach(
    ({ index }, turn) => (sinksAt[index] = FIRST_SINKS_AT + turn * TICKS_APART + Math.max(turn - 48, 0) * 14),
  )
  world.local(Bout).sinksAt = sinksAt
  SLABS.forEach(({ x, y }, index) =>
    world.spawn(
      Slab({ index }),
      slab(index, { x: MIDDLE + x, y: MIDDLE + y }),
      Layer({ order: LAYER.ice }),
      children([Transform({ y: 9, z: -1 }), Sprite({ sheet: things, frame: 'foam' })]),
    ),
  )
}

export const melt = system('melt', (world) => {
  const { sinksAt, clock, phase, ticks } = world.local(Bout)
  world.each([Slab], ({ index }, entity) => {
    const left = sinksAt[index] - clock
    // Once the round is won, only those that have begun to sink go on.
    const sunk = left > 0 ? -1 : (phase === 'cheer' ? ticks : 0) - left
    if (left > WARNING_TICKS || (phase !== 'brawl' && sunk < 0)) return
    const [place, sprite] = [world.get(entity, Transform), world.get(entity, Sprite)]
    if (left === WARNING_TICKS) {
      sprite.frame = 'cracked'
      playSound(world, crack, { pitch: 0.8 + (index % 5) / 10 })
    }
    place.x = MIDDLE + SLABS[index].x + (left > 0 && left < 24 ? (left % 2) * 2 - 1 : 0)
    if (sunk < 0) return
    if (!sunk) scatter(world, ripple, place, 1)
    place.y += 1
    place.scaleX = place.scaleY = 1 - sunk / SINKING_TICKS / 2
    Object.assign(sprite, { tint: 0x6fbcec, alpha: 1 - sunk / SINKING_TICKS })
    if (sunk >= SINKING_TICKS) world.despawn(entity)
  })
})
