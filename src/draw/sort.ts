import { grown } from '../ecs/arrays.js'

const BITS = 11
const DIGITS = 1 << BITS

/** For fewer rows, counting would cost more than comparing. */
const FEW = 256

/** Sorts rows by their keys, keeping the order of ties. It keeps its working memory from one sort to the next. */
export class RowSorter {
  #spare = new Int32Array(0)
  readonly #starts = new Int32Array(DIGITS * 3)

  /** It is a radix sort on the floats' bits, and returns at once if the rows are in order already. */
  sort(rows: Int32Array, keys: Float32Array): void {
    const count = rows.length
    let sorted = 1
    while (sorted < count && keys[rows[sorted - 1]] <= keys[rows[sorted]]) sorted++
    if (sorted >= count) return
    if (count < FEW) return insertionSort(rows, keys, sorted)
    // Each row is kept with its key, in the two halves of this by turns.
    const pairs = (this.#spare = grown(this.#spare, count * 4))
    const bits = new Int32Array(keys.buffer)
    const starts = this.#starts.fill(0)
    for (let i = 0; i < count; i++) {
      // Flipping the sign bit, and every bit of a negative float, makes floats order as unsigned integers.
      const key = bits[rows[i]] ^ ((bits[rows[i]] >> 31) | 0x80000000)
      pairs[i * 2] = key
      pairs[i * 2 + 1] = rows[i]
      starts[key & (DIGITS - 1)]++
      starts[DIGITS + ((key >>> BITS) & (DIGITS - 1))]++
      starts[DIGITS * 2 + (key >>> (BITS * 2))]++
    }
    for (let digit = 0, total = 0; digit < starts.length; digit++) {
      if (digit % DIGITS === 0) total = 0
      total += starts[digit]
      starts[digit] = total - starts[digit]
    }
    const half = count * 2
    for (let at = 0; at < half; at += 2) {
      const to = half + starts[pairs[at] & (DIGITS - 1)]++ * 2
      pairs[to] = pairs[at]
      pairs[to + 1] = pairs[at + 1]
    }
    for (let at = half; at < half * 2; at += 2) {
      const to = starts[DIGITS + ((pairs[at] >>> BITS) & (DIGITS - 1))]++ * 2
      pairs[to] = pairs[at]
      pairs[to + 1] = pairs[at + 1]
    }
    for (let at = 0; at < half; at += 2)
      rows[starts[DIGITS * 2 + (pairs[at] >>> (BITS * 2))]++] = pairs[at + 1]
  }
}

function insertionSort(rows: Int32Array, keys: Float32Array, sorted: number): void {
  for (let i = sorted; i < rows.length; i++) {
    const row = rows[i]
    let at = i
    for (; at && keys[rows[at - 1]] > keys[row]; at--) rows[at] = rows[at - 1]
    rows[at] = row
  }
}
