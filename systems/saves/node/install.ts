import type { Host } from '../../../src/extend/index.js'
import { Keeper } from '../keeper.js'

export function install(host: Host): Keeper {
  return new Keeper(host)
}
