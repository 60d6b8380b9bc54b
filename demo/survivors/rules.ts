// The numbers and the state that the whole game shares.
import { component, NO_ENTITY } from 'kata2d'

export const SECOND = 30
export const TURN = Math.PI * 2
export const BOSS_TICK = 270 * SECOND
export const MOST_ENEMIES = 3000

/** Collision layers. */
export const [WALL, HERO, ENEMY, SHOT, PICKUP, THORN] = [1, 2, 4, 8, 16, 32]

/** Drawing layers, over the map. */
export const ORDER = { pickups: 1, creatures: 2, shots: 3, numbers: 4, hud: 5 } as const

export const Run = component('Run', {
  hero: NO_ENTITY,
  /** The garden's navigation grid, and the flow field on it that leads to the hero. */
  grid: NO_ENTITY,
  field: NO_ENTITY,
  ticks: 0,
  kills: 0,
  level: 1,
  /** Gathered toward the next level. */
  dew: 0,
  /** A size for the horde, in place of the one that grows with the clock. */
  fixedEnemies: null as number | null,
  /** Whether an upgrade is on offer. */
  choosing: false,
  bossCame: false,
  won: false,
  ended: false,
  reviveOffered: false,
})

export const dewForLevel = (level: number) => Math.round(2 + level * 2.5 + level * level * 0.3)

/** From 0 at the start to 1 when the boss comes. */
export const lateness = (ticks: number) => Math.min(ticks / BOSS_TICK, 1)

export const clockText = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`
