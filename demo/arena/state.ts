import { actionMap, component, NO_ENTITY } from 'kata2d'
import type { Fields } from 'kata2d'

export const SEATS = 4
export const WINS_NEEDED = 3
/** The middle of the floe, across and down. */
export const MIDDLE = 240
export const COUNTDOWN_TICKS = 72

export const LAYER = { sea: -3, foam: -2, ice: -1, birds: 1, effects: 2 }

export const controls = actionMap('penguin', {
  left: ['KeyA', 'ArrowLeft', 'PadLeft', 'LeftStickLeft'],
  right: ['KeyD', 'ArrowRight', 'PadRight', 'LeftStickRight'],
  up: ['KeyW', 'ArrowUp', 'PadUp', 'LeftStickUp'],
  down: ['KeyS', 'ArrowDown', 'PadDown', 'LeftStickDown'],
  dash: ['Space', 'Enter', 'PadA'],
})

/** Local to the match. Its lists are by seat, apart from `sinksAt`. */
export const Bout = component('Bout', {
  round: 0,
  phase: 'countdown' as 'countdown' | 'brawl' | 'cheer',
  /** Ticks of this phase, and of this round's brawl. */
  ticks: 0,
  clock: 0,
  /** By slab: the `clock` at which it goes under. */
  sinksAt: [] as readonly number[],
  /** Of the round, or -1 if nobody stayed dry. */
  winner: -1,
  wins: [0, 0, 0, 0] as readonly number[],
  dunks: [0, 0, 0, 0] as readonly number[],
})

export const Penguin = component('Penguin', {
  seat: 0,
  dry: true as boolean,
  /** Pixels a tick. */
  speedX: 0,
  speedY: 0,
  /** What its player or its bot asks for. */
  wishX: 0,
  wishY: 0,
  wishDash: false as boolean,
  facingX: 0,
  facingY: 1,
  /** The ticks that are left of each. */
  dashing: 0,
  resting: 0,
  dazed: 0,
  giant: 0,
  /** Who pushed it last, or -1. */
  pushedBy: -1,
  body: NO_ENTITY,
  face: NO_ENTITY,
})

export type Bird = Fields<typeof Penguin>

/** What a match ends with. */
export interface Result {
  readonly winner: number
  readonly wins: readonly number[]
  readonly dunks: readonly number[]
}

/** Shared, and saved. */
export const Profile = component('Profile', { name: '' })

/** Shared: how many last played on this device, for a rematch. It is 0 once they go online. */
export const Sofa = component('Sofa', { players: 0 })

export const oneMore = (counts: readonly number[], seat: number): number[] =>
  counts.with(seat, counts[seat] + 1)
