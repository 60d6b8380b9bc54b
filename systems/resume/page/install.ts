import { StateKeeper } from '../state-keeper.js'
import type { PageHost } from '../../../src/browser/host.js'

export function install(host: PageHost): void {
  const { storage, state } = host.options
  const keeper = new StateKeeper(host.game, () => storage ?? localStorage)
  host.opening.push(...keeper.open(state, false))
  host.keepers.state = (output) => {
    // A page that opens in the background runs no tick, so it would not put the state back as it was closed.
    if (!output.text && document.hidden && !host.simulation()?.tick) return
    for (const warning of keeper.write(output, host.queue)) console.warn(warning)
  }
  host.on(window, 'storage', () => keeper.look(host.queue))
}
