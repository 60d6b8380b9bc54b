// Triangles with smooth edges. Each vertex has a clear twin, and the two are drawn half a pixel either side of the outline.
import type { Point } from '../../maths/geometry.js'
import { HalfEdges, nextOf } from './half-edges.js'
import { oppositeTurn, packTurn, VERTEX_WORDS, type TriangleWriter } from './writer.js'

/** Triangles, and the fringe that smooths their outline: a band one pixel wide, from each vertex to a transparent copy of it, its twin. */
export interface Patch {
  /** By vertex: the index of the point that it is at, and its turn. */
  readonly sources: readonly number[]
  readonly turns: readonly number[]
  /** An index past the last vertex is that of a twin. */
  readonly indices: readonly number[]
}

function turnAt(from: Point, at: Point, to: Point): number {
  const inX = at.x - from.x
  const inY = at.y - from.y
  const outX = to.x - at.x
  const outY = to.y - at.y
  const inLength = Math.sqrt(inX * inX + inY * inY)
  const outLength = Math.sqrt(outX * outX + outY * outY)
  return packTurn(inX / inLength, inY / inLength, outX / outLength, outY / outLength)
}

function addFringe(indices: number[], from: number, to: number, count: number): void {
  indices.push(from, from + count, to + count, from, to + count, to)
}

/** For clockwise triangles whose outline is known: loops of indices that never touch, with the inside on their right. */
export function patchWithin(
  points: readonly Point[],
  triangles: readonly number[],
  loops: readonly (readonly number[])[],
): Patch {
  const turns = points.map(() => 0)
  const indices = triangles.slice()
  for (const loop of loops) {
    let from = loop[loop.length - 1]
    for (let i = 0; i < loop.length; i++) {
      const at = loop[i]
      turns[at] = turnAt(points[from], points[at], points[loop[i + 1 < loop.length ? i + 1 : 0]])
      addFringe(indices, from, at, points.length)
      from = at
    }
  }
  return { sources: points.map((_, index) => index), turns, indices }
}

/**
 * For any triangles, of which it finds the outline. Two that meet have no seam, even if they share no index. With `recut`,
 * they are all clockwise, and may be cut another way that covers the same area.
 */
export function patchOf(points: readonly Point[], triangles: readonly number[], recut = false): Patch {
  const edges = new HalfEdges(points, triangles, recut)
  if (recut) edges.avoidSlivers()
  const { starts, twins } = edges
  const sources: number[] = []
  const turns: number[] = []
  const indices = starts.map(() => -1)
  const add = (source: number, turn: number) => (turns.push(turn), sources.push(source) - 1)
  const outline = starts.map((_, edge) => edge).filter((edge) => twins[edge] < 0)
  // The outline may touch itself, so each fan of triangles round a point has its own vertices.
  for (const arriving of outline) {
    const fan = [nextOf(arriving)]
    while (twins[fan.at(-1)!] >= 0) fan.push(nextOf(twins[fan.at(-1)!]))
    const turn = turnAt(points[starts[arriving]], points[starts[fan[0]]], points[starts[nextOf(fan.at(-1)!)]])
    fan.forEach((edge, i) => {
      indices[edge] = i && starts[edge] === starts[fan[i - 1]] ? indices[fan[i - 1]] : add(starts[edge], turn)
    })
  }
  const inner: number[] = []
  starts.forEach((source, edge) => {
    if (indices[edge] < 0) indices[edge] = inner[source] ??= add(source, 0)
  })
  for (const edge of outline) addFringe(indices, indices[edge], indices[nextOf(edge)], sources.length)
  return { sources, turns, indices }
}

/** What a patch's vertices hold. The lists go by point. */
export interface PatchValues {
  readonly points: readonly Point[]
  /** Where the points were a tick earlier. */
  readonly before?: readonly Point[]
  /** From `packColor`: one for all, or one each. */
  readonly colors: number | readonly number[]
  /** Each point's u and v. */
  readonly uvs?: readonly Point[]
}

/** Writes a patch's vertices, and then their twins. */
export function writePatch(writer: TriangleWriter, { sources, turns }: Patch, values: PatchValues): void {
  const { points, before = points, colors, uvs = points } = values
  const start = writer.add(sources.length * 2)
  const { floats, words, owner, skin } = writer
  const size = sources.length * VERTEX_WORDS
  for (let i = 0; i < sources.length; i++) {
    const source = sources[i]
    const at = start + i * VERTEX_WORDS
    const twin = at + size
    floats[at] = floats[twin] = points[source].x
    floats[at + 1] = floats[twin + 1] = points[source].y
    floats[at + 2] = floats[twin + 2] = before[source].x
    floats[at + 3] = floats[twin + 3] = before[source].y
    floats[at + 4] = floats[twin + 4] = uvs[source].x
    floats[at + 5] = floats[twin + 5] = uvs[source].y
    words[at + 6] = turns[i]
    words[twin + 6] = oppositeTurn(turns[i])
    words[at + 7] = typeof colors === 'number' ? colors : colors[source]
    words[twin + 7] = 0
    words[at + 8] = words[twin + 8] = owner
    words[at + 9] = words[twin + 9] = skin
  }
}
