import { checkComponent, type AnyComponent, type Component } from './component.js'
import { createView, type Scope } from './view.js'

type Values = Record<string, unknown>

export type SingletonsSnapshot = ReadonlyMap<AnyComponent, Values>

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
      const view = createView(
        component,
        (field) => values[field.name],
        (field, value) => (values[field.name] = value),
        this.#scope,
      )
      this.#entries.set(component, (entry = { values, view }))
    }
    return entry
  }
}
