import { freeze } from '../ecs/freeze.js'
import { fail } from '../errors.js'
import { MAX_DEPTH, MAX_MESSAGE_LENGTH } from '../limits.js'

/** A copy of data that is to enter a game. It throws at what a recording would not give back the same. */
export function plainCopy(data: unknown, what: string): unknown {
  const refuse = (cause: string) => fail(`${what} must be plain data, but it ${cause}.`)
  const copy = (value: unknown, depth: number): unknown => {
    if (depth > MAX_DEPTH) refuse(`contains itself, or is nested more than ${MAX_DEPTH} deep`)
    if (typeof value === 'number' && !Number.isFinite(value)) refuse(`holds ${value}`)
    if (value === null || /undefined|string|number|boolean/.test(typeof value)) return value
    if (Array.isArray(value))
      return Array.from(value, (item) =>
        item === undefined ? refuse('holds undefined') : copy(item, depth + 1),
      )
    const prototype = Object.getPrototypeOf(value)
    // A plain object of any realm has at most one prototype above it.
    if (prototype && Object.getPrototypeOf(prototype)) refuse(`holds a ${prototype.constructor.name}`)
    return Object.fromEntries(Object.entries(value!).map(([key, item]) => [key, copy(item, depth + 1)]))
  }
  const text = JSON.stringify(copy(data, 0))
  if (text?.length > MAX_MESSAGE_LENGTH) refuse(`takes more than ${MAX_MESSAGE_LENGTH} characters`)
  return text && freeze(JSON.parse(text), what)
}
