// The quick way to triangles, for most paths: one closed outline that can all be seen from its middle, and whose stroke
// has one point on each side of every corner. Its vertices are written straight from its corners.
import { oppositeTurn, packTurn, VERTEX_WORDS, type TriangleWriter } from '../../../src/extend/index.js'

/** Outlines of up to this many corners share their indices. */
const MAX_SHARED_CORNERS = 128

/** What a stroke's corners depend on. */
export interface SimplePen {
  readonly radius: number
  /** The longest miter at a corner, in stroke widths. It is 0 for other joins. */
  readonly miterLimit: number
  readonly tolerance: number
}

/** Whether a loop goes once round a point, always clockwise. If so, it never crosses itself. */
function circles(loop: Float64Array, count: number, x: number, y: number): boolean {
  let laps = 0
  let fromX = loop[count * 2 - 2] - x
  let fromY = loop[count * 2 - 1] - y
  for (let at = 0; at < count * 2; at += 2) {
    const toX = loop[at] - x
    const toY = loop[at + 1] - y
    if (!(fromX * toY - fromY * toX > 0)) return false
    if (fromY <= 0 && toY > 0) laps++
    fromX = toX
    fromY = toY
  }
  return laps === 1
}

/** The fill's vertices are its corners and its middle, and the stroke's its outside and its inside. Each has a twin. */
function indicesOf(count: number, filled: boolean, stroked: boolean): number[] {
  const indices: number[] = []
  const eachEdge = (visit: (from: number, to: number) => void) => {
    for (let to = 0, from = count - 1; to < count; from = to++) visit(from, to)
  }
  const fringe = (from: number, to: number, twin: number) =>
    indices.push(from, from + twin, to + twin, from, to + twin, to)
  if (filled) {
    eachEdge((from, to) => indices.push(from, to, count * 2))
    eachEdge((from, to) => fringe(from, to, count))
  }
  if (stroked) {
    const outside = filled ? count * 2 + 1 : 0
    const inside = outside + count * 2
    eachEdge((from, to) =>
      indices.push(outside + from, outside + to, inside + to, inside + to, inside + from, outside + from),
    )
    eachEdge((from, to) => fringe(outside + from, outside + to, count))
    eachEdge((from, to) => fringe(inside + to, inside + from, count))
  }
  return indices
}

/** There is one, which each path traces and then writes. */
class SimpleOutline {
  #count = 0
  /** Pairs, going clockwise: the corners, the stroke's sides, and the unit direction in which each corner is left. */
  #corners = new Float64Array(0)
  #outside = new Float64Array(0)
  #inside = new Float64Array(0)
  #ways = new Float64Array(0)
  /** By corner: the length of the edge that leaves it, and its turn. */
  #lengths = new Float64Array(0)
  #turns = new Int32Array(0)
  readonly #middle = new Float64Array(2)
  readonly #indices = new Map<number, number[]>()

  /** Takes the x and y of each corner in turn. False if they are not simple, with that pen if there is one. */
  trace(corners: readonly number[], pen: SimplePen | undefined): boolean {
    const count = (this.#count = corners.length / 2)
    if (count < 3) return false
    if (count > this.#turns.length) this.#reserve(count * 2)
    this.#take(corners)
    return this.#circles(this.#corners) && this.#findWays() && (!pen || this.#widen(pen))
  }

  indices(filled: boolean, stroked: boolean): readonly number[] {
    const count = this.#count
    const key = count * 4 + +filled * 2 + +stroked
    let indices = this.#indices.get(key)
    if (indices) return indices
    indices = indicesOf(count, filled, stroked)
    if (count <= MAX_SHARED_CORNERS) this.#indices.set(key, indices)
    return indices
  }

  writeFill(writer: TriangleWriter, color: number): void {
    this.#writeLoop(writer, this.#corners, color, false)
    const at = writer.add(1)
    const { floats, words } = writer
    floats[at] = floats[at + 2] = floats[at + 4] = this.#middle[0]
    floats[at + 1] = floats[at + 3] = floats[at + 5] = this.#middle[1]
    words[at + 6] = 0
    words[at + 7] = color
    words[at + 8] = writer.owner
    words[at + 9] = writer.skin
  }

  writeStroke(writer: TriangleWriter, color: number): void {
    this.#writeLoop(writer, this.#outside, color, false)
    this.#writeLoop(writer, this.#inside, color, true)
  }

  #reserve(count: number): void {
    this.#corners = new Float64Array(count * 2)
    this.#outside = new Float64Array(count * 2)
    this.#inside = new Float64Array(count * 2)
    this.#ways = new Float64Array(count * 2)
    this.#lengths = new Float64Array(count)
    this.#turns = new Int32Array(count)
  }

  #take(given: readonly number[]): void {
    const { length } = given
    const corners = this.#corners
    let x = 0
    let y = 0
    for (let at = 0; at < length; at += 2) {
      x += given[at]
      y += given[at + 1]
    }
    this.#middle[0] = x /= this.#count
    this.#middle[1] = y /= this.#count
    const clockwise = (given[0] - x) * (given[3] - y) > (given[1] - y) * (given[2] - x)
    for (let at = 0; at < length; at += 2) {
      const from = clockwise ? at : length - 2 - at
      corners[at] = given[from]
      corners[at + 1] = given[from + 1]
    }
  }

