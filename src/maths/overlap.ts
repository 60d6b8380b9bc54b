import { clamp, polygonContains, type Point } from './geometry.js'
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

/** Moves every edge inward, whichever way round the points go. */
function shrunk(points: readonly Point[], distance: number): Point[] {
  const edges = points.map((to, index) => {
    const from = points.at(index - 1)!
    return { x: to.x - from.x, y: to.y - from.y, area: (to.y - from.y) * (to.x + from.x) }
  })
  const inward = distance * Math.sign(edges.reduce((sum, { area }) => sum + area, 0))
  return points.map(({ x, y }, index) => {
    for (const edge of [edges[index], edges[(index + 1) % edges.length]]) {
      const share = inward / (hypot(edge.x, edge.y) || 1)
      x -= edge.y * share
      y += edge.x * share
    }
    return { x, y }
  })
}

/** For any simple polygons, convex or not. */
export function polygonsOverlap(first: readonly Point[], second: readonly Point[]): boolean {
  // Polygons that only touched no longer meet. The distances differ so that no two edges stay on one line,
  // where rounding would decide whether they cross.
  const a = shrunk(first, 1e-7)
  const b = shrunk(second, 2e-7)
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
