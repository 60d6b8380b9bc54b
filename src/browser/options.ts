import type { SaveStorage } from '../world/host.js'
import type { Services } from '../world/service.js'

/** How `mount` runs a game in this page. */
export interface MountOptions {
  /** For `world.random()`. By default each run has its own. */
  readonly seed?: number
  /** Caps the canvas's pixels to each CSS pixel, to spare a weak GPU. */
  readonly maxPixelRatio?: number
  /** Keeps the full resolution. By default it is lowered while drawing cannot keep up. */
  readonly fixedResolution?: boolean
  /** The game's name for screen readers. The default is the page's title. */
  readonly label?: string
  /** By default, WebGL2 where there is one. */
  readonly renderer?: 'auto' | 'canvas'
  /** What serves the game's `ask`, by the names of its services. */
  readonly services?: Services
  /** Where saves go. The default is `localStorage`. */
  readonly storage?: SaveStorage
  /** A text from `saveState` to carry on from, in place of the one in storage. */
  readonly state?: string | null
}
