// The two ways to walk a query: `each`, through cursors, and `columns`, through the raw arrays.
import { fail } from '../errors.js'
import type { AnyComponent } from './component.js'
import { createCursor, type Cursor, type Place } from './cursor.js'
import { isFilter, type Term } from './filter.js'
import type { Query } from './query.js'
import { bitOf, type Store } from './store.js'
import type { Table } from './table.js'

type Visit = (...args: unknown[]) => void

/** What one list of components needs in order to be walked. Lists that start alike share a path of plans. */
interface Plan {
  readonly next: Map<unknown, Plan>
  readonly stores: readonly Store[]
  query?: Query
  /** Cursor sets that no loop is using. A loop inside a loop takes a second one. */
  readonly spare: { places: Place[]; cursors: Cursor[] }[]
  readonly spareColumns: ReturnType<typeof watchColumns>[][]
}

export class Loops {
  readonly #table: Table
  readonly #root: Plan = { next: new Map(), stores: [], spare: [], spareColumns: [] }

  constructor(table: Table) {
    this.#table = table
  }

  rows(components: readonly Term[]): Int32Array {
    return this.#table.rowsIn(this.#plan(components).query!)
  }

  each(components: readonly Term[], visit: Visit): void {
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

  columns(components: readonly Term[], visit: Visit): void {
    const table = this.#table
    const { stores, query, spareColumns } = this.#plan(components) as Required<Plan>
    const rows = table.rowsIn(query)
    const watched = spareColumns.pop() ?? stores.map(watchColumns)
    query.readers++
    table.loops++
    table.pinned++
    try {
      visit(...watched.map((columnsFor) => columnsFor(rows)), rows, table.ids)
    } finally {
      query.readers--
      table.loops--
      table.pinned--
      spareColumns.push(watched)
    }
  }

  #plan(components: readonly Term[]): Plan {
    if (!Array.isArray(components)) fail('Expected a list of components, such as [Transform].')
    let plan = this.#root
    for (let i = 0; i < components.length; i++) {
      const term = components[i]
      if (!isFilter(term)) {
        plan = plan.next.get(term) ?? branch(plan, term, this.#table.store(term as AnyComponent))
        continue
      }
      // A filter is made afresh for each call, so the path goes by what it holds.
      for (const step of [term.wanted, ...term.terms, null]) plan = plan.next.get(step) ?? branch(plan, step)
    }
    plan.query ??= this.#table.query(this.#table.registry.matching(components))
    return plan
  }
}

function branch(from: Plan, key: unknown, store?: Store): Plan {
  const plan = {
    next: new Map(),
    stores: store ? [...from.stores, store] : from.stores,
    spare: [],
    spareColumns: [],
  }
  from.next.set(key, plan)
  return plan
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
function watchColumns(store: Store): (rows: Int32Array) => object {
  const columns = {}
  const asked = new Uint8Array(store.fields.length)
  let walked: Int32Array
  for (const field of store.fields) {
    Object.defineProperty(columns, field.name, {
      enumerable: true,
      get() {
        if (!asked[field.index]) store.touchRows(walked, bitOf(field))
        asked[field.index] = 1
        return store.data[field.index]
      },
    })
  }
  return (rows) => {
    walked = rows
    asked.fill(0)
    return columns
  }
}
