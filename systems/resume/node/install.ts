import type { GameSettings } from '../../../src/world/feature.js'
import type { Host } from '../../../src/world/host.js'
import { fetchDefinitions } from '../definitions.js'
import { StateKeeper } from '../state-keeper.js'

export async function install(host: Host): Promise<StateKeeper> {
  await Promise.all(fetchDefinitions(host.settings as GameSettings))
  return new StateKeeper(host, true)
}
