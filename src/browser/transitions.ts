// Fetched by games that use transitions.
import type { Host } from './host.js'
import { Compositor } from './webgl/compositor.js'

export function install(host: Host): void {
  host.extensions.Compositor = Compositor
}
