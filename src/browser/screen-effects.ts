// Fetched by games that use screen effects.
import type { Host } from './host.js'
import { Effects } from './webgl/effects.js'

export function install(host: Host): void {
  host.extensions.Effects = Effects
}
