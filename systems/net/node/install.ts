import type { GameSettings } from '../../../src/world/feature.js'
import type { Host } from '../../../src/world/host.js'
import { fetchDefinitions } from '../../resume/definitions.js'

export async function install(host: Host): Promise<void> {
  await Promise.all(fetchDefinitions(host.settings as GameSettings))
}
