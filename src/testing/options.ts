import type { SaveStorage } from '../world/host.js'
import type { Services } from '../world/service.js'

/** What `launch` gives a game in place of a browser: its files, its seed and its storage. */
export interface LaunchOptions {
  /** The folder that asset URLs are relative to. The default is `public`. */
  readonly assets?: string
  /** For `world.random()`. The default is 1. */
  readonly seed?: number
  /** How many ticks a file takes to arrive. By default none do, and `launch` waits for the first scene. */
  readonly loadTicks?: number | ((url: string) => number)
  /** Plays as someone who has asked their system for less motion. */
  readonly reducedMotion?: boolean
  /** The player's languages, best first. The default is `['en']`. */
  readonly languages?: readonly string[]
  /** What serves the game's `ask`, by the names of its services. */
  readonly services?: Services
  /** Where saves go. By default each launch has its own, in memory. */
  readonly storage?: SaveStorage
  /** A text from `saveState` to carry on from, exactly. `launch` rejects if it cannot be opened. */
  readonly state?: string
}
