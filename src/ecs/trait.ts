/** A trait with its value, for a component's `traits`. */
export interface TraitValue {
  readonly trait: AnyTrait
  readonly value: unknown
}

/** A trait, whatever its value. */
export interface AnyTrait {
  (value: never): TraitValue
  readonly traitName: string
}

/** Call it with a value to give it to a component. A query takes it for any component that has it. */
export interface Trait<Value> extends AnyTrait {
  (value: Value): TraitValue
}

/**
 * Defines a way for components to bring code to a system that does not import them. The code hangs on the
 * component, so a game that never names that carries none of it.
 */
/* @__NO_SIDE_EFFECTS__ */
export function trait<Value>(name: string): Trait<Value> {
  const self: Trait<Value> = Object.assign((value: Value) => ({ trait: self, value }), { traitName: name })
  return self
}
