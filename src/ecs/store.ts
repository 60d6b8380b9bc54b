import { grown, resized, roomFor } from './arrays.js'
import type { AnyComponent, Field } from './component.js'
import type { Entity } from './entity.js'
import type { Matches } from './kinds.js'

/** Changes are tracked for blocks of 2⁷ rows: coarse enough to cost one write, fine enough to skip a lot. */
export const BLOCK_SHIFT = 7

/** The bits of all the fields, which leave out the sign. */
export const EVERY_FIELD = 0x7fff_ffff

export type Column = Float64Array | Uint8Array | unknown[]

/** A `Float64Array` whose items are handles. */
export type EntityColumn = { [row: number]: Entity } & Omit<Float64Array, number>

/** One array per field, indexed by row. Booleans are 0 or 1. */
export type Columns<T> = {
  readonly [K in keyof T]: [T[K]] extends [Entity]
    ? EntityColumn
    : [T[K]] extends [number]
      ? Float64Array
      : [T[K]] extends [boolean]
        ? Uint8Array
        : T[K][]
}

/** The bit that stands for a field in a block's changes. With the sign bit set, the component may have come or gone. */
export function bitOf(field: Field): number {
  return 1 << Math.min(field.index, 30)
}

/** Told of each write as it is made. @internal */
export interface RowListener {
  touch(row: number, bits: number): void
  touchRows(rows: Int32Array, bits: number): void
}

/** One component's values in one world. It reaches only as far as the last row that has had the component. */
export class Store<T = object> {
  readonly component: AnyComponent
  readonly fields: readonly Field[]
  readonly has: Matches
  /** The columns by field index. Growing replaces them. */
  data: Column[] = []
  /** The same columns by name. Whoever writes to them must call `touch`. */
  columns = {} as Columns<T>
  capacity = 0
  /** For each block of rows, the bits of the fields written since the readers were last told. @internal */
  dirty = new Int32Array(0)
  /** Whether `dirty` has any. @internal */
  pending = false
  /** @internal */
  readonly readers: Marks[] = []
  /** @internal */
  listener: RowListener | undefined = undefined

  /** @internal */
  constructor(component: AnyComponent, has: Matches) {
    this.component = component
    this.fields = [...component.fields.values()]
    this.has = has
    this.load(
      this.fields.map(({ type }) =>
        type === 'number' ? new Float64Array(0) : type === 'boolean' ? new Uint8Array(0) : [],
      ),
      0,
    )
  }

  /** Takes a copy of the given columns, at the given length. @internal */
  load(data: readonly Column[], capacity: number): void {
    this.data = data.map((column, index) => {
      if (!Array.isArray(column)) return resized(column, capacity)
      const copy = column.slice(0, capacity)
      // Joining gives an array of exactly this length, where pushing would leave slack.
      return copy.concat(Array(capacity - copy.length).fill(this.fields[index].initial))
    })
    this.columns = Object.fromEntries(
      this.fields.map((field) => [field.name, this.data[field.index]]),
    ) as Columns<T>
    this.capacity = capacity
    this.dirty = resized(this.dirty, (capacity >> BLOCK_SHIFT) + 1)
  }

  /** Gives a row its default values. @internal */
  reset(row: number): void {
    if (row >= this.capacity) this.load(this.data, roomFor(row))
    const { fields } = this
    for (let i = 0; i < fields.length; i++) this.write(fields[i], row, fields[i].initial)
    this.touch(row)
  }

  read(field: Field, row: number): unknown {
    const value = this.data[field.index][row]
    return field.type === 'boolean' ? value === 1 : value
  }

  write({ type, index }: Field, row: number, value: unknown): void {
    // One line for each type of array, so that each stays monomorphic.
    if (type === 'number') (this.data[index] as Float64Array)[row] = value as number
    else if (type === 'boolean') (this.data[index] as Uint8Array)[row] = value ? 1 : 0
    else (this.data[index] as unknown[])[row] = value
  }

  /** Notes a write to the fields in `bits`: by default, to all of them. */
  touch(row: number, bits = -1): void {
    this.dirty[row >> BLOCK_SHIFT] |= bits
    this.pending = true
    this.listener?.touch(row, bits)
  }

  /** Notes a write to rows that ascend, by marking every block from the first's to the last's. */
  touchRows(rows: Int32Array, bits = EVERY_FIELD): void {
    if (!rows.length) return
    const last = rows[rows.length - 1] >> BLOCK_SHIFT
    for (let block = rows[0] >> BLOCK_SHIFT; block <= last; block++) this.dirty[block] |= bits
    this.pending = true
    this.listener?.touchRows(rows, bits)
  }

  /** Passes the writes on to every reader. With `keep`, it will pass them on again. @internal */
  publish(keep: boolean): void {
    if (!this.pending) return
    const { dirty, readers } = this
    for (let i = 0; i < readers.length; i++) {
      const waiting = readers[i].waitingFor(dirty.length)
      for (let block = 0; block < dirty.length; block++) waiting[block] |= dirty[block]
    }
    if (!(this.pending = keep)) dirty.fill(0)
  }
}

/** One reader's account of the writes to one store. */
export class Marks {
  readonly store: Store
  /** For each block of rows, the bits of the fields that were written before the reader's last look. */
  blocks = new Int32Array(0)
  #waiting = new Int32Array(0)
  #any = false

  /** @internal */
  constructor(store: Store) {
    this.store = store
    store.readers.push(this)
    this.waitingFor(store.dirty.length).fill(-1)
  }

  /** A block's bits, or 0 for one that the store does not reach. */
  at(block: number): number {
    return block < this.blocks.length ? this.blocks[block] : 0
  }

  /** Where to add marks for the next look. @internal */
  waitingFor(blocks: number): Int32Array {
    this.#any = true
    return (this.#waiting = grown(this.#waiting, blocks))
  }

  /** False if there was nothing new. @internal */
  take(): boolean {
    const any = this.#any
    const spare = this.blocks.fill(0)
    if (!any) return false
    this.blocks = this.#waiting
    this.#waiting = spare
    this.#any = false
    return true
  }
}
