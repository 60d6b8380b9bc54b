import { boundsOf, clamp, lerp, polygonContains, type Point } from './geometry.js'
import { hypot } from './trigonometry.js'

export interface Disc extends Point {
  readonly radius: number
}

function someEdge(points: readonly Point[], test: (from: Point, to: Point) => boolean): boolean {
  return points.some((to, index) => test(points.at(index - 1)!, to))
}

/** Which side of the line through `from` and `to` a point is on: -1, 0 or 1. */
function sideOf(from: Point, to: Point, point: Point): number {
  return Math.sign((to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x))
}

/** Very slightly smaller, so that polygons that only touched no longer meet. */
function shrunk(points: readonly Point[]): Point[] {
  const { x, y, width, height } = boundsOf(points)
  return points.map((point) => ({
    x: lerp(point.x, x + width / 2, 1e-9),
    y: lerp(point.y, y + height / 2, 1e-9),
  }))
}

/** For any simple polygons, convex or not. */
export function polygonsOverlap(first: readonly Point[], second: readonly Point[]): boolean {
  const a = shrunk(first)
  const b = shrunk(second)
  return (
    polygonContains(a, b[0]) ||
    polygonContains(b, a[0]) ||
    someEdge(a, (p, q) =>
      someEdge(b, (r, s) => sideOf(p, q, r) !== sideOf(p, q, s) && sideOf(r, s, p) !== sideOf(r, s, q)),
    )
  )
}

export function discOverlapsPolygon(disc: Disc, points: readonly Point[]): boolean {
  return (
    polygonContains(points, disc) ||
    someEdge(points, (from, to) => {
      const x = to.x - from.x
      const y = to.y - from.y
      const nearest = clamp(((disc.x - from.x) * x + (disc.y - from.y) * y) / (x * x + y * y), 0, 1)
      return hypot(from.x + x * nearest - disc.x, from.y + y * nearest - disc.y) < disc.radius
    })
  )
}
