import { checkComponent, type AnyComponent, type Component, type Field } from './component.js'
import { Viewer, type Scope } from './view.js'

type Values = Record<string, unknown>

export type SingletonsSnapshot = ReadonlyMap<AnyComponent, Values>

class ValuesViewer extends Viewer {
  readonly #values: Values

  constructor(component: AnyComponent, scope: Scope, values: Values) {
    super(component, scope)
    this.#values = values
  }

  read({ name }: Field): unknown {
    return this.#values[name]
  }

  write({ name }: Field, value: unknown): void {
    this.#values[name] = value
  }
}

/** Components that belong to no entity. Each starts at its defaults when first asked for. */
export class Singletons {
  readonly #entries = new Map<AnyComponent, { values: Values; view: unknown }>()
  readonly #scope: Scope

  constructor(scope: Scope) {
    this.#scope = scope
  }

  /** A checked view. It stays valid across a restore. */
  view<T extends object>(component: Component<T>): T {
    return this.#entry(component).view as T
  }

  /** The values themselves, for the engine, which writes only what cannot change. */
  raw<T extends object>(component: Component<T>): { -readonly [K in keyof T]: T[K] } {
    return this.#entry(component).values as T
  }

  snapshot(): SingletonsSnapshot {
    return new Map([...this.#entries].map(([component, { values }]) => [component, { ...values }]))
  }

  restore(snapshot: SingletonsSnapshot): void {
    for (const [component, { values }] of this.#entries) {
      Object.assign(values, snapshot.get(component) ?? component.defaults)
    }
  }

  #entry(component: AnyComponent): { values: Values; view: unknown } {
    let entry = this.#entries.get(component)
    if (!entry) {
      checkComponent(component)
      const values: Values = { ...component.defaults }
      this.#entries.set(
        component,
        (entry = { values, view: new ValuesViewer(component, this.#scope, values).view() }),
      )
    }
    return entry
  }
}
