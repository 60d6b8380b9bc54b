import { Brush } from '../../src/draw/brush.js'
import { FILLED, LABEL, Quads, SHAPE_MASK } from '../../src/draw/quads.js'
import { grown, roomFor } from '../../src/ecs/arrays.js'
import { BLOCK_SHIFT } from '../../src/ecs/store.js'
import { Layout, type Break } from './layout.js'

/** From this many quads up, one call copies them faster than a loop. */
const BULK = 16

/** A world's quads as they were before its list was laid out again, to copy from in place of painting. */
export class OldQuads {
  #rects = new Int32Array(0)
  #looks = new Int32Array(0)
  #pictureOf = new Int32Array(0)
  #fills = new Uint32Array(0)
  #breaks: ReadonlyMap<number, Break[]> = new Map()
  #hasLabels = false
  /** The new list's memory, as words. */
  #newRects = this.#rects
  #newLooks = this.#looks

  take(quads: Quads, { breaks }: Layout): void {
    const { count, rects, looks, pictureOf, fills, labelQuads } = quads
    ;(this.#rects = grown(this.#rects, count * 4)).set(new Int32Array(rects.data.buffer, 0, count * 4))
    ;(this.#looks = grown(this.#looks, count * 4)).set(new Int32Array(looks.data.buffer, 0, count * 4))
    ;(this.#pictureOf = grown(this.#pictureOf, count)).set(pictureOf.subarray(0, count))
    if (quads.filled) {
      this.#fills = fills.data.slice()
      fills.touch(0, Infinity)
    }
    this.#breaks = new Map(breaks)
    this.#hasLabels = labelQuads.length > 0
    labelQuads.fill(-1)
  }

  /** Copies the rows of the order from an index on, and returns the index of the first that is in a stale block. */
  copy(index: number, stale: Uint8Array, brush: Brush, { order, starts, ends, breaks }: Layout): number {
    const hasBreaks = this.#breaks.size > 0
    // Rows whose quads were next to each other are copied together.
    let from = 0
    let to = 0
    let at = brush.at
    for (; index < order.length && !stale[order[index] >> BLOCK_SHIFT]; index++) {
      const row = order[index]
      const start = starts[row]
      if (start !== to) {
        this.#move(from, to, brush)
        from = start
      }
      to = ends[row]
      const own = hasBreaks && this.#breaks.get(row)
      if (own)
        breaks.set(
          row,
          own.map((each) => ({ ...each, at: each.at - start + at })),
        )
      starts[row] = at
      ends[row] = at += to - start
    }
    this.#move(from, to, brush)
    return index
  }

  #move(from: number, to: number, brush: Brush): void {
    const quads = brush.reserve(to - from)
    const { pictureOf } = quads
    if (this.#newRects.length !== pictureOf.length * 4) {
      this.#newRects = new Int32Array(quads.rects.data.buffer)
      this.#newLooks = new Int32Array(quads.looks.data.buffer)
    }
    const rects = this.#newRects
    const looks = this.#newLooks
    const oldRects = this.#rects
    const oldLooks = this.#looks
    const first = brush.at
    if (to - from >= BULK) {
      rects.set(oldRects.subarray(from * 4, to * 4), first * 4)
      looks.set(oldLooks.subarray(from * 4, to * 4), first * 4)
      pictureOf.set(this.#pictureOf.subarray(from, to), first)
    } else {
      for (let quad = from, at = first * 4; quad < to; quad++) {
        pictureOf[at >> 2] = this.#pictureOf[quad]
        for (let word = quad * 4; word < quad * 4 + 4; word++, at++) {
          rects[at] = oldRects[word]
          looks[at] = oldLooks[word]
        }
      }
    }
    brush.at += to - from
    if (this.#hasLabels || quads.filled) this.#moveExtras(from, first, brush.at, quads)
  }

  #moveExtras(
    from: number,
    first: number,
    end: number,
    { looks, pictureOf, labelQuads, fills }: Quads,
  ): void {
    for (let quad = first; quad < end; quad++) {
      const flags = looks.data[quad * 4]
      if ((flags & SHAPE_MASK) === LABEL) labelQuads[pictureOf[quad]] = quad
      if ((flags & FILLED) !== FILLED) continue
      if (quad >= fills.data.length) fills.resize(roomFor(quad >> 2) + 1)
      fills.data[quad] = this.#fills[from + quad - first]
    }
  }
}
