import { actionMap, actions, ask, button, gestures } from 'kata2d'
import { launch, monkey, replay } from 'kata2d/testing'
import { expect, test } from 'vitest'
import { advert, asker, byHand, handlers, heard, note } from '../support/services.js'

const controls = actionMap('pad', { fire: ['PadA'], right: ['LeftStickRight'] })
const myGame = asker({
  use: [actions],
  setup: (world) =>
    void world.spawn(button({ text: 'Buy', x: 100, y: 100, onClick: () => note(world, 'click') })),
})

async function suspended(game = myGame, before = () => {}) {
  const serve = byHand()
  const player = await launch(game, { services: { advert: serve } })
  await before(player)
  player.keyDown('KeyV')
  await player.step()
  return { player, calls: serve.calls }
}

test.for([
  ['answered', 'resolve', 'answer'],
  ['failed', 'reject', 'fail'],
])('no tick runs until the service has %s, and a replay does not wait', async ([, way, kind]) => {
  const { player, calls } = await suspended()
  player.send('meanwhile', 1)
  await player.step(50)
  expect([player.paused, player.tick, heard(player)]).toEqual([true, 1, []])
  calls[0][way]('end')
  await player.step()
  expect([player.paused, player.tick]).toEqual([false, 2])
  expect(heard(player)).toEqual([
    ['meanwhile', 1],
    [kind, 'end'],
  ])
  expect((await replay(myGame, player.recording())).hash()).toBe(player.hash())
})

test.for([
  ['a slow', (resolve) => resolve],
  ['a ready', (resolve) => (resolve(true), () => {})],
])('fingers, keys and pads let go for %s answer, and click nothing', async ([, arrange]) => {
  let finish
  const services = { advert: () => new Promise((resolve) => (finish = arrange(resolve))) }
  const player = await launch(myGame, { services })
  player.down({ x: 100, y: 100 })
  player.keyDown('PadA', { seat: 1 })
  player.axis('LeftStickX', 1, { seat: 1 })
  player.keyDown('KeyV')
  await player.step(3)
  finish(true)
  await player.step()
  const { world } = player
  expect([world.input.held, world.input.fingers]).toEqual([[], []])
  expect([controls.of(1).held(world, 'fire'), controls.of(1).value(world, 'right')]).toEqual([false, 0])
  player.up({ x: 100, y: 100 })
  await player.step()
  expect(heard(player)).toEqual([['answer', true]])
  await player.tap('Buy')
  expect(heard(player).at(-1)).toEqual(['click'])
  expect((await replay(myGame, player.recording())).hash()).toBe(player.hash())
})

test('input during the wait is lost, but a new screen is not', async () => {
  const { player, calls } = await suspended()
  await player.tap('Buy')
  await player.operate('Buy')
  player.keyDown('KeyB')
  player.down({ x: 100, y: 100 })
  player.resize({ width: 200, height: 200, insets: [9, 0, 0, 0] })
  await player.step()
  calls[0].resolve(true)
  await player.step()
  player.up({ x: 100, y: 100 })
  await player.step(2)
  expect([heard(player), player.world.screen.insetTop]).toEqual([[['answer', true]], 9])
})

test('a pan is cancelled', async () => {
  const panning = asker({ use: [gestures], gestures: { pan: (world, { phase }) => note(world, phase) } })
  const { player, calls } = await suspended(panning, async (each) => {
    each.down({ x: 10, y: 10 })
    await each.step()
    each.move({ x: 90, y: 10 })
  })
  await player.step(2)
  calls[0].resolve(true)
  await player.step(2)
  expect(heard(player).map(([first]) => first)).toEqual(['start', 'answer', 'cancel'])
})

test('two services hold the game until both have answered, even one whose request has gone', async () => {
  const serve = byHand()
  const setup = (world) => {
    ask(world, advert, 1, handlers)
    world.despawn(ask(world, advert, 2, handlers))
  }
  const player = await launch(asker({ setup }), { services: { advert: serve } })
  serve.calls[0].resolve(1)
  await player.step(3)
  expect([player.paused, player.tick]).toEqual([true, 0])
  serve.calls[1].resolve(2)
  await player.step(3)
  expect([player.tick, heard(player)]).toEqual([3, [['answer', 1]]])
})

test.for([
  ['is ready', { advert: async () => true }],
  ['is missing', {}],
  ['rejects with what cannot be text', { advert: () => Promise.reject(Object.create(null)) }],
])('a service that %s costs a test no tick', async ([, services]) => {
  const player = await launch(myGame, { services })
  player.keyDown('KeyV')
  await player.step()
  expect(player.paused).toBe(false)
  await player.step()
  expect([player.tick, heard(player).length]).toEqual([2, 1])
})

test('the wait is part of a snapshot, and a seek ends it', async () => {
  const { player } = await suspended()
  const snapshot = player.snapshot()
  await player.seek(0)
  expect(player.paused).toBe(false)
  player.restore(snapshot)
  expect(player.paused).toBe(true)
})

test('a monkey that meets a service which never answers ends with the game paused', async () => {
  const serve = byHand()
  const { player } = await monkey(myGame, { ticks: 400, keys: ['KeyV'], services: { advert: serve } })
  expect([player.paused, serve.calls.length]).toEqual([true, 1])
  expect(player.tick).toBeLessThan(400)
})
