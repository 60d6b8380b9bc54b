import { ENGINE } from '../../src/kernel/replay/recorder.js'
import type { GameSettings } from '../../src/world/feature.js'
import type { Scene } from '../../src/world/types.js'
import { PROTOCOL } from './protocol.js'
import type { MatchOptions, MatchRules } from './rules.js'

/** A match's rules, or a leaderboard's. */
type Built = Pick<MatchRules, 'version' | 'sources'> &
  Partial<Omit<MatchRules, 'scene'>> & { readonly scene: Scene<never> }

/** The parts of a build, by what a refusal calls them. */
function partsOf({ use, width, height, tickRate }: GameSettings, rules: Built): Record<string, unknown> {
  const { version, seats, actions, scene, checkTicks } = rules
  return {
    'release of kata2d': [PROTOCOL, ENGINE],
    version,
    'size or tick rate': [width, height, tickRate],
    'set of seats or actions': [seats, checkTicks, actions?.name, actions?.actions],
    'set of systems or features': [
      scene.name,
      scene.systems.map(({ name }) => name),
      use.flatMap(({ name, local }) => (local ? [] : name)),
      scene.assets.length,
    ],
    'version of its code': rules.sources,
  }
}

/** Short text that differs between builds which could not play a match together. */
export function buildOf(game: GameSettings, rules: Built): string {
  const digestOf = (part: unknown) =>
    [...JSON.stringify(part)].reduce((sum, char) => Math.imul(sum ^ char.codePointAt(0)!, 16777619) >>> 0, 1)
  return Object.values(partsOf(game, rules))
    .map((part) => (part === '' ? '' : digestOf(part).toString(36)))
    .join('.')
}

/** Why a peer's build cannot play, if it cannot. */
export function buildRefusal(game: GameSettings, rules: Built, build: string): string | undefined {
  const theirs = build.split('.')
  // Under vite dev, and with no vite plugin, the last part is not known.
  const differs = (part: string, at: number, all: string[]) =>
    part !== theirs[at] && (at < all.length - 1 || (part && theirs[at]))
  const index = buildOf(game, rules).split('.').findIndex(differs)
  if (index < 0) return undefined
  const part = Object.keys(partsOf(game, rules))[index]
  return `This is another build of the game than the server's, with another ${part}. Reload the page to get the latest.`
}

/** A game that gives a version has chosen to say for itself when its builds differ. */
export function sourcesOf({ version, sources = '' }: Pick<MatchOptions, 'version' | 'sources'>): string {
  return version === undefined ? sources : ''
}
