import { freeze } from '../ecs/freeze.js'
import { fail } from '../errors.js'
import { MAX_MESSAGE_LENGTH } from '../limits.js'

/** A copy of data that is to enter a game. It throws at what a recording would not give back the same. */
export function plainCopy(data: unknown): unknown {
  const text = JSON.stringify(data, function (this: Record<string, unknown>, key, value) {
    const given = this[key]
    const prototype = Object(given) === given && !Array.isArray(given) && Object.getPrototypeOf(given)
    const odd = /function|symbol|bigint/.test(typeof given) || (prototype && Object.getPrototypeOf(prototype))
    if (odd) fail(`it holds a ${(given as object).constructor.name}`)
    if (typeof given === 'number' ? !Number.isFinite(given) : given === undefined && Array.isArray(this))
      fail(`it holds ${given}`)
    return value
  })
  if (text?.length > MAX_MESSAGE_LENGTH) fail(`it takes more than ${MAX_MESSAGE_LENGTH} characters`)
  return text && freeze(JSON.parse(text), 'it')
}
