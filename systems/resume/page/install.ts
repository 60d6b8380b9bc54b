import type { Page } from '../../../src/extend/page.js'
import type { GameSettings } from '../../../src/world/feature.js'
import type { ServiceHost } from '../../../src/world/service.js'
import { fetchDefinitions } from '../definitions.js'
import type { StateRequest } from '../protocol.js'
import { StateKeeper } from '../state-keeper.js'

export async function install(page: Page): Promise<ServiceHost<StateRequest>> {
  await Promise.all(fetchDefinitions(page.settings as GameSettings))
  const keeper = new StateKeeper(page, false)
  page.on(window, 'storage', () => keeper.look())
  return {
    stores: true,
    onInput: (event) => keeper.onInput(event),
    answer(request) {
      // A page that opens in the background runs no tick, so it would not put the state back as it was closed.
      if (request.text || !document.hidden || page.tick) keeper.answer(request)
    },
  }
}
