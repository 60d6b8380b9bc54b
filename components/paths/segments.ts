import type { Point } from '../../core.js'

/** A line, or with controls a cubic curve, from wherever the one before it ends. */
export interface Segment {
  readonly to: Point
  readonly controls: readonly [Point, Point] | undefined
}

export interface Subpath {
  readonly start: Point
  readonly segments: readonly Segment[]
  readonly closed: boolean
}

/** A point of a flattened path. It is `smooth` inside a curve, where a stroke's `join` does not apply. */
export interface Knot extends Point {
  readonly smooth: boolean
}

/** No knot is at the same place as the one before it. */
export interface Polyline {
  readonly knots: readonly Knot[]
  readonly closed: boolean
}

const MAX_LINES_IN_CURVE = 512

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y))
}

const coincide = (a: Point, b: Point) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < 1e-9

export function addKnot(knots: Knot[], knot: Knot): void {
  if (!knots.length || !coincide(knots[knots.length - 1], knot)) knots.push(knot)
}

/** Straight lines that stray from a subpath by no more than `tolerance`. */
export function flatten({ start, segments, closed }: Subpath, tolerance: number): Polyline {
  const knots: Knot[] = [{ x: start.x, y: start.y, smooth: false }]
  let from = start
  for (const { to, controls } of segments) {
    if (controls) addCurve(knots, from, controls[0], controls[1], to, tolerance)
    addKnot(knots, { x: to.x, y: to.y, smooth: false })
    from = to
  }
  if (closed && knots.length > 1 && coincide(knots[0], knots[knots.length - 1])) knots.pop()
  return { knots, closed }
}

/** Wang's formula gives the number of lines. */
function addCurve(knots: Knot[], a: Point, b: Point, c: Point, d: Point, tolerance: number): void {
  const bend = (p: Point, q: Point, r: Point) =>
    distance({ x: p.x + r.x, y: p.y + r.y }, { x: 2 * q.x, y: 2 * q.y })
  const needed = Math.sqrt((0.75 * Math.max(bend(a, b, c), bend(b, c, d))) / tolerance)
  const count = Math.min(Math.ceil(needed), MAX_LINES_IN_CURVE)
  for (let i = 1; i < count; i++) {
    const t = i / count
    const s = 1 - t
    addKnot(knots, {
      x: s * s * (s * a.x + 3 * t * b.x) + t * t * (3 * s * c.x + t * d.x),
      y: s * s * (s * a.y + 3 * t * b.y) + t * t * (3 * s * c.y + t * d.y),
      smooth: true,
    })
  }
}
