import { cornersOf, polygonContains, type Point, type Rect } from '../../src/maths/geometry.js'
import { cos, hypot, sin, TAU } from '../../src/maths/trigonometry.js'
import type { Footprint } from '../../src/world/drawable.js'

/** A multiple of four, so that a circle's outline touches its bounding box. */
const CIRCLE_SIDES = 32

/** A rectangle, a circle or a polygon. */
export class Figure implements Rect {
  x = 0
  y = 0
  width = 0
  height = 0
  /** Above 0, it is the circle inside the rectangle. */
  radius = 0
  /** If set, it is this polygon, moved by (x, y). */
  points: readonly Point[] | undefined
  /** If set, it says which points are inside, in the polygon's place. */
  exact: ((point: Point) => boolean) | undefined
  /** If set, they are the outlines of its parts and holes. */
  contours: readonly (readonly Point[])[] | undefined

  /** A circle's `x` and `y` are of its centre, and a rectangle's of its corner. */
  set(outline: Footprint): this {
    const { x, y, width = 0, height = 0, radius = 0, points, contours }: Partial<Rect & Figure> = outline
    this.radius = Math.max(radius, 0)
    this.width = this.radius * 2 || width
    this.height = this.radius * 2 || height
    this.x = this.radius ? (x ?? 0) - this.radius : (x ?? -this.width / 2)
    this.y = this.radius ? (y ?? 0) - this.radius : (y ?? -this.height / 2)
    this.points = points
    this.contours = contours
    this.exact = 'contains' in outline ? outline.contains : undefined
    return this
  }

  /** Whether another lies within it, edges included. A polygon is never said to hold one. */
  holds(other: Figure): boolean {
    const { x, y, width, height, radius, points } = this
    const inside = (at: Point) =>
      radius
        ? hypot(at.x - x - radius, at.y - y - radius) <= radius + 1e-9
        : at.x >= x && at.y >= y && at.x <= x + width && at.y <= y + height
    return !points && other.outline().every(inside)
  }

  contains(point: Point): boolean {
    const x = point.x - this.x
    const y = point.y - this.y
    const { radius, points } = this
    if (points) return this.exact ? this.exact({ x, y }) : polygonContains(points, { x, y })
    if (radius) return (x - radius) * (x - radius) + (y - radius) * (y - radius) <= radius * radius
    return x >= 0 && y >= 0 && x < this.width && y < this.height
  }

  outline(): Point[] {
    const { x, y, radius, points } = this
    if (points) return points.map((point) => ({ x: x + point.x, y: y + point.y }))
    if (!radius) return cornersOf(this)
    return Array.from({ length: CIRCLE_SIDES }, (_, side) => ({
      x: x + radius + radius * cos((side * TAU) / CIRCLE_SIDES),
      y: y + radius + radius * sin((side * TAU) / CIRCLE_SIDES),
    }))
  }
}