  #circles(loop: Float64Array): boolean {
    return circles(loop, this.#count, this.#middle[0], this.#middle[1])
  }

  /** False if two corners are at one place. */
  #findWays(): boolean {
    const count = this.#count
    const corners = this.#corners
    const ways = this.#ways
    for (let to = 0, from = count - 1; to < count; from = to++) {
      const x = corners[to * 2] - corners[from * 2]
      const y = corners[to * 2 + 1] - corners[from * 2 + 1]
      const length = (this.#lengths[from] = Math.sqrt(x * x + y * y))
      if (length < 1e-9) return false
      ways[from * 2] = x / length
      ways[from * 2 + 1] = y / length
    }
    for (let to = 0, from = count - 1; to < count; from = to++)
      this.#turns[to] = packTurn(ways[from * 2], ways[from * 2 + 1], ways[to * 2], ways[to * 2 + 1])
    return true
  }

  /** Finds the stroke's sides. False if a corner needs more than a miter, or the stroke overlaps itself. */
  #widen({ radius, miterLimit, tolerance }: SimplePen): boolean {
    const count = this.#count
    const corners = this.#corners
    const ways = this.#ways
    const lengths = this.#lengths
    const longestMiter = Math.max(miterLimit, 1 + tolerance / radius)
    for (let to = 0, from = count - 1; to < count; from = to++) {
      const at = to * 2
      const wayX = ways[from * 2]
      const wayY = ways[from * 2 + 1]
      const dot = wayX * ways[at] + wayY * ways[at + 1]
      const overshoot = (radius * (wayX * ways[at + 1] - wayY * ways[at])) / (1 + dot)
      if (dot <= -0.9999 || 2 / (1 + dot) > longestMiter * longestMiter) return false
      if (Math.abs(overshoot) * 2 >= Math.min(lengths[from], lengths[to])) return false
      const x = wayX * overshoot + wayY * radius
      const y = wayY * overshoot - wayX * radius
      this.#outside[at] = corners[at] + x
      this.#outside[at + 1] = corners[at + 1] + y
      this.#inside[at] = corners[at] - x
      this.#inside[at + 1] = corners[at + 1] - y
    }
    return this.#circles(this.#outside) && this.#circles(this.#inside)
  }

  /** Writes a loop's vertices, and then their twins. What a `hollow` one covers is outside it. */
  #writeLoop(writer: TriangleWriter, loop: Float64Array, color: number, hollow: boolean): void {
    const count = this.#count
    const turns = this.#turns
    let at = writer.add(count * 2)
    const { floats, words, owner, skin } = writer
    for (let i = 0; i < count; i++, at += VERTEX_WORDS) {
      const twin = at + count * VERTEX_WORDS
      const x = loop[i * 2]
      const y = loop[i * 2 + 1]
      floats[at] = floats[at + 2] = floats[at + 4] = floats[twin] = floats[twin + 2] = floats[twin + 4] = x
      floats[at + 1] = floats[at + 3] = floats[at + 5] = y
      floats[twin + 1] = floats[twin + 3] = floats[twin + 5] = y
      words[(hollow ? twin : at) + 6] = turns[i]
      words[(hollow ? at : twin) + 6] = oppositeTurn(turns[i])
      words[at + 7] = color
      words[twin + 7] = 0
      words[at + 8] = words[twin + 8] = owner
      words[at + 9] = words[twin + 9] = skin
    }
  }
}

export const simpleOutline = /* @__PURE__ */ new SimpleOutline()
