// A game that asks for things, and a service whose answers a test gives when it likes.
import { ask, component, game, handler, resuming, scene, service, system } from 'kata2d'

export const shop = service('shop')
export const advert = service('advert', { suspend: true })

/** What the game has heard, as state, so that it is hashed, rewound and saved. */
export const Heard = component('Heard', { list: [] })

export function note(world, ...entry) {
  const own = world.shared(Heard)
  own.list = [...own.list, entry]
}

export const heard = (player) => player.world.shared(Heard).list

const hear = handler('hear', (kind) => (world, _request, value) => note(world, kind, value))

export const handlers = { onAnswer: hear('answer'), onFail: hear('fail') }

/** B asks the shop, with the tick as the request, and V asks for an advert. */
const askOnKeys = system('ask-on-keys', (world) => {
  if (world.input.pressed.includes('KeyB')) ask(world, shop, world.tick, handlers)
  if (world.input.pressed.includes('KeyV')) ask(world, advert, undefined, handlers)
})

export function asker({ use = [], systems = [], ...options } = {}) {
  const start = scene('asker', {
    systems: [askOnKeys, ...systems],
    onMessage: (world, name, data) => note(world, name, data),
    ...options,
  })
  return game({
    start,
    width: 200,
    height: 200,
    use: [resuming('asker'), ...use],
    definitions: [Heard, hear],
  })
}

/** A service's function. Its `calls` gain the `request`, `resolve` and `reject` of each. */
export function byHand() {
  const calls = []
  const serve = (request) => new Promise((resolve, reject) => calls.push({ request, resolve, reject }))
  return Object.assign(serve, { calls })
}
