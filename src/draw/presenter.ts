import type { DrawList, Moment } from './draw-list.js'
import type { Viewport } from './viewport.js'

/** A back end. */
export interface Presenter {
  /** The longest side of a canvas that it can draw on. */
  readonly maxSide?: number
  /** Asked before a display frame is drawn. It is false while the GPU is too far behind to be given another. */
  admit?(nowMs: number): boolean
  draw(list: DrawList, moment: Moment, viewport: Viewport): void
  /** Frees what it holds of these images. It makes that again for any that is still drawn. */
  release(urls?: readonly string[]): void
  destroy(): void
}
