// What the game and its storage say to each other.
import type { Feature } from '../../src/world/feature.js'

/** The text of a state, or none. With `aside`, it is one that could not be opened, to keep under another key. */
export interface StateRequest {
  readonly text: string
  readonly aside?: boolean
  /** The player has come back, so a state that another page has left is theirs to carry on from. */
  readonly returning?: boolean
}

/** A saved state to carry on from. An `exact` one keeps its screen, fingers and keys, as a test wants. */
export interface StateNews {
  readonly text: string
  readonly exact?: boolean
}

export interface ResumingFeature extends Feature {
  /** Without one, nothing is stored. */
  readonly stateName?: string
  readonly gameVersion: number
}
