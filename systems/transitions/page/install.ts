// Fetched by games that use transitions.
import type { PageHost } from '../../../src/browser/page-host.js'
import { Compositor } from './compositor.js'

export function install(host: PageHost): void {
  host.extensions.Compositor = Compositor
}
