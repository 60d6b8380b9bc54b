import type { Point } from '../../../core.js'
import type { Matrix } from '../../../src/extend/index.js'

/** An upright rectangle, by its edges. */
export class Area {
  left = 0
  top = 0
  right = 0
  bottom = 0
}

/** One convex part of a collider, in the world. Pieces are pooled, and overwritten by the next search. */
export class Piece {
  /** The collider's row. */
  row = 0
  /** The centre and half the size of the rectangle around it. A circle has a radius instead of a size. */
  x = 0
  y = 0
  halfWidth = 0
  halfHeight = 0
  radius = 0
  /** A polygon's corners, clockwise from the centre, as x, y, x, y… Only the first `length` numbers count. */
  readonly corners: number[] = []
  length = 0
  /** How far it has come in this tick. */
  dx = 0
  dy = 0
  oneWay = false
  trigger = false
  isTile = false
  cellX = 0
  cellY = 0

  get cell(): Point | undefined {
    return this.isTile ? { x: this.cellX, y: this.cellY } : undefined
  }

  /** Makes it a convex polygon, whose points go clockwise before the matrix is applied. */
  setPolygon(points: readonly Point[], { a, b, c, d, x, y }: Matrix): void {
    const { corners } = this
    const count = points.length
    const mirrored = a * d < b * c
    let left = Infinity
    let top = Infinity
    let right = -Infinity
    let bottom = -Infinity
    for (let i = 0; i < count; i++) {
      const point = points[mirrored ? count - 1 - i : i]
      const u = (corners[i * 2] = a * point.x + c * point.y)
      const v = (corners[i * 2 + 1] = b * point.x + d * point.y)
      left = Math.min(left, u)
      right = Math.max(right, u)
      top = Math.min(top, v)
      bottom = Math.max(bottom, v)
    }
    this.length = count * 2
    for (let i = 0; i < this.length; i++) corners[i] -= (i & 1 ? top + bottom : left + right) / 2
    this.x = x + (left + right) / 2
    this.y = y + (top + bottom) / 2
    this.halfWidth = (right - left) / 2
    this.halfHeight = (bottom - top) / 2
    this.radius = 0
  }
}
