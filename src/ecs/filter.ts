import type { AnyComponent } from './component.js'
import type { AnyTrait } from './trait.js'

/** A condition in a query, which passes no argument to `each` or `columns`. */
export interface Filter {
  /** Whether an entity must have one of the terms, or must have none. */
  readonly wanted: boolean
  /** @internal */
  readonly terms: readonly (AnyComponent | AnyTrait)[]
}

/** What a table is asked for rows by. */
export type Term = AnyComponent | AnyTrait | Filter

/** In a query: the entity has none of these. */
export function not(...components: readonly (AnyComponent | AnyTrait)[]): Filter {
  return { wanted: false, terms: components }
}

/** In a query: the entity has at least one of these. */
export function anyOf(...components: readonly (AnyComponent | AnyTrait)[]): Filter {
  return { wanted: true, terms: components }
}

export function isFilter(term: Term): term is Filter {
  return typeof term === 'object' && !!term?.terms
}
