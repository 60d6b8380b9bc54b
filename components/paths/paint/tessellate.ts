// Cuts areas into triangles that never overlap, so that a translucent one is the same colour all over.
// @ts-expect-error The package has no types.
import libtess from 'libtess'
import type { Point } from '../../../core.js'
import { doubleArea, patchOf, patchWithin, type Patch } from '../../../src/extend/index.js'
import { mayCross, windingAt, type Contour } from '../contours.js'
import { distance } from '../segments.js'
import type { Band } from '../stroke.js'

export interface Area {
  readonly points: readonly Point[]
  readonly patch: Patch
}

/** Joins the ends of each edge that is too short to see, since its triangles would fold over as the outline is drawn in. */
function withoutSpecks(points: readonly Point[], triangles: readonly number[], least: number): number[] {
  const joined = points.map((_, index) => index)
  const rootOf = (index: number): number =>
    joined[index] === index ? index : (joined[index] = rootOf(joined[index]))
  triangles.forEach((index, at) => {
    const [from, to] = [rootOf(index), rootOf(triangles[at % 3 ? at - 1 : at + 2])]
    if (distance(points[from], points[to]) < least) joined[Math.max(from, to)] = Math.min(from, to)
  })
  return triangles.map(rootOf)
}

/** Any contours at all, by a sweep. */
function swept(contours: readonly Contour[], evenOdd: boolean, tolerance: number): Area {
  const { GluTesselator, gluEnum, windingRule } = libtess
  const tessellator = new GluTesselator()
  const points: Point[] = []
  const triangles: number[] = []
  const add = (x: number, y: number) => ({ index: points.push({ x, y }) - 1 })
  tessellator.gluTessNormal(0, 0, 1)
  tessellator.gluTessProperty(
    gluEnum.GLU_TESS_WINDING_RULE,
    evenOdd ? windingRule.GLU_TESS_WINDING_ODD : windingRule.GLU_TESS_WINDING_NONZERO,
  )
  tessellator.gluTessCallback(gluEnum.GLU_TESS_VERTEX, ({ index }: { index: number }) =>
    triangles.push(index),
  )
  tessellator.gluTessCallback(gluEnum.GLU_TESS_COMBINE, ([x, y]: number[]) => add(x, y))
  tessellator.gluTessBeginPolygon(null)
  for (const contour of contours) {
    tessellator.gluTessBeginContour()
    for (const { x, y } of contour) tessellator.gluTessVertex([x, y, 0], add(x, y))
    tessellator.gluTessEndContour()
  }
  tessellator.gluTessEndPolygon()
  return { points, patch: patchOf(points, withoutSpecks(points, triangles, tolerance * 2), true) }
}

/** A fan about the middle of a contour, if all of it can be seen from there, as that of a convex shape or a star can. */
function fanned(contour: Contour): Area | undefined {
  const count = contour.length
  const middle = { x: 0, y: 0 }
  const points = contour.map(({ x, y }) => {
    middle.x += x / count
    middle.y += y / count
    return { x, y }
  })
  const winding = windingAt([points], middle)
  if (Math.abs(winding) !== 1) return undefined
  if (winding < 0) points.reverse()
  const loop = points.map((_, index) => index)
  const triangles: number[] = []
  for (let to = 0, from = count - 1; to < count; from = to++) {
    if (doubleArea(points[from], points[to], middle) <= 0) return undefined
    triangles.push(from, to, count)
  }
  points.push(middle)
  return { points, patch: patchWithin(points, triangles, [loop]) }
}

/** The triangles between a band's rungs, if none overlaps another. */
function laddered({ points, left, right, closed, folded, loops }: Band): Area | undefined {
  if (folded || loops.some((loop) => mayCross(loop.map((index) => points[index])))) return undefined
  const triangles: number[] = []
  const add = (a: number, b: number, c: number) =>
    a === b || (triangles.push(a, b, c), doubleArea(points[a], points[b], points[c]) > 0)
  for (let to = closed ? 0 : 1, from = closed ? left.length - 1 : 0; to < left.length; from = to++)
    if (!add(left[from], left[to], right[to]) || !add(right[to], right[from], left[from])) return undefined
  return { points, patch: patchWithin(points, triangles, loops) }
}

export function fillArea(contours: readonly Contour[], evenOdd: boolean, tolerance: number): Area {
  return (contours.length === 1 && fanned(contours[0])) || swept(contours, evenOdd, tolerance)
}

export function strokeArea(bands: readonly Band[], tolerance: number): Area {
  return (
    (bands.length === 1 && laddered(bands[0])) ||
    swept(
      bands.flatMap(({ contours }) => contours),
      false,
      tolerance,
    )
  )
}
