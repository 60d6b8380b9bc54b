// State is either a column of numbers or a reference to something that cannot change.
// That is what lets a snapshot copy references instead of object graphs.
import { checkSynchronous, fail } from '../errors.js'
import { MAX_DEPTH } from '../limits.js'

/** A frozen object with a name under this key is a definition, as a scene or an asset is. State may refer to it, and the hash goes by that name. */
export const DEFINITION: unique symbol = /* @__PURE__ */ Symbol('definition')

/** On a function made by a named handler: that handler, and the arguments that it was given. */
export const ORIGIN: unique symbol = /* @__PURE__ */ Symbol('origin')

/** Something that is defined once and never changes, so that state may refer to it. */
export interface Definition {
  readonly [DEFINITION]: string
}

/** Freezes plain data in place, all the way down. `where` names the field for the error. */
export function freeze<T>(value: T, where: string, depth = 0): T {
  if (typeof value === 'function') checkSynchronous(where, value)
  if (typeof value !== 'object' || !value || DEFINITION in value) return value
  if (depth > MAX_DEPTH) fail(`${where} contains itself, or is nested more than ${MAX_DEPTH} deep.`)
  const isArray = Array.isArray(value)
  const prototype = Object.getPrototypeOf(value)
  // A plain object of any realm has at most one prototype above it.
  if (!isArray && prototype && Object.getPrototypeOf(prototype)) {
    if ('#place' in value) fail(`${where} cannot hold a live view of a component. Copy it: { ...view }.`)
    fail(`${where} cannot hold a ${value.constructor?.name}. Use plain objects and arrays.`)
  }
  // Numbers are most of a long list, and need no call.
  if (isArray) {
    for (let i = 0; i < value.length; i++)
      if (typeof value[i] !== 'number') freeze(value[i], where, depth + 1)
  } else for (const key in value) if (typeof value[key] !== 'number') freeze(value[key], where, depth + 1)
  return Object.freeze(value)
}
