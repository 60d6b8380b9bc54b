import { game as defineGame } from '../../../systems/game.js'
import { Referee } from '../../../systems/net/referee/referee.js'
import type { Match } from '../../../systems/net/rules.js'
import { checkOptions, fail } from '../../errors.js'
import type { Game } from '../../kernel/simulation.js'
import { checkLaunch } from '../launch.js'
import type { LaunchOptions } from '../options.js'
import { loadMatch } from './match-assets.js'
import { checkNetwork, type NetworkOptions } from './network.js'
import { OnlineMatch } from './online-match.js'

/** What `launchMatch` takes. The options that it shares with `launch` go to every player. */
export interface LaunchMatchOptions extends Omit<LaunchOptions, 'storage' | 'state'> {
  /** How many players there are at the start. By default every seat has one. */
  readonly players?: number
  readonly network?: NetworkOptions
}

/** Starts a server and a game for each player, in Node. It resolves with all of them in the match. */
export async function launchMatch(
  given: Game,
  match: Match,
  options: LaunchMatchOptions = {},
): Promise<OnlineMatch> {
  if (!match?.rules) fail('launchMatch() takes a game, and then what match() made.')
  checkOptions(
    'launchMatch()',
    options,
    'players network assets seed loadTicks reducedMotion languages services',
  )
  const { rules } = match
  const { players = rules.seats, network = {}, ...launch } = options
  checkLaunch('launchMatch()', given, launch)
  checkNetwork(network)
  if (!(Number.isInteger(players) && players >= rules.minPlayers && players <= rules.seats))
    fail(`Match '${rules.name}' starts with ${rules.minPlayers} to ${rules.seats} players, not ${players}.`)

  const { begin: _, ...settings } = given
  const game = given.use.includes(match) ? given : defineGame({ ...settings, use: [...given.use, match] })
  const warnings: string[] = []
  const errors: unknown[] = []
  const referee = new Referee(game, rules, {
    code: 'TEST',
    private: true,
    seed: launch.seed ?? 1,
    dataOf: await loadMatch(game, rules, launch.assets),
    onError: (error) => errors.push(error),
    warn: (message) => warnings.push(message),
  })
  const online = new OnlineMatch({ game, match, referee, network, launch, warnings, errors })
  for (let index = 0; index < players; index++) await online.join()
  await online.begin()
  return online
}
