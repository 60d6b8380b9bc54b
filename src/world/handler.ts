import type { Entity } from '../ecs/entity.js'
import { DEFINITION, freeze, ORIGIN, type Definition } from '../ecs/freeze.js'
import { checkSynchronous, fail } from '../errors.js'
import type { World } from './types.js'

/** Call it with plain data to get a handler that a saved state can name. */
export interface NamedHandler<Args extends unknown[], Run> extends Definition {
  (...args: Args): Run
}

/** Defines a family of handlers by name. Each is known by that name and the arguments that it was made with. */
/* @__NO_SIDE_EFFECTS__ */
export function handler<
  Args extends unknown[],
  Run extends (world: World, entity: Entity, event: never) => unknown,
>(name: string, make: (...args: Args) => Run): NamedHandler<Args, Run> {
  if (typeof name !== 'string' || typeof make !== 'function')
    fail(`A handler needs a name and a maker: handler('start', (level) => (world) => {}).`)
  const named = (...args: Args): Run => {
    if (typeof (args[0] as World | undefined)?.spawn === 'function')
      fail(`Handler '${name}' was used without a call. Write ${name}().`)
    freeze(args, `An argument of handler '${name}'`)
    const run = make(...args)
    if (typeof run !== 'function') fail(`Handler '${name}' must return a function: () => (world) => {}.`)
    checkSynchronous(`Handler '${name}'`, run)
    // The maker may return one function for every call, so the mark goes on a wrapper.
    const marked = (...given: Parameters<Run>) => run(...(given as unknown as [World, Entity, never]))
    return Object.assign(marked, { [ORIGIN]: [named, args] }) as unknown as Run
  }
  return Object.freeze(Object.assign(named, { [DEFINITION]: name }))
}
