import { Brush } from '../../src/draw/brush.js'
import { FILLED, LABEL, Quads, SHAPE_MASK } from '../../src/draw/quads.js'
import { grown, roomFor } from '../../src/ecs/arrays.js'
import { BLOCK_SHIFT } from '../../src/ecs/store.js'
import { Layout, type Break } from './layout.js'

/** A world's quads as they were before its list was laid out again, to copy from in place of painting. */
export class OldQuads {
  #rects = new Int32Array(0)
  #looks = new Int32Array(0)
  #pictureOf = new Int32Array(0)
  #fills = new Uint32Array(0)
  #breaks: ReadonlyMap<number, Break[]> = new Map()
  #hasLabels = false
  /** How many have not been copied. */
  #left = 0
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
    this.#left = count
    this.#breaks = new Map(breaks)
    this.#hasLabels = labelQuads.length > 0
    labelQuads.fill(-1)
  }

  /** Copies the rows of the order from an index on, and returns the index of the first that is in a stale block. */
  copy(index: number, stale: Uint8Array, brush: Brush, layout: Layout): number {
    const { order, starts, ends } = layout
    if (stale[order[index] >> BLOCK_SHIFT]) return index
    const quads = brush.reserve(this.#left)
    const { pictureOf } = quads
    if (this.#newRects.length !== pictureOf.length * 4) {
      this.#newRects = new Int32Array(quads.rects.data.buffer)
      this.#newLooks = new Int32Array(quads.looks.data.buffer)
    }
    const rects = this.#newRects
    const looks = this.#newLooks
    const oldRects = this.#rects
    const oldLooks = this.#looks
    const oldPictures = this.#pictureOf
    const hasBreaks = this.#breaks.size > 0
    const hasExtras = this.#hasLabels || quads.filled
    let at = brush.at
    for (; index < order.length && !stale[order[index] >> BLOCK_SHIFT]; index++) {
      const row = order[index]
      const start = starts[row]
      const end = ends[row]
      const first = (starts[row] = at)
      for (let quad = start; quad < end; quad++) {
        const from = quad << 2
        const to = at << 2
        pictureOf[at++] = oldPictures[quad]
        rects[to] = oldRects[from]
        rects[to + 1] = oldRects[from + 1]
        rects[to + 2] = oldRects[from + 2]
        rects[to + 3] = oldRects[from + 3]
        looks[to] = oldLooks[from]
        looks[to + 1] = oldLooks[from + 1]
        looks[to + 2] = oldLooks[from + 2]
        looks[to + 3] = oldLooks[from + 3]
      }
      ends[row] = at
      if (hasExtras) this.#moveExtras(start, first, at, quads)
      if (hasBreaks && this.#breaks.has(row))
        layout.addBreaks(index, shifted(this.#breaks.get(row)!, first - start))
    }
    this.#left -= at - brush.at
    brush.at = at
    return index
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

function shifted(breaks: readonly Break[], by: number): Break[] {
  return breaks.map((each) => ({ ...each, at: each.at + by }))
}
