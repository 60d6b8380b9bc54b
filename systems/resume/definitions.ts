// The definitions that a state can name without the game listing them.
import { prefixed } from '../../src/ecs/component.js'
import type { Feature, GameSettings } from '../../src/world/feature.js'
import { builtIns } from './built-ins.js'

/** By feature. They are the same for every game, so sharing them is not shared state. */
const fetched = /* @__PURE__ */ new WeakMap<Feature, readonly object[]>()

/** Fetches the definitions that features keep apart. A host waits for this before the game begins. */
export function fetchDefinitions({ use }: GameSettings): Promise<unknown>[] {
  return use.flatMap((used) =>
    typeof used.definitions === 'function'
      ? used.definitions().then((module) => fetched.set(used, module.default))
      : [],
  )
}

/** Each list, with what goes before its names. The first name that a thing is given stands. */
export function knownDefinitions({ use }: GameSettings): [prefix: string, definitions: readonly object[]][] {
  const listed = use.map((used): [string, readonly object[]] => [
    used.prefix ?? '',
    (typeof used.definitions === 'function' ? fetched.get(used) : used.definitions) ?? [],
  ])
  return [
    ['@', builtIns()],
    ...[...prefixed.values()].map(([prefix, each]): [string, object[]] => [prefix, [each]]),
    ...listed.toSorted(([a], [b]) => b.length - a.length),
  ]
}
