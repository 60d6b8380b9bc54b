import { actionMap, component, NO_ENTITY } from 'kata2d'

export const GRAVITY = 900

/** What is in front of what, in a level. */
export const Z = { scenery: -20, rope: -12, sling: -4, pieces: 0, ground: 10, effects: 20 } as const

/** Local to a level, and so rewound with it. */
export const Round = component('Round', {
  level: 0,
  phase: 'aiming' as 'aiming' | 'flying' | 'stuck' | 'won',
  /** The stones that the level gives, and how many of them have been shot. */
  stones: [] as readonly string[],
  shots: 0,
  par: 1,
  /** The one that is flying, for how long, and when it first hit anything. */
  stone: NO_ENTITY,
  flightTicks: 0,
  hitTick: 0,
  /** For how long everything has been at rest, and for how long there has been no clock. */
  calmTicks: 0,
  clearTicks: 0,
})

/** Shared, so that a shot that is taken back leaves its aim to be improved on. */
export const Aim = component('Aim', {
  degrees: 30,
  percent: 80,
  /** Whether the sling is drawn, and by which finger. With -1, it is by the keys. */
  drawn: false,
  pointer: -1,
  startX: 0,
  startY: 0,
  /** Whether it has been let go, and in which of the level's ticks. That moment is marked. */
  loosed: false,
  looseTick: 0,
})

/** The stars that each level has earned. It is saved. */
export const Progress = component('Progress', { stars: [] as readonly number[] })

export const shotMark = (shot: number) => `shot ${shot}`

export const controls = actionMap('sling', {
  higher: ['ArrowUp', 'KeyW', 'PadUp', 'LeftStickUp'],
  lower: ['ArrowDown', 'KeyS', 'PadDown', 'LeftStickDown'],
  harder: ['ArrowRight', 'KeyD', 'PadRight', 'LeftStickRight'],
  softer: ['ArrowLeft', 'KeyA', 'PadLeft', 'LeftStickLeft'],
  shoot: ['Space', 'Enter', 'PadA'],
  rewind: ['KeyR', 'PadLB'],
  undo: ['KeyZ', 'Backspace', 'PadX'],
  pause: ['Escape', 'KeyP', 'PadStart'],
})
