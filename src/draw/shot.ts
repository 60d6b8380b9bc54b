import { clamp, lerp, type Matrix, type Point } from '../maths/geometry.js'
import { lensMatrix, type Pass } from './draw-list.js'
import type { Viewport } from './viewport.js'

/** Where each finger is now, which may be further on than the last tick saw. */
export type Pointers = ReadonlyMap<number, Point>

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

  of(
    { previous, current, clips, follow }: Pass,
    blend: number,
    viewport: Viewport,
    pointers?: Pointers,
  ): this {
    const { scale, x, y, clip } = viewport
    const finger = follow && pointers?.get(follow.pointer)
    let shiftX = 0
    let shiftY = 0
    if (finger) {
      const { from, rate, limits } = follow
      const { a, b, c, d } = follow.space
      const movedX = (finger.x - from.x) * rate
      const movedY = (finger.y - from.y) * rate
      const u = clamp((d * movedX - c * movedY) / (a * d - b * c) || 0, limits[0], limits[1])
      const v = clamp((a * movedY - b * movedX) / (a * d - b * c) || 0, limits[2], limits[3])
      shiftX = a * u + c * v
      shiftY = b * u + d * v
    }
    lensMatrix(previous, current, (this.blend = follow ? 1 : blend), this)
    this.a = this.d *= scale
    this.b *= scale
    this.c *= scale
    this.x = (this.x + shiftX) * scale + x
    this.y = (this.y + shiftY) * scale + y

    let { x: left, y: top } = clip
    let right = left + clip.width
    let bottom = top + clip.height
    for (const { previous: from, current: to, follows } of clips) {
      const t = follows ? 1 : blend
      const edgeX = (lerp(from.x, to.x, t) + (follows ? shiftX : 0)) * scale + x
      const edgeY = (lerp(from.y, to.y, t) + (follows ? shiftY : 0)) * scale + y
      left = Math.max(left, Math.round(edgeX))
      top = Math.max(top, Math.round(edgeY))
      right = Math.min(right, Math.round(edgeX + lerp(from.width, to.width, t) * scale))
      bottom = Math.min(bottom, Math.round(edgeY + lerp(from.height, to.height, t) * scale))
    }
    this.left = left
    this.top = top
    this.width = Math.max(right - left, 0)
    this.height = Math.max(bottom - top, 0)
    return this
  }
}
