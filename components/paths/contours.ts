// Questions about closed polygons.
import type { Point } from '../../core.js'
import { doubleArea } from '../../src/extend/index.js'

export type Contour = readonly Point[]

/** Past this many points, it is quicker to assume that edges cross than to try every pair. */
const MAX_COMPARED = 256

/** How many times some contours go round a point, clockwise. */
export function windingAt(contours: readonly Contour[], point: Point): number {
  let winding = 0
  for (const contour of contours) {
    let from = contour[contour.length - 1]
    for (const to of contour) {
      if (from.y <= point.y !== to.y <= point.y) {
        const way = to.y > from.y ? 1 : -1
        if (doubleArea(from, to, point) * way > 0) winding += way
      }
      from = to
    }
  }
  return winding
}

/** False only if no edge of a contour meets another, apart from its neighbours. */
export function mayCross(contour: Contour): boolean {
  const count = contour.length
  if (count > MAX_COMPARED) return true
  for (let i = 2; i < count; i++) {
    const a = contour[i]
    const b = contour[i + 1 < count ? i + 1 : 0]
    const left = Math.min(a.x, b.x)
    const right = Math.max(a.x, b.x)
    const top = Math.min(a.y, b.y)
    const bottom = Math.max(a.y, b.y)
    for (let j = i + 1 < count ? 0 : 1; j < i - 1; j++) {
      const c = contour[j]
      const d = contour[j + 1]
      if ((c.x < left && d.x < left) || (c.x > right && d.x > right)) continue
      if ((c.y < top && d.y < top) || (c.y > bottom && d.y > bottom)) continue
      if (doubleArea(a, b, c) * doubleArea(a, b, d) <= 0 && doubleArea(c, d, a) * doubleArea(c, d, b) <= 0)
        return true
    }
  }
  return false
}

/** Twice a contour's area, which is above 0 if it goes clockwise. */
export function signedArea(contour: Contour): number {
  return contour.reduce((sum, point, i) => sum + doubleArea(contour[0], contour.at(i - 1)!, point), 0)
}

/** The convex polygon around some points. */
export function hullOf(points: readonly Point[]): Point[] {
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y)
  return [sorted, sorted.toReversed()].flatMap((run) => {
    const side: Point[] = []
    for (const point of run) {
      while (side.length > 1 && doubleArea(side.at(-2)!, side.at(-1)!, point) <= 0) side.pop()
      side.push(point)
    }
    return side.slice(0, -1)
  })
}
