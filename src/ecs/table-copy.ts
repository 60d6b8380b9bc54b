// A copy of a table for keeping by the hundred: it has only the rows that each component reaches, and shares every
// column that has not changed with the copy before it.
import type { AnyComponent } from './component.js'
import type { Column } from './store.js'
import type { Table } from './table.js'

export interface TableCopy {
  readonly ids: Float64Array
  readonly kinds: Int32Array
  readonly dead: number
  /** Of the components that any row has. */
  readonly stores: ReadonlyMap<AnyComponent, { readonly data: readonly Column[]; readonly length: number }>
}

export function copyTable({ ids, kinds, size, dead, stores }: Table, earlier?: TableCopy): TableCopy {
  const copies = new Map<AnyComponent, { data: readonly Column[]; length: number }>()
  for (const { component, capacity, has, data } of stores.values()) {
    let length = Math.min(capacity, size)
    while (length && !has[kinds[length - 1]]) length--
    if (!length) continue
    const before = earlier?.stores.get(component)
    const columns = data.map((column, index) => shared(column, length, before?.data[index]))
    const same = before?.length === length && columns.every((column, index) => column === before.data[index])
    copies.set(component, same ? before : { data: columns, length })
  }
  return {
    ids: shared(ids, size, earlier?.ids),
    kinds: shared(kinds, size, earlier?.kinds),
    dead,
    stores: copies,
  }
}

/** `sources` is for its cursors, as `rowsMoved` takes it. */
export function loadTable(table: Table, { ids, kinds, dead, stores }: TableCopy, sources?: Int32Array): void {
  table.ids = ids.slice()
  table.kinds = kinds.slice()
  for (const component of stores.keys()) table.store(component)
  for (const store of table.stores.values()) {
    const { data = store.data, length = 0 } = stores.get(store.component) ?? {}
    // It goes on reaching the rows that it did, so that their blocks are marked. A rollback then allocates no column.
    if (length > store.capacity) store.load(data, length)
    else if (length)
      data.forEach((column, index) => overwrite(store.data[index], column, store.fields[index].initial))
  }
  table.rowsMoved(ids.length, dead, sources)
}

function overwrite(column: Column, saved: Column, initial: unknown): void {
  if (!Array.isArray(column)) return column.set(saved as Float64Array)
  for (let row = 0; row < saved.length; row++) column[row] = saved[row]
  column.fill(initial, saved.length)
}

/** The first items of a column: as the earlier copy, if that has just the same. */
function shared<T extends Column | Int32Array>(column: T, length: number, earlier?: T): T {
  return earlier?.length === length && begins(column, earlier) ? earlier : (column.slice(0, length) as T)
}

function begins(column: ArrayLike<unknown>, start: ArrayLike<unknown>): boolean {
  if (column instanceof Float64Array) return numbersBegin(column, start as Float64Array)
  let at = start.length
  // Kinds are as long as the table, so they too have a loop that stays monomorphic.
  if (column instanceof Int32Array) while (at && column[at - 1] === start[at - 1]) at--
  else while (at && Object.is(column[at - 1], start[at - 1])) at--
  return !at
}

/** It compares their bits, which is three times as fast as `Object.is`. */
function numbersBegin(column: Float64Array, start: Float64Array): boolean {
  const now = new BigInt64Array(column.buffer, column.byteOffset, start.length)
  const before = new BigInt64Array(start.buffer, start.byteOffset, start.length)
  let at = before.length - 1
  while (at >= 0 && now[at] === before[at]) at--
  return at < 0
}
