// One world's entities. Rows are in spawn order, so handles ascend and so does every query.
// A despawn leaves a dead row behind, and `compact` closes the gaps while no loop is running.
// Row 0 is always dead, which lets 0 mean "no row".
import { fail } from '../errors.js'
import { MAX_ENTITIES } from '../limits.js'
import { clamp } from '../maths/geometry.js'
import { gather, grown } from './arrays.js'
import { ChangeCursor } from './change-cursor.js'
import { checkComponent, type AnyComponent, type Component } from './component.js'
import type { Entity } from './entity.js'
import type { Term } from './filter.js'
import { BARE, type Kinds, type Matches } from './kinds.js'
import { Query } from './query.js'
import { Store, type RowListener } from './store.js'
import type { AnyTrait, Trait } from './trait.js'

/** So few dead rows cost less to pass over than to remove. */
const FEW_DEAD = 100

/** One world's entities, as rows in spawn order. A row is good until the end of the tick, and row 0 is no entity's. */
export class Table {
  /** @internal */
  readonly registry: Kinds
  readonly stores = new Map<AnyComponent, Store>()
  /** By row: its entity, and the number of its set of components, which is 0 if it is dead. */
  ids = new Float64Array(1)
  kinds = new Int32Array(1)
  /** Rows in use, dead ones included. */
  size = 1
  /** @internal */
  dead = 0
  /** Loops in progress. Rows stay where they are until there are none. @internal */
  loops = 0
  /** `columns` calls in progress. Growing a column would leave them writing to the old one. @internal */
  pinned = 0
  /** @internal */
  readonly cursors: ChangeCursor[] = []
  /** Told of each row whose kind changes. @internal */
  listener: RowListener | undefined = undefined
  readonly #queries = new Map<Matches, Query>()
  readonly #storesOf = new Map<object, readonly Store[]>()
  readonly #valuesOf = new Map<AnyTrait, unknown[]>()
  /** No query has looked at a row from here on, so none needs telling what happens to it. */
  #scanned = 0
  /** The last row found. Lookups tend to be near it. */
  #finger = 0

  /** @internal */
  constructor(registry: Kinds) {
    this.registry = registry
  }

  store<T extends object>(component: Component<T>): Store<T>
  store(component: AnyComponent): Store
  store(component: AnyComponent): Store {
    let store = this.stores.get(component)
    if (!store) {
      checkComponent(component)
      this.#storesOf.clear()
      this.#valuesOf.clear()
      this.stores.set(component, (store = new Store(component, this.registry.matching([component]))))
    }
    return store
  }

  /** The stores so far of some terms. The answer is kept under the list itself, so pass a constant. */
  storesOf(terms: readonly (AnyComponent | AnyTrait)[]): readonly Store[] {
    let stores = this.#storesOf.get(terms)
    if (!stores) {
      stores = [...this.stores.values()].filter(({ component }) =>
        terms.some((term) => term === component || component.traits.has(term as AnyTrait)),
      )
      this.#storesOf.set(terms, stores)
    }
    return stores
  }

  /** The value of a trait that one of a row's components has. */
  traitOf<Value>(row: number, trait: Trait<Value>): Value | undefined {
    return this.registry.traitOf(this.kinds[row], trait) as Value | undefined
  }

