import type { DrawList } from './draw-list.js'
import type { Viewport } from './viewport.js'

/** A back end. */
export interface Presenter {
  /** Draws the moment that is `blend` of the way from the previous tick to the list's own. */
  draw(list: DrawList, blend: number, viewport: Viewport): void
  destroy(): void
}
