// A change cursor tells of blocks, and each look costs a pass over them all. A reader that looks between one write and
// the next needs the very rows instead, and pays for them with a little work on every write.
import { grown } from './arrays.js'
import type { RowListener, Store } from './store.js'
import type { Table } from './table.js'

/** The rows that have been written to, or have gained or lost a component, since it was last drained. */
export class RowLog {
  readonly #table: Table
  #listed = new Uint8Array(0)
  #rows = new Int32Array(0)
  #count = 0
  /** The span of rows whose raw columns have been handed out. They may be written to until that loop ends. */
  #first = Infinity
  #last = 0

  constructor(table: Table) {
    this.#table = table
    table.listener = this.#listen(-1, table.listener)
  }

  /** From now on it lists writes to these fields of a store. */
  watch(store: Store, bits = -1): void {
    store.listener = this.#listen(bits, store.listener)
    // Its columns may have been handed out already.
    if (this.#table.pinned) [this.#first, this.#last] = [1, this.#table.size - 1]
  }

  /** Calls `visit` once with each row. It does not tell of rows that move: a cursor's `onMove` does. */
  drain(visit: (row: number) => void): void {
    if (this.#last) {
      for (let row = this.#first; row <= this.#last; row++) this.#note(row)
      if (!this.#table.pinned) [this.#first, this.#last] = [Infinity, 0]
    }
    while (this.#count) {
      const row = this.#rows[--this.#count]
      this.#listed[row] = 0
      if (row < this.#table.size) visit(row)
    }
  }

  #listen(wanted: number, next: RowListener | undefined): RowListener {
    return {
      touch: (row, bits) => {
        if (bits & wanted) this.#note(row)
        next?.touch(row, bits)
      },
      touchRows: (rows, bits) => {
        if (bits & wanted) this.#noteAll(rows)
        next?.touchRows(rows, bits)
      },
    }
  }

  #noteAll(rows: Int32Array): void {
    if (!this.#table.pinned) for (let i = 0; i < rows.length; i++) this.#note(rows[i])
    else {
      this.#first = Math.min(this.#first, rows[0])
      this.#last = Math.max(this.#last, rows[rows.length - 1])
    }
  }

  #note(row: number): void {
    if (row >= this.#listed.length) {
      this.#listed = grown(this.#listed, row + 1)
      this.#rows = grown(this.#rows, this.#listed.length)
    }
    if (this.#listed[row]) return
    this.#listed[row] = 1
    this.#rows[this.#count++] = row
  }
}
