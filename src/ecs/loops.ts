// The two ways to walk a query: `each`, through cursors, and `columns`, through the raw arrays.
import { fail } from '../errors.js'
import type { AnyComponent } from './component.js'
import { createCursor, type Cursor, type Place } from './cursor.js'
import type { Query } from './query.js'
import { bitOf, BLOCK_SHIFT, type Store } from './store.js'
import type { Table } from './table.js'

type Visit = (...args: unknown[]) => void

/** What one list of components needs in order to be walked. Lists that start alike share a path of plans. */
interface Plan {
  readonly next: Map<AnyComponent, Plan>
  readonly stores: readonly Store[]
  query?: Query
  /** Cursor sets that no loop is using. A loop inside a loop takes a second one. */
  readonly spare: { places: Place[]; cursors: Cursor[] }[]
}

export class Loops {
  /** `columns` calls in progress. Growing a column would leave them writing to the old one. */
  pinned = 0
  readonly #table: Table
  readonly #root: Plan = { next: new Map(), stores: [], spare: [] }

  constructor(table: Table) {
    this.#table = table
  }

  rows(components: readonly AnyComponent[]): Int32Array {
    return this.#table.rowsIn(this.#plan(components).query!)
  }

  each(components: readonly AnyComponent[], visit: Visit): void {
    const table = this.#table
    const { stores, spare, query } = this.#plan(components) as Required<Plan>
    const rows = table.rowsIn(query)
    if (!rows.length) return
    const set = spare.pop() ?? createCursors(stores)
    const { places } = set
    for (let i = 0; i < places.length; i++) places[i].store = stores[i]
    query.readers++
    table.loops++
    try {
      walk(table, rows, query, places, set.cursors, visit)
    } finally {
      query.readers--
      table.loops--
      for (let i = 0; i < places.length; i++) places[i].store = undefined
      spare.push(set)
    }
  }

  columns(components: readonly AnyComponent[], visit: Visit): void {
    const table = this.#table
    const { stores, query } = this.#plan(components) as Required<Plan>
    const rows = table.rowsIn(query)
    query.readers++
    table.loops++
    this.pinned++
    try {
      visit(...stores.map((store) => watchedColumns(store, rows)), rows, table.ids)
    } finally {
      query.readers--
      table.loops--
      this.pinned--
      for (const store of stores) store.written = -1
    }
  }

  #plan(components: readonly AnyComponent[]): Plan {
    if (!Array.isArray(components)) fail('Expected a list of components, such as [Transform].')
    let plan = this.#root
    for (let i = 0; i < components.length; i++) {
      const component = components[i]
      let next = plan.next.get(component)
      if (!next) {
        next = { next: new Map(), stores: [...plan.stores, this.#table.store(component)], spare: [] }
        plan.next.set(component, next)
      }
      plan = next
    }
    plan.query ??= this.#table.query(this.#table.registry.matching(components))
    return plan
  }
}

function createCursors(stores: readonly Store[]): Plan['spare'][number] {
  const places = stores.map((): Place => ({ row: 0, store: undefined }))
  return { places, cursors: stores.map((store, index) => createCursor(store.component, places[index])) }
}

function walk(
  table: Table,
  rows: Int32Array,
  { matches }: Query,
  places: Place[],
  cursors: Cursor[],
  visit: Visit,
) {
  const { 0: a, 1: b, 2: c, 3: d } = cursors
  const count = cursors.length
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i]
    if (!matches[table.kinds[row]]) continue
    for (let k = 0; k < count; k++) places[k].row = row
    const entity = table.ids[row]
    if (count === 1) visit(a, entity)
    else if (count === 2) visit(a, b, entity)
    else if (count === 3) visit(a, b, c, entity)
    else if (count === 4) visit(a, b, c, d, entity)
    else visit(...cursors, entity)
  }
}

/** Raw writes cannot be seen, so a column counts as changed once it has been asked for. */
function watchedColumns(store: Store, rows: Int32Array): object {
  const columns = {}
  for (const field of store.fields) {
    let asked = false
    Object.defineProperty(columns, field.name, {
      enumerable: true,
      get() {
        if (!asked && rows.length) {
          const last = rows[rows.length - 1] >> BLOCK_SHIFT
          for (let block = rows[0] >> BLOCK_SHIFT; block <= last; block++) store.dirty[block] |= bitOf(field)
        }
        asked = true
        return store.data[field.index]
      },
    })
  }
  return columns
}
