/** A position or a cell, with y down. */
export interface Point {
  readonly x: number
  readonly y: number
}

/** `x` and `y` are the top left corner. */
export interface Rect extends Point {
  readonly width: number
  readonly height: number
}

/** Takes (u, v) to (a·u + c·v + x, b·u + d·v + y), as a canvas transform does. */
export interface Matrix {
  a: number
  b: number
  c: number
  d: number
  x: number
  y: number
}

/** The value, held between `low` and `high`. */
export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value
}

/** The value that is the share `t` of the way from `from` to `to`. */
export function lerp(from: number, to: number, t: number): number {
  return from + (to - from) * t
}

/** Where a matrix takes a point. */
export function apply({ a, b, c, d, x, y }: Matrix, point: Point): Point {
  return { x: a * point.x + c * point.y + x, y: b * point.x + d * point.y + y }
}

/** Undoes `apply`. A matrix that flattens everything gives a point that is inside no shape. */
export function unapply({ a, b, c, d, x, y }: Matrix, point: Point): Point {
  const area = a * d - b * c
  const u = point.x - x
  const v = point.y - y
  return { x: (d * u - c * v) / area, y: (a * v - b * u) / area }
}

/** A rectangle's corners, clockwise from the top left. */
export function cornersOf({ x, y, width, height }: Rect): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ]
}

/** The smallest upright rectangle around some points. */
export function boundsOf(points: readonly Point[]): Rect {
  let [x, y, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const point of points) {
    x = Math.min(x, point.x)
    y = Math.min(y, point.y)
    right = Math.max(right, point.x)
    bottom = Math.max(bottom, point.y)
  }
  return { x, y, width: right - x, height: bottom - y }
}

/** Top and left edges are inside and the others are not, so shapes that touch never share a point. */
export function polygonContains(points: readonly Point[], { x, y }: Point): boolean {
  let inside = false
  let from = points[points.length - 1]
  for (const to of points) {
    if (from.y > y !== to.y > y && x < from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x)) {
      inside = !inside
    }
    from = to
  }
  return inside
}

/** Nothing, if they share no area. */
export function intersection(a: Rect, b: Rect): Rect | undefined {
  const x = Math.max(a.x, b.x)
  const y = Math.max(a.y, b.y)
  const width = Math.min(a.x + a.width, b.x + b.width) - x
  const height = Math.min(a.y + a.height, b.y + b.height) - y
  return width > 0 && height > 0 ? { x, y, width, height } : undefined
}

/** The middle of a rectangle. */
export function centerOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 }
}

/** The matrix that applies the second, and then the first. */
export function multiply(m: Matrix, n: Matrix): Matrix {
  return {
    a: m.a * n.a + m.c * n.b,
    b: m.b * n.a + m.d * n.b,
    c: m.a * n.c + m.c * n.d,
    d: m.b * n.c + m.d * n.d,
    ...apply(m, n),
  }
}

/** A way across the screen. */
export type Direction = 'left' | 'right' | 'up' | 'down'

/** A width and a height. */
export interface Size {
  readonly width: number
  readonly height: number
}

/** From 0 at `from` to 1 at `to`, easing at both ends, as in GLSL. */
export function smoothstep(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1)
  return share * share * (3 - 2 * share)
}

/** The matrix that undoes another. Its numbers are not finite if there is none. */
export function inverse({ a, b, c, d, x, y }: Matrix): Matrix {
  const area = a * d - b * c
  return {
    a: d / area,
    b: -b / area,
    c: -c / area,
    d: a / area,
    x: (c * y - d * x) / area,
    y: (b * x - a * y) / area,
  }
}
