import type { DrawList, Pointers } from './draw-list.js'
import type { Viewport } from './viewport.js'

/** What changes between ticks. It is an object, because a fraction that is passed to a call is allocated. */
export interface Moment {
  /** How far it is from the previous tick to the list's own. */
  blend: number
  readonly pointers?: Pointers
}

/** A back end. */
export interface Presenter {
  /** The longest side of a canvas that it can draw on. */
  readonly maxSide?: number
  draw(list: DrawList, moment: Moment, viewport: Viewport): void
  /** Frees what it holds of these images. It makes that again for any that is still drawn. */
  release(urls?: readonly string[]): void
  destroy(): void
}
