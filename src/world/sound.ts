import type { Asset } from '../assets/asset.js'
import type { World } from './types.js'

/** Its data is empty, because decoders disagree even on a sound's length, and a game must not depend on one. */
export interface Sound extends Asset<object> {
  /** Plays it for a click. Buttons reach the code that plays through this, so a game with no sound does not bundle it. */
  readonly click: (world: World) => void
}
