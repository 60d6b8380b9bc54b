import { grown } from './arrays.js'
import type { Matches } from './kinds.js'

/** The rows of one table that match a set of kinds, in spawn order. It catches up only when it is read. */
export class Query {
  readonly matches: Matches
  /** Loops now walking these rows. While there are any, the rows they hold are not overwritten. */
  readers = 0
  #rows = new Int32Array(0)
  #buffer = this.#rows
  /** Rows from here on have not been looked at. */
  #scanned = 0
  #lostRows = false

  constructor(matches: Matches) {
    this.matches = matches
  }

  /** Notes that a row went from one kind to another. */
  changed(row: number, from: number, to: number): void {
    if (row >= this.#scanned || this.matches[from] === this.matches[to]) return
    this.#lostRows = true
    if (this.matches[to]) this.#scanned = row
  }

  /** Notes that rows have moved. */
  reset(): void {
    this.#scanned = 0
    this.#lostRows = true
  }

  /** The result is the same array for as long as it holds the same rows. */
  rows(kinds: Int32Array, size: number): Int32Array {
    const { matches } = this
    const before = this.#rows
    const scanned = this.#scanned
    const lostRows = this.#lostRows
    if (!lostRows && scanned === size) return before
    let buffer = this.#buffer
    let count = before.length
    if (lostRows) {
      if (this.readers) buffer = new Int32Array(buffer.length)
      count = 0
      // Each row is written down, and counted if it matches. It never passes the row that is being read.
      for (let i = 0, row; i < before.length && (row = before[i]) < scanned; i++) {
        buffer[count] = row
        count += matches[kinds[row]]
      }
    }
    for (let row = scanned; row < size; row++) {
      if (!matches[kinds[row]]) continue
      if (count === buffer.length) buffer = grown(buffer, count * 2 + 1)
      buffer[count++] = row
    }
    if (lostRows || count > before.length) this.#rows = buffer.subarray(0, count)
    this.#buffer = buffer
    this.#scanned = size
    this.#lostRows = false
    return this.#rows
  }
}
