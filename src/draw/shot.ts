import type { Matrix } from '../maths/geometry.js'
import type { Moment, Pass } from './draw-list.js'
import { lensMatrix } from './lens.js'
import type { Viewport } from './viewport.js'

/** How one pass is drawn in one display frame, in the canvas's pixels. `of` overwrites this object's fields. */
export class Shot implements Matrix {
  a = 1
  b = 0
  c = 0
  d = 1
  x = 0
  y = 0
  blend = 0
  /** The clip, in whole pixels. */
  left = 0
  top = 0
  width = 0
  height = 0

  of({ previous, current, group }: Pass, { blend, pointers }: Moment, viewport: Viewport): this {
    const { scale, x, y, clip } = viewport
    this.blend = group?.follows ? 1 : blend
    lensMatrix(previous, current, this, this)
    this.a = this.d *= scale
    this.b *= scale
    this.c *= scale
    this.x = this.x * scale + x
    this.y = this.y * scale + y
    this.left = clip.x
    this.top = clip.y
    this.width = clip.width
    this.height = clip.height
    group?.adjust(this, blend, viewport, pointers)
    return this
  }
}
