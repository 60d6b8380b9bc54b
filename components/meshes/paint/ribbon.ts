// The strip of triangles that both ropes and trails are.
import type { Rect } from '../../../core.js'
import {
  boundsOf,
  oppositeTurn,
  packTurn,
  padded,
  VERTEX_WORDS,
  type TriangleWriter,
} from '../../../src/extend/index.js'
import { stripOf } from '../spine.js'

/** Strips up to this long share their indices, so that one which only moves uploads none. */
const MAX_SHARED_POINTS = 256

/** What a strip has at each point. There is one, which each geometry fills in and then writes. */
class Ribbon {
  /** Pairs: the places and the unit directions, now and a tick earlier. */
  spine = new Float64Array(0)
  earlier = new Float64Array(0)
  ways = new Float64Array(0)
  earlierWays = new Float64Array(0)
  radii = new Float64Array(0)
  us = new Float64Array(0)
  colors = new Int32Array(0)
  readonly #strips: number[][] = []

  reserve(count: number): this {
    if (count <= this.us.length) return this
    this.spine = new Float64Array(count * 4)
    this.earlier = new Float64Array(count * 4)
    this.ways = new Float64Array(count * 4)
    this.earlierWays = new Float64Array(count * 4)
    this.radii = new Float64Array(count * 2)
    this.us = new Float64Array(count * 2)
    this.colors = new Int32Array(count * 2)
    return this
  }

  stripOf(count: number): readonly number[] {
    return count > MAX_SHARED_POINTS ? stripOf(0, count - 1) : (this.#strips[count] ??= stripOf(0, count - 1))
  }

  /**
   * Writes the points from `first` to `last`. Each glides from the point of `earlier` that is `lag` places after it, or from
   * the one at `earlierLast` if there is none.
   */
  write(
    writer: TriangleWriter,
    first: number,
    last: number,
    { earlier, earlierWays, lag, earlierLast }: Glide,
  ): void {
    const { spine, ways, radii, us, colors } = this
    let left = writer.add((last - first + 1) * 2)
    const { floats, words, owner, skin } = writer
    for (let i = first; i <= last; i++, left += VERTEX_WORDS * 2) {
      const right = left + VERTEX_WORDS
      const radius = radii[i]
      const at = i * 2
      const was = (i + lag < earlierLast ? i + lag : earlierLast) * 2
      const wayX = ways[at]
      const wayY = ways[at + 1]
      const earlierX = earlierWays[was] * radius
      const earlierY = earlierWays[was + 1] * radius
      const turn = packTurn(wayX, wayY, wayX, wayY)
      floats[left] = spine[at] + wayY * radius
      floats[left + 1] = spine[at + 1] - wayX * radius
      floats[left + 2] = earlier[was] + earlierY
      floats[left + 3] = earlier[was + 1] - earlierX
      floats[right] = spine[at] - wayY * radius
      floats[right + 1] = spine[at + 1] + wayX * radius
      floats[right + 2] = earlier[was] - earlierY
      floats[right + 3] = earlier[was + 1] + earlierX
      floats[left + 4] = floats[right + 4] = us[i]
      floats[left + 5] = 0
      floats[right + 5] = 1
      words[left + 6] = oppositeTurn(turn)
      words[right + 6] = turn
      words[left + 7] = words[right + 7] = colors[i]
      words[left + 8] = words[right + 8] = owner
      words[left + 9] = words[right + 9] = skin
    }
  }
}

interface Glide {
  readonly earlier: Float64Array
  readonly earlierWays: Float64Array
  readonly earlierLast: number
  readonly lag: number
}

export const ribbon = /* @__PURE__ */ new Ribbon()

export function boundsOfSpine(spine: readonly number[], width: number): Rect {
  const points = Array.from({ length: spine.length / 2 }, (_, i) => ({
    x: spine[i * 2],
    y: spine[i * 2 + 1],
  }))
  return padded(boundsOf(points), width / 2, width / 2)
}
