import { assetsOfMatch, type DataOf } from '../../../systems/net/match-run.js'
import type { MatchRules } from '../../../systems/net/rules.js'
import { fetchDefinitions } from '../../../systems/resume/definitions.js'
import { Loader } from '../../assets/loader.js'
import type { Game } from '../../kernel/simulation.js'
import { fetchersOf } from '../fetchers.js'
import { NodeHost } from '../node-host.js'

/** Loads what a referee needs of a match, from the folder that its URLs are relative to. Any number of rooms can share it. */
export async function loadMatch(game: Game, rules: MatchRules, folder = 'public'): Promise<DataOf> {
  const loader = new Loader(fetchersOf(folder, new NodeHost(game, {}).services), game.smooth)
  const loads = assetsOfMatch(game, rules).map(async (asset) => [asset, await loader.load(asset)] as const)
  const data = new Map(await Promise.all(loads))
  await Promise.all(fetchDefinitions(game))
  return (asset) => data.get(asset)
}
