import type { Point } from './geometry.js'

/** Above 0 if the way from `a` through `b` to `c` turns clockwise. */
function turn(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
}

/** A polygon as convex ones that go clockwise, by cutting off ears. One that crosses itself may give nothing. */
export function convexParts(points: readonly Point[]): Point[][] | undefined {
  const area = points.reduce((sum, point, i) => sum + turn(points[0], points.at(i - 1)!, point), 0)
  const rest = points.filter(({ x, y }, i) => x !== points.at(i - 1)!.x || y !== points.at(i - 1)!.y)
  if (area < 0) rest.reverse()
  const corner = (i: number): [Point, Point, Point] => [rest.at(i - 1)!, rest[i], rest[(i + 1) % rest.length]]
  const isEar = (_: Point, i: number) => {
    const [a, b, c] = corner(i)
    const covers = (p: Point) =>
      p !== a && p !== b && p !== c && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0
    return turn(a, b, c) > 0 && !rest.some(covers)
  }
  const parts: Point[][] = []
  // A millionth of a square pixel is rounding, and not a dent.
  while (rest.some((_, i) => turn(...corner(i)) < -1e-6)) {
    const ear = rest.findIndex(isEar)
    if (ear < 0) return undefined
    parts.push(corner(ear))
    rest.splice(ear, 1)
  }
  return rest.length > 1 ? [...parts, rest] : undefined
}
