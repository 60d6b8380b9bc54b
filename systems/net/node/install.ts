import type { GameSettings } from '../../../src/world/feature.js'
import type { Host } from '../../../src/world/host.js'
import type { ServiceHost } from '../../../src/world/service.js'
import { fetchDefinitions } from '../../resume/definitions.js'
import { Client } from '../page/client.js'
import type { NetRequest } from '../protocol.js'

export async function install(host: Host): Promise<ServiceHost<NetRequest, void>> {
  await Promise.all(fetchDefinitions(host.settings as GameSettings))
  const client = new Client(host)
  return { answer: (request) => client.serve(request) }
}
