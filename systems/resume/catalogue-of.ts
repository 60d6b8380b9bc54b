import type { Runtime } from '../../src/kernel/runtime.js'
import type { Game } from '../../src/kernel/simulation.js'
import { Catalogue } from './catalogue.js'
import { knownDefinitions } from './definitions.js'

/** The names that a game gives to what its states may hold, and to `more`. */
export function catalogueOf(runtime: Runtime, more: readonly object[] = []): Catalogue {
  const { settings } = runtime
  const { start, loading, shared, use, definitions = [] } = settings as Game
  const reached = [start, loading, ...shared.map(({ component }) => component)]
  const ownAssets = use.map(({ name, assets }) => ({ [`${name}.assets`]: assets }))
  const named = (name: string) =>
    use.some((used) => used.name === 'transitions') ? runtime.transitionPlayer.named(name) : undefined
  return new Catalogue(
    knownDefinitions(settings),
    [definitions, reached, startingConstants(settings), ownAssets, more],
    named,
  )
}

/** The starting values of shared components. No scene need list the theme's click sound, for one. */
function startingConstants({ shared }: Runtime['settings']): object {
  const entries = shared.flatMap(({ component, values }) =>
    Object.entries(values).map(([name, value]) => [`${component.name}.${name}`, value]),
  )
  return Object.fromEntries(entries)
}
