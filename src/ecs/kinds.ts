// Membership, held by bitecs. A bitecs entity here stands for a *kind*: one distinct set of components.
// A game has dozens of kinds however many entities it has, so spawning never reaches bitecs, and the order
// of its queries, which depends on history, never reaches the game.
import { addComponent, addEntity, createWorld, Not, Or, registerQuery } from 'bitecs'
import { checkComponent, type AnyComponent } from './component.js'
import { isFilter, type Filter, type Term } from './filter.js'
import type { AnyTrait } from './trait.js'

/** Indexed by kind: 1 if it matches. It grows as kinds appear. Kind 0, of dead rows, matches nothing. */
export type Matches = readonly number[]

interface Kind {
  readonly traits: ReadonlyMap<AnyTrait, unknown>
  readonly components: readonly AnyComponent[]
  /** The kind reached by adding a component that this one lacks, or removing one that it has. */
  readonly toggled: Map<AnyComponent, number>
}

/** The kind of a live entity with no components. */
export const BARE = 1

/** Every kind has the first, and none the second. bitecs answers no query that is empty. */
const LIVE = {}
const NOTHING = {}

/** Lists of terms that start alike share a path, so that asking again builds no key. */
interface Path {
  readonly next: Map<unknown, Path>
  matches?: Matches
}

function stepOf({ next }: Path, key: unknown): Path {
  return next.get(key) ?? next.set(key, { next: new Map() }).get(key)!
}

export class Kinds {
  readonly #world = createWorld()
  /** bitecs knows a component by identity, and reacts to some field names, so it is given bare tokens. */
  readonly #tokens = new Map<AnyComponent | AnyTrait, { serial: number }>()
  readonly #byKey = new Map<string, number>()
  readonly #kinds: Kind[] = []
  readonly #queries = new Map<string, { matches: number[]; has(kind: number): boolean }>()

  readonly #asked: Path = { next: new Map() }

  constructor() {
    this.#find([])
  }

  get count(): number {
    return this.#kinds.length
  }

  componentsOf(kind: number): readonly AnyComponent[] {
    return this.#kinds[kind].components
  }

  traitOf(kind: number, trait: AnyTrait): unknown {
    return this.#kinds[kind]?.traits.get(trait)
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

  /** The kinds that meet all of the terms. */
  matching(terms: readonly Term[]): Matches {
    let path = this.#asked
    for (const term of terms) {
      if (!isFilter(term)) path = stepOf(path, term)
      else for (const step of [term.wanted, ...term.terms, null]) path = stepOf(path, step)
    }
    return (path.matches ??= this.#query(terms))
  }

  #query(terms: readonly Term[]): Matches {
    const filters = terms.filter(isFilter)
    const needed = terms.filter((term): term is AnyComponent | AnyTrait => !isFilter(term))
    const key = [this.#key(needed), ...filters.map((each) => each.wanted + this.#key(each.terms))].join(' ')
    let query = this.#queries.get(key)
    if (!query) {
      const tokens = (list: Filter['terms']) => list.map((term) => this.#token(term))
      const barred = filters.flatMap((each) => (each.wanted ? [] : tokens(each.terms)))
      // bitecs would take two `Or`s in one query for one, so each is a query of its own.
      const tests = [
        [LIVE, ...tokens(needed), Not(...barred)],
        ...filters.flatMap((each) => (each.wanted ? [[Or(NOTHING, ...tokens(each.terms))]] : [])),
      ].map((list) => registerQuery(this.#world, list).has)
      const has = (kind: number) => tests.every((test) => test(kind))
      query = { has, matches: Array.from(this.#kinds, (_, kind) => +has(kind)) }
      this.#queries.set(key, query)
    }
    return query.matches
  }

  #token(term: AnyComponent | AnyTrait): { serial: number } {
    if (!this.#tokens.has(term)) {
      if (!(term as AnyTrait)?.traitName) checkComponent(term as AnyComponent)
      this.#tokens.set(term, { serial: this.#tokens.size })
    }
    return this.#tokens.get(term)!
  }

  #key(terms: Filter['terms']): string {
    return terms
      .map((term) => this.#token(term).serial)
      .toSorted((a, b) => a - b)
      .join()
  }

  #find(components: readonly AnyComponent[]): number {
    const key = this.#key(components)
    let kind = this.#byKey.get(key)
    if (!kind) {
      kind = addEntity(this.#world)
      const traits = new Map(components.flatMap((component) => [...component.traits]))
      for (const term of [...components, ...traits.keys()]) addComponent(this.#world, kind, this.#token(term))
      addComponent(this.#world, kind, LIVE)
      this.#kinds[kind] = { traits, components, toggled: new Map() }
      this.#byKey.set(key, kind)
      for (const { matches, has } of this.#queries.values()) matches[kind] = +has(kind)
    }
    return kind
  }
}
