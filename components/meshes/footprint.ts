import type { Point } from '../../core.js'
import { boundsOf, cornersOf, doubleArea, type Footprint } from '../../src/extend/index.js'

/** Taps follow the triangles, and the rest goes by the rectangle around them. */
export function footprintOf(points: readonly Point[], triangles: readonly number[]): Footprint {
  if (!triangles.length) return { width: 0, height: 0 }
  function contains(point: Point): boolean {
    for (let at = 0; at < triangles.length; at += 3) {
      const [a, b, c] = [points[triangles[at]], points[triangles[at + 1]], points[triangles[at + 2]]]
      const way = doubleArea(a, b, c)
      const isInside = (from: Point, to: Point) => doubleArea(from, to, point) * way >= 0
      if (way && isInside(a, b) && isInside(b, c) && isInside(c, a)) return true
    }
    return false
  }
  return { points: cornersOf(boundsOf(points)), contains }
}
