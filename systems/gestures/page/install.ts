// Fetched, with hammerjs, when a scene that wants pan, swipe, pinch or rotate is entered.
import { Recogniser } from '../recogniser.js'
import type { PageHost } from '../../../src/browser/host.js'

export function install(host: PageHost): void {
  const recogniser = new Recogniser()
  host.watchers.push((event, timeMs) => {
    const simulation = host.simulation()
    if (simulation) for (const gesture of recogniser.read(event, timeMs, simulation)) host.send(gesture)
  })
}
