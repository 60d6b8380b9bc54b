// Fetched by games that use screen effects.
import type { PageHost } from '../../../src/browser/page-host.js'
import { Effects } from '../../../src/browser/webgl/effects.js'

export function install(host: PageHost): void {
  host.extensions.Effects = Effects
}
