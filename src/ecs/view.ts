import { fail } from '../errors.js'
import { fieldOf, checkedRewrite } from './component.js'
import type { Entity } from './entity.js'
import { bitOf, type Store } from './store.js'

/** Node prints a proxy's target, and does not call getters. This tells it what to print instead. */
export const PRINTABLE = {
  [/* @__PURE__ */ Symbol.for('nodejs.util.inspect.custom')](): object {
    return { ...this }
  },
}

interface Rows {
  /** Throws if the entity has died, or lacks the store's component. */
  rowWith(entity: Entity, store: Store): number
}

/** One entity's component, as an object that spreads and compares like plain data. It is cheap to make. */
export function viewOf(rows: Rows, entity: Entity, store: Store): object {
  rows.rowWith(entity, store)
  return new Proxy(PRINTABLE, new Viewer(rows, entity, store))
}

/** The handler of a view. The traps are methods, so that a view costs no closures. */
class Viewer {
  readonly #rows: Rows
  readonly #entity: Entity
  readonly #store: Store

  constructor(rows: Rows, entity: Entity, store: Store) {
    this.#rows = rows
    this.#entity = entity
    this.#store = store
  }

  get(target: object, name: string | symbol): unknown {
    const store = this.#store
    const field = store.component.fields.get(name as string)
    return field ? store.read(field, this.#rows.rowWith(this.#entity, store)) : Reflect.get(target, name)
  }

  set(_: object, name: string, value: unknown): boolean {
    const store = this.#store
    const field = fieldOf(store.component, name)
    const row = this.#rows.rowWith(this.#entity, store)
    const held = store.read(field, row)
    store.write(field, row, checkedRewrite(field, value, held))
    if (value !== held) store.touch(row, bitOf(field))
    return true
  }

  has(_: object, name: string): boolean {
    return this.#store.component.fields.has(name)
  }

  preventExtensions(): never {
    return fail(`A live view of ${this.#store.component.name} cannot be stored. Copy it: { ...view }.`)
  }

  ownKeys(): string[] {
    return [...this.#store.component.fields.keys()]
  }

  getOwnPropertyDescriptor(target: object, name: string): PropertyDescriptor | undefined {
    if (!this.has(target, name)) return undefined
    return { value: this.get(target, name), enumerable: true, configurable: true, writable: true }
  }
}
