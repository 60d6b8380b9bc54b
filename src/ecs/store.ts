import { resized, roomFor } from './arrays.js'
import type { AnyComponent, Field } from './component.js'
import type { Entity } from './entity.js'
import type { Matches } from './kinds.js'

/** Changes are tracked for blocks of 2⁷ rows: coarse enough to cost one write, fine enough to skip a lot. */
export const BLOCK_SHIFT = 7

/** The bits of `Store.written`. */
export const FOR_RENDER = 1
export const FOR_PHYSICS = 2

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

/** The bit that stands for a field in `Store.dirty`. */
export function bitOf(field: Field): number {
  return 1 << Math.min(field.index, 30)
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
  /** For each block of rows, the bits of the fields written since the last render. */
  dirty = new Int32Array(0)
  /** A write sets every bit. A reader clears its own, to learn later whether there has been another. */
  written = -1
  /** The bits that renders have cleared from `dirty`, kept until the animation system clears them in turn. */
  edits = new Int32Array(0)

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

  /** Takes a copy of the given columns, at the given length. */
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
    this.edits = resized(this.edits, this.dirty.length)
  }

  /** Gives a row its default values. */
  reset(row: number): void {
    if (row >= this.capacity) this.load(this.data, roomFor(row))
    for (const field of this.fields) this.write(field, row, field.initial)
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
    this.written = -1
  }

  /** The bits of every field written in a block since `edits` was cleared, and perhaps some from before. */
  editsIn(block: number): number {
    return block < this.dirty.length ? this.edits[block] | this.dirty[block] : 0
  }

  clean(): void {
    if (!(this.written & FOR_RENDER)) return
    this.written &= ~FOR_RENDER
    const { dirty, edits } = this
    for (let block = 0; block < dirty.length; block++) {
      edits[block] |= dirty[block]
      dirty[block] = 0
    }
  }
}
