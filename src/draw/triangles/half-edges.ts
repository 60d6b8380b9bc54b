import type { Point } from '../../maths/geometry.js'

/** The edge that follows one in its triangle. */
export const nextOf = (edge: number) => (edge % 3 === 2 ? edge - 2 : edge + 1)

/** Twice a triangle's area. It is above 0 if the corners go clockwise. */
export function doubleArea(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
}

/** For each point, the index of the first at the same place. */
function placesOf(points: readonly Point[]): number[] {
  const columns = new Map<number, Map<number, number>>()
  return points.map(({ x, y }, index) => {
    const column = columns.get(x) ?? columns.set(x, new Map()).get(x)!
    return column.get(y) ?? (column.set(y, index), index)
  })
}

/** Which triangles lie beside which. Each has three edges in a row, which go clockwise. */
export class HalfEdges {
  /** By edge: the point that it starts at, and the edge that runs back along it, or -1 on the outline. */
  readonly starts: number[] = []
  readonly twins: number[] = []
  readonly #points: readonly Point[]

  /** Triangles that are known to be `clockwise` are trusted, since the area of a flat one says nothing. */
  constructor(points: readonly Point[], triangles: readonly number[], clockwise: boolean) {
    const { starts, twins } = this
    const places = placesOf((this.#points = points))
    for (let at = 0; at < triangles.length; at += 3) {
      const [a, b, c] = [triangles[at], triangles[at + 1], triangles[at + 2]]
      if (places[a] === places[b] || places[b] === places[c] || places[c] === places[a]) continue
      if (clockwise || doubleArea(points[a], points[b], points[c]) >= 0) starts.push(a, b, c)
      else starts.push(a, c, b)
      twins.push(-1, -1, -1)
    }
    const unmatched = new Map<number, number>()
    starts.forEach((start, edge) => {
      const [from, to] = [places[start], places[starts[nextOf(edge)]]]
      const twin = unmatched.get(to * points.length + from)
      if (twin === undefined) unmatched.set(from * points.length + to, edge)
      else {
        this.#pair(edge, twin)
        unmatched.delete(to * points.length + from)
      }
    })
  }

  /** Flips edges toward a Delaunay triangulation. A sliver would fold over as the outline is drawn in, and blend twice. */
  avoidSlivers(): void {
    const { starts, twins } = this
    const waiting = starts.map((_, edge) => edge).filter((edge) => twins[edge] > edge)
    // Rounding could otherwise flip for ever.
    for (let budget = starts.length * 64; budget && waiting.length; budget--) {
      const edge = waiting.pop()!
      const twin = twins[edge]
      if (twin < 0) continue
      const [edge1, twin1] = [nextOf(edge), nextOf(twin)]
      const [edge2, twin2] = [nextOf(edge1), nextOf(twin1)]
      if (!this.#shouldFlip(starts[edge], starts[edge1], starts[edge2], starts[twin2])) continue
      const [beyondEdge, beyondTwin] = [twins[edge2], twins[twin2]]
      starts[edge] = starts[twin2]
      starts[twin] = starts[edge2]
      this.#pair(edge, beyondTwin)
      this.#pair(twin, beyondEdge)
      this.#pair(edge2, twin2)
      waiting.push(edge, edge1, twin, twin1)
    }
  }

  /** Whether the two angles that face an edge add up to more than half a turn. */
  #shouldFlip(from: number, to: number, near: number, far: number): boolean {
    const points = this.#points
    const [a, b, c, d] = [points[from], points[to], points[near], points[far]]
    const dotAt = ({ x, y }: Point) => (a.x - x) * (b.x - x) + (a.y - y) * (b.y - y)
    const [one, other] = [doubleArea(a, b, c) * dotAt(d), doubleArea(b, a, d) * dotAt(c)]
    const isConvex = doubleArea(d, b, c) > 0 && doubleArea(c, a, d) > 0
    return isConvex && one + other < -1e-9 * (Math.abs(one) + Math.abs(other))
  }

  #pair(edge: number, twin: number): void {
    this.twins[edge] = twin
    if (twin >= 0) this.twins[twin] = edge
  }
}
