import { StateKeeper } from '../resume/keeper.js'
import type { Host } from './host.js'

export function install(host: Host): void {
  const { storage, state } = host.options
  const keeper = new StateKeeper(host.game, () => storage ?? localStorage)
  host.opening.push(...keeper.open(state, false))
  host.keepers.state = (effect) => {
    // A page that opens in the background runs no tick, so it would not put the state back as it was closed.
    if (!effect.text && document.hidden && !host.simulation()?.tick) return
    for (const warning of keeper.write(effect, host.queue)) console.warn(warning)
  }
  host.on(window, 'storage', () => keeper.look(host.queue))
}
