// Fetched, with hammerjs, when a scene that wants pan, swipe, pinch or rotate is entered.
import type { Page } from '../../../src/extend/page.js'
import type { ServiceHost } from '../../../src/world/service.js'
import { Recogniser } from '../recogniser.js'

export function install(page: Page): ServiceHost {
  const recogniser = new Recogniser()
  return {
    onInput(event, timeMs) {
      if (page.worlds.length) for (const gesture of recogniser.read(event, timeMs, page)) page.send(gesture)
    },
  }
}
