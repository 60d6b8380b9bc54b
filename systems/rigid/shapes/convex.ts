// Each function takes a shape in a collider's own space, and a matrix from there to its body's frame.
import { atan2, cos, hypot, sin, type Point } from '../../../core.js'
import { apply, cornersOf, TAU, type Matrix } from '../../../src/extend/index.js'
import type { Convex } from './piece.js'

/** What is thinner than this many pixels is left out, as a shape that has been scaled to nothing is. */
export const THINNEST = 0.01

/** Sides of the polygon that stands for a stretched circle. */
const SIDES = 32

const NONE: readonly number[] = []

const isSquare = ({ a, b, c, d }: Matrix) => Math.abs(a * c + b * d) <= 1e-9 * Math.abs(a * d - b * c)

/** Whether it keeps a circle round. */
export const isEven = (m: Matrix) =>
  isSquare(m) && Math.abs(hypot(m.a, m.b) - hypot(m.c, m.d)) <= 1e-9 * hypot(m.a, m.b)

function simple(
  form: Convex['form'],
  { x, y }: Point,
  angle: number,
  sizes: number[],
  area: number,
  thickness: number,
  reach: number,
): Convex[] {
  return thickness < THINNEST
    ? []
    : [{ form, x, y, angle, sizes, seams: NONE, area, thickness, reach: hypot(x, y) + reach }]
}

export function circle(m: Matrix, centre: Point, radius: number): Convex[] {
  if (!isEven(m)) return polygon(m, ringOf(centre, radius))
  const r = radius * hypot(m.a, m.b)
  return simple('circle', apply(m, centre), 0, [r], Math.PI * r * r, r * 2, r)
}

export function ringOf({ x, y }: Point, radius: number): Point[] {
  return Array.from({ length: SIDES }, (_, side) => ({
    x: x + radius * cos((side * TAU) / SIDES),
    y: y + radius * sin((side * TAU) / SIDES),
  }))
}

/** A capsule needs a matrix that is even. */
export function box(m: Matrix, centre: Point, width: number, height: number, capsule = false): Convex[] {
  if (!isSquare(m))
    return polygon(m, cornersOf({ x: centre.x - width / 2, y: centre.y - height / 2, width, height }))
  const across = Math.abs(width / 2) * hypot(m.a, m.b)
  const down = Math.abs(height / 2) * hypot(m.c, m.d)
  const [short, long] = [Math.min(across, down), Math.max(across, down)]
  const angle = m.b ? atan2(m.b, m.a) : 0
  const at = apply(m, centre)
  if (!capsule)
    return simple('box', at, angle, [across, down], 4 * across * down, short * 2, hypot(across, down))
  if (long - short < THINNEST) return circle(m, centre, Math.abs(width / 2))
  const area = short * (Math.PI * short + 4 * (long - short))
  return simple(
    'capsule',
    at,
    across > down ? angle + Math.PI / 2 : angle,
    [long - short, short],
    area,
    short * 2,
    long,
  )
}

/** The outline goes on from a segment's `corner` to `next`. `own` is the segment's other end. */
export interface Seam {
  readonly corner: Point
  readonly next: Point
  readonly own: Point
}

/** A convex polygon, or with two points, a segment. */
export function polygon(m: Matrix, points: readonly Point[], joins: readonly Seam[] = []): Convex[] {
  const placed = points.map((point) => apply(m, point))
  let [area, around, reach] = [0, 0, 0]
  placed.forEach(({ x, y }, at) => {
    const from = placed.at(at - 1)!
    area += ((from.x - placed[0].x) * (y - placed[0].y) - (x - placed[0].x) * (from.y - placed[0].y)) / 2
    around += hypot(x - from.x, y - from.y)
    reach = Math.max(reach, hypot(x, y))
  })
  area = Math.abs(area)
  const isLine = points.length === 2
  const thickness = (2 * area) / around
  // Far from its body, 32 bits would flatten a wider sliver.
  if (!((isLine ? around : thickness) >= Math.max(THINNEST, reach * 1e-6))) return []
  const seams = joins.flatMap(({ corner, next, own }) => {
    const from = apply(m, corner)
    const way = (to: Point) => {
      const { x, y } = apply(m, to)
      const length = hypot(x - from.x, y - from.y) || 1
      return [(x - from.x) / length, (y - from.y) / length]
    }
    return [from.x, from.y, ...way(next), ...way(own)]
  })
  const sizes = placed.flatMap(({ x, y }) => [x, y])
  return [
    { form: isLine ? 'segment' : 'polygon', x: 0, y: 0, angle: 0, sizes, seams, area, thickness, reach },
  ]
}

const samePoint = (a: Point, b: Point) => a.x === b.x && a.y === b.y

export function chain(m: Matrix, given: readonly Point[]): Convex[] {
  const points = given.filter((point, at) => !at || !samePoint(point, given[at - 1]))
  const closed = points.length > 3 && samePoint(points[0], points.at(-1)!)
  return points.slice(1).flatMap((to, at) => {
    const from = points[at]
    const before = at ? points[at - 1] : closed ? points.at(-2) : undefined
    const after = points[at + 2] ?? (closed ? points[1] : undefined)
    return polygon(
      m,
      [from, to],
      [
        ...(before ? [{ corner: from, next: before, own: to }] : []),
        ...(after ? [{ corner: to, next: after, own: from }] : []),
      ],
    )
  })
}

export function withoutRepeats(points: readonly Point[]): Point[] {
  return points.filter((point, at) => !samePoint(point, points.at(at - 1)!))
}
