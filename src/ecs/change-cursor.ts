// The one way in which anything learns what has been written. A write marks a field's bit for a block of rows, and
// each cursor gets its own copy of the marks, so no reader clears another's.
import { grown } from './arrays.js'
import type { AnyComponent } from './component.js'
import { BLOCK_SHIFT, Marks, type Store } from './store.js'
import type { AnyTrait } from './trait.js'

/** What a cursor needs of its table. */
interface WatchedTable {
  readonly size: number
  /** @internal */
  readonly pinned: number
  /** @internal */
  readonly cursors: ChangeCursor[]
  readonly stores: ReadonlyMap<AnyComponent, Store>
  store(component: AnyComponent): Store
  storesOf(terms: readonly (AnyComponent | AnyTrait)[]): readonly Store[]
}

/** What a `ChangeCursor` does beside marking blocks. */
export interface ChangeCursorOptions {
  /** The further components to watch once a world uses one. */
  readonly along?: (component: AnyComponent) => readonly AnyComponent[]
  /** Row `i` is now what row `sources[i]` was. With no sources, nothing is as it was. Every block is marked too. */
  readonly onMove?: (sources?: Int32Array) => void
  /** Takes an animation's changes of frame in `rows`, and not as marks. They are a few rows of every block. */
  readonly listsRows?: boolean
}

/** One reader's view of what has been written to some components, by blocks of rows. At first, all of it has. */
export class ChangeCursor {
  /** One for each component that the world has used so far. */
  readonly marks: Marks[] = []
  /** The first `rowCount` are the rows that were listed before the last look. */
  rows = new Int32Array(0)
  rowCount = 0
  /** @internal */
  readonly options: ChangeCursorOptions
  readonly #table: WatchedTable
  readonly #terms: readonly (AnyComponent | AnyTrait)[]
  #storeCount = 0
  #listed = 0

  constructor(
    table: WatchedTable,
    terms: readonly (AnyComponent | AnyTrait)[],
    options: ChangeCursorOptions = {},
  ) {
    this.#table = table
    this.#terms = terms
    this.options = options
    table.cursors.push(this)
  }

  /** Takes what has been written since the last look into `marks`. False if nothing has. */
  look(): boolean {
    const table = this.#table
    if (this.#storeCount !== table.stores.size) this.#watch()
    let any = (this.rowCount = this.#listed) > 0
    this.#listed = 0
    for (let i = 0; i < this.marks.length; i++) {
      // Inside `columns`, there may be more writes to come.
      this.marks[i].store.publish(table.pinned > 0)
      if (this.marks[i].take()) any = true
    }
    return any
  }

  /** The marks of a component, which it watches from now on if it did not. */
  marksOf(component: AnyComponent): Marks {
    const store = this.#table.store(component)
    return (
      this.marks.find((marks) => marks.store === store) ?? this.marks[this.marks.push(new Marks(store)) - 1]
    )
  }

  /** Tells every other cursor of a write to some rows. */
  tellOthers(store: Store, rows: Int32Array, bits: number, sparse = false): void {
    for (const other of this.#table.cursors) {
      const marks = other !== this && rows.length && other.marks.find((each) => each.store === store)
      if (!marks) continue
      const listed = other.#listed + rows.length
      if (sparse && other.options.listsRows && listed <= this.#table.size * 2) {
        ;(other.rows = grown(other.rows, listed)).set(rows, other.#listed)
        other.#listed = listed
        continue
      }
      const waiting = marks.waitingFor(store.dirty.length)
      const last = rows[rows.length - 1] >> BLOCK_SHIFT
      for (let block = rows[0] >> BLOCK_SHIFT; block <= last; block++) waiting[block] |= bits
    }
  }

  /** @internal */
  moved(sources?: Int32Array): void {
    this.#listed = 0
    this.options.onMove?.(sources)
  }

  #watch(): void {
    for (const { component } of this.#table.storesOf(this.#terms))
      for (const each of [component, ...(this.options.along?.(component) ?? [])]) this.marksOf(each)
    this.#storeCount = this.#table.stores.size
  }
}
