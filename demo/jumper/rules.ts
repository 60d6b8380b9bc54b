// The numbers that make the game what it is. Distances are in pixels, and speeds in pixels a second.
import { component } from 'kata2d'

export const TICK_RATE = 30
export const WIDTH = 480
/** The top of the town wall, where a run starts. */
export const GROUND = 690
export const METRE = 20

export const GRAVITY = 1700
export const RUN_SPEED = 420
export const JUMP_HEIGHT = 215
export const STOMP_HEIGHT = 340
export const DRUM_HEIGHT = 1000

/**
 * The most that one ledge is above the last. A jump comes down to this height after 0.72 seconds, in which Wick
 * crosses more than half the screen. The edges wrap round, so no ledge is ever further off than that.
 */
export const MAX_GAP = 175

/** The game gets harder up to this height. */
export const HARDEST_METRES = 800

export const STAR_POINTS = 10
export const FOE_POINTS = 50

/** Collision layers. Ledges, stars and foes meet only Wick. */
export const HERO = 2

/** How the run is going. `streak` counts the lanterns lit since Wick last landed on one that was lit already. */
export const Run = component('Run', { metres: 0, bonus: 0, lanterns: 0, streak: 0 })
