import { fail } from '../errors.js'
import { assigned, fieldOf, type AnyComponent, type Field } from './component.js'

const INSPECT = /* @__PURE__ */ Symbol.for('nodejs.util.inspect.custom')

/** On the view of a singleton: its component, and whose it is. */
export const HOME: unique symbol = /* @__PURE__ */ Symbol('home')

export type Scope = 'shared' | 'local'

/** Every view's target. Node prints a proxy's target, and this tells it what to print instead. */
const TARGET = {
  [INSPECT](): object {
    return Object.fromEntries(Object.entries(this))
  },
}

/**
 * Makes an object whose fields are read and written somewhere else, and which spreads and compares like plain
 * data. It is the handler of that proxy: the traps are methods, so that a view costs no closures.
 */
export abstract class Viewer {
  readonly #component: AnyComponent
  readonly #scope: Scope | undefined

  constructor(component: AnyComponent, scope?: Scope) {
    this.#component = component
    this.#scope = scope
  }

  abstract read(field: Field): unknown
  abstract write(field: Field, value: unknown): void

  view<T>(): T {
    return new Proxy<object>(TARGET, this) as T
  }

  get(target: object, name: string | symbol): unknown {
    const field = this.#component.fields.get(name as string)
    if (field) return this.read(field)
    return name === HOME ? this.#scope && [this.#component, this.#scope] : Reflect.get(target, name)
  }

  set(_: object, name: string, value: unknown): boolean {
    const field = fieldOf(this.#component, name)
    // What a field already holds has been checked, and a deep value is slow to check again.
    if (typeof value !== 'object' || value !== this.read(field)) this.write(field, assigned(field, value))
    return true
  }

  has(_: object, name: string): boolean {
    return this.#component.fields.has(name)
  }

  preventExtensions(): never {
    return fail(`A live view of ${this.#component.name} cannot be stored. Copy it: { ...view }.`)
  }

  ownKeys(): string[] {
    return [...this.#component.fields.keys()]
  }

  getOwnPropertyDescriptor(_: object, name: string): PropertyDescriptor | undefined {
    const field = this.#component.fields.get(name)
    return field && { value: this.read(field), enumerable: true, configurable: true, writable: true }
  }
}
