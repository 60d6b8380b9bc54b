// For a level that is drawn in Tiled or LDtk, see node_modules/kata2d/docs/tilemaps.md.
import { Body, Box, CameraTarget, children, Collider, Path, Sprite, Transform, type Part } from 'kata2d'
import { blob, star } from './assets.js'
import { collect, ENEMY, GROUND, HERO, Hero, meet, Patrol, reachFlag, Star } from './rules.js'

export const TILE = 48

// # is the top of a cliff, = a ledge to jump up through, @ the hero, x an enemy, * a star and F the flag.
export const LEVEL = [
  '                                            ',
  '                                            ',
  '                     * *                    ',
  '                    =====                   ',
  '         *                                  ',
  '        ===      ===            *         F ',
  '                               ####  #######',
  '  @   *     *           x   *               ',
  '###########  ##################             ',
  '                                            ',
  '                                            ',
  '                                            ',
  '                                            ',
]

const cliff = (width: number): Part => {
  const depth = 900
  return children(
    [
      Transform({ y: (depth - TILE) / 2 }),
      Box({ width, height: depth, radius: 10, color: 0x2a2058 }),
      Collider({ layer: GROUND }),
    ],
    [Transform({ y: 9 - TILE / 2 }), Box({ width: width + 6, height: 18, radius: 9, color: 0x4fc99a })],
  )
}

/** What each mark of the level is made of, given the width of a row of them. */
const PIECES: Record<string, (width: number) => Part> = {
  '#': cliff,
  '=': (width) => [
    Box({ width, height: 16, radius: 8, color: 0xffc9b0 }),
    Collider({ layer: GROUND, oneWay: true }),
  ],
  '*': () => [
    Star,
    Transform({ scaleX: 0.65, scaleY: 0.65 }),
    Sprite({ sheet: star }),
    Collider({ radius: 18, trigger: true, mask: HERO, onEnter: collect }),
  ],
  '@': () => [
    Hero,
    Transform({ z: 1 }),
    Sprite({ sheet: blob, tint: 0x7cc4ff }),
    Body(),
    Collider({ width: 34, height: 44, layer: HERO, onHit: meet }),
    CameraTarget({ offsetX: 60, deadZoneWidth: 40, smoothingTicks: 5 }),
  ],
  x: () => [
    Patrol,
    Sprite({ sheet: blob, tint: 0xff6b6b }),
    Body(),
    Collider({ width: 38, height: 44, layer: ENEMY }),
  ],
  F: () => [
    Path({ d: 'M0 24V-70L48-52 0-34', fill: 0xffd166, stroke: 0xfff4dc, strokeWidth: 5, join: 'round' }),
    Collider({ width: 20, height: 600, trigger: true, mask: HERO, onEnter: reachFlag }),
  ],
}

/** One part for each entity. A row of cliff or ledge is a single one. */
export const levelParts = (): Part[] =>
  LEVEL.flatMap((line, row) =>
    [...line.matchAll(/#+|=+|\S/g)].map(({ 0: marks, index }) => [
      Transform({ x: (index + marks.length / 2) * TILE, y: (row + 0.5) * TILE }),
      PIECES[marks[0]](marks.length * TILE),
    ]),
  )
