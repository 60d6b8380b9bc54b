import type { DrawList } from './draw-list.js'
import type { Pointers } from './shot.js'
import type { Viewport } from './viewport.js'

/** A back end. */
export interface Presenter {
  /** Draws the moment that is `blend` of the way from the previous tick to the list's own. */
  draw(list: DrawList, blend: number, viewport: Viewport, pointers?: Pointers): void
  /** Frees what it holds of images that the loader has released. */
  release(): void
  destroy(): void
}
