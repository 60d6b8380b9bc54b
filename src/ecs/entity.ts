/** Exists only as a type, which keeps a plain number from passing for an entity. */
declare const brand: unique symbol

/** A handle to an entity. A game never gives out the same one twice, so a stale handle is only ever dead. */
export type Entity = number & { readonly [brand]: true }

/** The handle that names nothing. As a field's default, it makes the field hold an entity. */
export const NO_ENTITY = 0 as Entity
