// Outlines as lists of edges.
import { cos, hypot, sin, type Point } from '../../core.js'
import { boundsOf, cornersOf, TAU, type Footprint } from '../../src/extend/index.js'
import type { Edges } from './stage.js'

/** Sides of the polygon that stands for a circle. */
const SIDES = 32

/** Ends and lines that are closer than one part in this are the same. */
const FINENESS = 1024

export function outlineOf(footprint: Footprint): readonly Point[] {
  if ('points' in footprint) return footprint.points
  if ('radius' in footprint) {
    const { radius, x = 0, y = 0 } = footprint
    return Array.from({ length: SIDES }, (_, side) => ({
      x: x + radius * cos((side * TAU) / SIDES),
      y: y + radius * sin((side * TAU) / SIDES),
    }))
  }
  const { width, height, x = -width / 2, y = -height / 2 } = footprint
  return cornersOf({ x, y, width, height })
}

/** A polygon's edges, whichever way its points run. A line is given a little thickness. */
export function edgesOf(points: readonly Point[]): number[] {
  if (points.length === 2) return edgesOf(thickened(points))
  const { width, height } = boundsOf(points)
  if (!(width * height > 0 && width * height < Infinity)) return []
  const after = (index: number) => points[(index + 1) % points.length]
  const area = points.reduce((sum, { x, y }, index) => sum + x * after(index).y - y * after(index).x, 0)
  return points.flatMap((point, index) => {
    const [from, to] = area < 0 ? [after(index), point] : [point, after(index)]
    return [from.x, from.y, to.x, to.y]
  })
}

/** The edges of one of a shape's outlines. Those of a hole run the other way round. */
export function edgesOfContour(
  points: readonly Point[],
  shape: { contains(point: Point): boolean },
): number[] {
  const edges = edgesOf(points)
  if (!edges.length) return edges
  const [x, y, toX, toY] = edges
  const inward = 1 / FINENESS / hypot(toX - x, toY - y)
  const within = { x: (x + toX) / 2 - (toY - y) * inward, y: (y + toY) / 2 + (toX - x) * inward }
  // In each edge's four numbers, the two ends change places.
  return shape.contains(within) ? edges : edges.map((_, at) => edges[at % 4 < 2 ? at + 2 : at - 2])
}

function thickened([from, to]: readonly Point[]): Point[] {
  const length = hypot(to.x - from.x, to.y - from.y)
  const [x, y] = [(from.y - to.y) / length / 2, (to.x - from.x) / length / 2]
  return [from, to, to, from].map((end, index) =>
    index < 2 ? { x: end.x - x, y: end.y - y } : { x: end.x + x, y: end.y + y },
  )
}

/** A place on a line where edges start or end, with how many more run forward after it than before. */
interface Stop extends Point {
  readonly along: number
  readonly change: number
}

/** Takes out what shapes that touch have between them, and joins edges that continue each other. */
export function outerEdges(edges: Edges): number[] {
  const fine = (value: number) => Math.round(value * FINENESS)
  const lines = new Map<string, Stop[]>()
  for (let at = 0; at < edges.length; at += 4) {
    const [x, y, toX, toY] = edges.slice(at, at + 4)
    const length = hypot(toX - x, toY - y) * Math.sign(fine(toX - x) || fine(toY - y))
    if (!length) continue
    const [wayX, wayY] = [(toX - x) / length, (toY - y) / length]
    const key = `${fine(wayX)} ${fine(wayY)} ${fine(x * wayY - y * wayX)}`
    if (!lines.has(key)) lines.set(key, [])
    lines
      .get(key)!
      .push(
        { x, y, along: fine(x * wayX + y * wayY), change: 1 },
        { x: toX, y: toY, along: fine(toX * wayX + toY * wayY), change: -1 },
      )
  }
  const outer: number[] = []
  for (const unsorted of lines.values()) {
    const stops = unsorted.toSorted((a, b) => a.along - b.along)
    let [start, open, count] = [stops[0], 0, 0]
    stops.forEach((stop, index) => {
      count += stop.change
      if (stops[index + 1]?.along === stop.along || count === open) return
      const [from, to] = open > 0 ? [start, stop] : [stop, start]
      for (let copies = Math.abs(open); copies--;) outer.push(from.x, from.y, to.x, to.y)
      ;[start, open] = [stop, count]
    })
  }
  return outer
}
