import type { DrawList, Pointers } from './draw-list.js'
import type { Viewport } from './viewport.js'

/** A back end. */
export interface Presenter {
  /** The longest side of a canvas that it can draw on. */
  readonly maxSide?: number
  /** Draws the moment that is `blend` of the way from the previous tick to the list's own. */
  draw(list: DrawList, blend: number, viewport: Viewport, pointers?: Pointers): void
  /** Frees what it holds of these images. It makes that again for any that is still drawn. */
  release(urls?: readonly string[]): void
  destroy(): void
}
