// Membership, held by bitecs. A bitecs entity here stands for a *kind*: one distinct set of components.
// A game has dozens of kinds however many entities it has, so spawning never reaches bitecs, and the order
// of its queries, which depends on history, never reaches the game.
import { addComponent, addEntity, createWorld, Or, registerQuery } from 'bitecs'
import type { AnyComponent, Traits } from './component.js'

/** Indexed by kind: 1 if it matches. It grows as kinds appear. Kind 0, of dead rows, matches nothing. */
export type Matches = readonly number[]

/** A component, or any component that has a trait. */
export type Term = AnyComponent | keyof Traits

interface Kind {
  readonly traits: Traits
  readonly components: readonly AnyComponent[]
  /** The kind reached by adding a component that this one lacks, or removing one that it has. */
  readonly toggled: Map<AnyComponent, number>
}

/** The kind of a live entity with no components. */
export const BARE = 1

export class Kinds {
  readonly #world = createWorld()
  /** bitecs knows a component by identity, and reacts to some field names, so it is given bare tokens. */
  readonly #tokens = new Map<Term, { serial: number }>()
  readonly #byKey = new Map<string, number>()
  readonly #kinds: Kind[] = []
  readonly #queries = new Map<string, { matches: number[]; has(kind: number): boolean }>()

  constructor() {
    this.#find([])
  }

  get count(): number {
    return this.#kinds.length
  }

  componentsOf(kind: number): readonly AnyComponent[] {
    return this.#kinds[kind].components
  }

  traitsOf(kind: number): Traits {
    return this.#kinds[kind]?.traits ?? {}
  }

  toggle(kind: number, component: AnyComponent): number {
    const { components, toggled } = this.#kinds[kind]
    let next = toggled.get(component)
    if (!next) {
      const others = components.filter((other) => other !== component)
      next = this.#find(others.length < components.length ? others : [...others, component])
      toggled.set(component, next)
    }
    return next
  }

  /** The kinds that have all of the components or, with `any`, at least one. */
  matching(components: readonly Term[], any = false): Matches {
    const key = this.#key(components) + any
    let query = this.#queries.get(key)
    if (!query) {
      const tokens = components.map((component) => this.#token(component))
      // bitecs leaves later entities out of a query with no terms.
      const has = tokens.length
        ? registerQuery(this.#world, any ? [Or(...tokens)] : tokens).has
        : (kind: number) => kind > 0
      query = { has, matches: Array.from(this.#kinds, (_, kind) => +has(kind)) }
      this.#queries.set(key, query)
    }
    return query.matches
  }

  #token(component: Term): { serial: number } {
    if (!this.#tokens.has(component)) this.#tokens.set(component, { serial: this.#tokens.size })
    return this.#tokens.get(component)!
  }

  #key(components: readonly Term[]): string {
    return components
      .map((component) => this.#token(component).serial)
      .toSorted((a, b) => a - b)
      .join()
  }

  #find(components: readonly AnyComponent[]): number {
    const key = this.#key(components)
    let kind = this.#byKey.get(key)
    if (!kind) {
      kind = addEntity(this.#world)
      const traits = Object.assign({}, ...components.map((component) => component.traits))
      for (const term of [...components, ...(Object.keys(traits) as Term[])])
        addComponent(this.#world, kind, this.#token(term))
      this.#kinds[kind] = { traits, components, toggled: new Map() }
      this.#byKey.set(key, kind)
      for (const { matches, has } of this.#queries.values()) matches[kind] = +has(kind)
    }
    return kind
  }
}