  /** The different values of a trait, among the components that this world has used so far. */
  valuesOf<Value>(trait: Trait<Value>): readonly Value[] {
    if (!this.#valuesOf.has(trait))
      this.#valuesOf.set(trait, [
        ...new Set([...this.stores.keys()].flatMap((each) => each.traits.get(trait) ?? [])),
      ])
    return this.#valuesOf.get(trait) as Value[]
  }

  componentsOf(row: number): readonly AnyComponent[] {
    return this.registry.componentsOf(this.kinds[row])
  }

  /** By kind, 1 if it meets all the terms. It stays up to date, so keep it. */
  matching(terms: readonly Term[]): Matches {
    return this.registry.matching(terms)
  }

  /** @internal */
  query(matches: Matches): Query {
    let query = this.#queries.get(matches)
    if (!query) this.#queries.set(matches, (query = new Query(matches)))
    return query
  }

  /** The live rows whose kinds match. */
  rows(matches: Matches): Int32Array {
    return this.rowsIn(this.query(matches))
  }

  /** @internal */
  rowsIn(query: Query): Int32Array {
    return query.rows(this.kinds, (this.#scanned = this.size))
  }

  /** An entity's row, or 0 if it is not alive here. */
  rowOf(entity: Entity): number {
    const { ids, size } = this
    const finger = this.#finger
    // Handles rise by at least one a row, so it is no further off than this, and just there if none is missing.
    let row = clamp(entity - ids[finger] + finger, 0, size - 1) | 0
    if (ids[row] !== entity) {
      let end = Math.max(row, finger)
      for (row = Math.min(row, finger); row < end;) {
        const middle = (row + end) >> 1
        if (ids[middle] < entity) row = middle + 1
        else end = middle
      }
    }
    if (ids[row] !== entity || !this.kinds[row]) return 0
    return (this.#finger = row)
  }

  /** @internal */
  append(entity: Entity): number {
    if (this.size > MAX_ENTITIES) this.compact(true)
    if (this.size > MAX_ENTITIES) fail(`A world holds at most ${MAX_ENTITIES} entities. Despawn some.`)
    const row = this.size++
    this.ids = grown(this.ids, this.size)
    this.kinds = grown(this.kinds, this.size)
    this.ids[row] = entity
    this.kinds[row] = BARE
    return (this.#finger = row)
  }

  /** Adds the store's component to a row that lacks it, or removes it from one that has it. @internal */
  toggle(row: number, store: Store): void {
    // The values stay on removal, as on a despawn, because a loop's cursor may still be reading them.
    if (store.has[this.kinds[row]]) store.touch(row)
    else store.reset(row)
    this.#setKind(row, this.registry.toggle(this.kinds[row], store.component))
  }

  /** @internal */
  kill(row: number): void {
    this.#setKind(row, 0)
    this.dead++
  }

  /** Closes the gaps, if there are enough to be worth moving every column. @internal */
  compact(always = false): void {
    if (this.loops || this.dead <= (always ? 0 : Math.max(this.size / 2, FEW_DEAD))) return
    const sources = new Int32Array(this.size - this.dead)
    for (let row = 1, to = 1; row < this.size; row++) if (this.kinds[row]) sources[to++] = row
    gather(this.ids, sources)
    gather(this.kinds, sources)
    for (const { data, fields, has } of this.stores.values()) {
      // What a row holds for a component that it lacks is never read, and many have only their first rows.
      let end = sources.length
      while (end && !has[this.kinds[end - 1]]) end--
      data.forEach((column, index) => {
        if (end && sources[end - 1] >= end) gather(column, sources.subarray(0, end))
        if (Array.isArray(column)) column.fill(fields[index].initial, end, this.size)
      })
    }
    this.rowsMoved(sources.length, 0, sources)
  }

  /** Drops every row, and every cursor. @internal */
  clear(): void {
    this.cursors.length = 0
    this.listener = undefined
    for (const store of this.stores.values()) {
      store.readers.length = 0
      store.listener = undefined
    }
    this.ids = new Float64Array(1)
    this.kinds = new Int32Array(1)
    for (const store of this.stores.values()) store.load(store.data, 0)
    this.rowsMoved(1, 0)
  }

  /** Whoever replaces the columns calls this. @internal */
  rowsMoved(size: number, dead: number, sources?: Int32Array): void {
    this.size = size
    this.dead = dead
    this.#finger = this.#scanned = 0
    for (const query of this.#queries.values()) query.reset()
    for (const store of this.stores.values()) {
      store.dirty.fill(-1)
      store.pending = true
    }
    for (const cursor of this.cursors) cursor.moved(sources)
  }

  #setKind(row: number, kind: number): void {
    if (row < this.#scanned)
      for (const query of this.#queries.values()) query.changed(row, this.kinds[row], kind)
    this.kinds[row] = kind
    this.listener?.touch(row, -1)
  }
}
