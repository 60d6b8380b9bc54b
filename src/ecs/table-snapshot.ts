import type { Column, Store } from './store.js'
import type { Table } from './table.js'

export interface TableSnapshot {
  readonly ids: Float64Array
  readonly kinds: Int32Array
  readonly dead: number
  readonly stores: ReadonlyMap<Store, { data: Column[]; length: number }>
}

export function snapshotTable({ ids, kinds, size, dead, stores }: Table): TableSnapshot {
  const copies = new Map<Store, { data: Column[]; length: number }>()
  for (const store of stores.values()) {
    const length = Math.min(store.capacity, size)
    if (length) copies.set(store, { data: store.data.map((column) => column.slice(0, length)), length })
  }
  return { ids: ids.slice(0, size), kinds: kinds.slice(0, size), dead, stores: copies }
}

export function restoreTable(table: Table, { ids, kinds, dead, stores }: TableSnapshot): void {
  table.ids = ids.slice()
  table.kinds = kinds.slice()
  for (const store of table.stores.values()) {
    const saved = stores.get(store)
    store.load(saved?.data ?? store.data, saved?.length ?? 0)
  }
  table.rowsMoved(ids.length, dead)
}
