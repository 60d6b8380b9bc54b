import { withAccessors, type Accessed } from './accessors.js'
import { checkComponent, checkedRewrite, type AnyComponent, type Component } from './component.js'

type Values = Record<string, unknown>

export type SingletonsSnapshot = ReadonlyMap<AnyComponent, Values>

/** Whether a component is the game's one copy or a world's. */
export type Scope = 'shared' | 'local'

/** Behind the view of a singleton. */
export interface Home {
  readonly component: AnyComponent
  readonly scope: Scope
  readonly values: Values
  readonly owner: { writes: number }
}

const createView = /* @__PURE__ */ withAccessors<Home>((field) => ({
  get() {
    return this['#place'].values[field.name]
  },
  set(value: unknown) {
    const { values, owner } = this['#place']
    owner.writes++
    values[field.name] = checkedRewrite(field, value, values[field.name])
  },
}))

/** Components that belong to no entity. Each starts at its defaults when first asked for. */
export class Singletons {
  /** How many times a view has been written to. */
  writes = 0
  readonly #entries = new Map<AnyComponent, { values: Values; view: unknown }>()
  readonly #scope: Scope
  readonly #onTraits: ((component: AnyComponent) => void) | undefined

  /** `onTraits` hears of each component with traits, when it is first used. */
  constructor(scope: Scope, onTraits?: (component: AnyComponent) => void) {
    this.#scope = scope
    this.#onTraits = onTraits
  }

  /** A checked view. It stays valid across a restore. */
  view<T extends object>(component: Component<T>): T {
    const entry = this.#entry(component)
    return (entry.view ??= createView(component, {
      component,
      scope: this.#scope,
      values: entry.values,
      owner: this,
    })) as T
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
      if (component.traits.size) this.#onTraits?.(component)
      const values: Values = { ...component.defaults }
      this.#entries.set(component, (entry = { values, view: undefined }))
    }
    return entry
  }
}

/** Which component an object is, and whether shared or local, if it came from `world.shared` or `world.local`. */
export function singletonOf(view: unknown): Pick<Home, 'component' | 'scope'> | undefined {
  const place = (view as Accessed<Home> | undefined)?.['#place']
  return place?.scope && place
}
