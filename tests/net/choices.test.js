import { button, component, game, scene, system } from 'kata2d'
import { choiceOf, choose, playLocally } from 'kata2d/net'
import { launch, replay } from 'kata2d/testing'
import { expect, test } from 'vitest'
import { readMessage } from '../../systems/net/referee/member.js'
import { range } from '../support/games.js'
import { faultsOf, fly } from './games.js'

const Heard = component('Heard', { bySeat: [[], []] })

const listen = system('listen', (world) => {
  const heard = world.local(Heard)
  for (const seat of [0, 1]) {
    const choice = choiceOf(world, seat)
    if (choice !== undefined) heard.bySeat = heard.bySeat.with(seat, [...heard.bySeat[seat], choice])
  }
})

const hand = scene('hand', {
  menu: false,
  setup: (world) =>
    void world.spawn(button({ text: 'Card', x: 240, y: 700, onClick: () => choose(world, 37) })),
})

const deal = (options) => fly({ systems: [listen], rules: { local: hand }, ...options })

test('a choice shows at once, and reaches everyone once', async () => {
  const { online, players, worldOf } = await deal()
  await online.step(30)
  await players[1].tap('Card')
  await online.step()
  expect(worldOf(1).local(Heard).bySeat).toEqual([[], [37]])
  expect(online.server.world.local(Heard).bySeat).toEqual([[], []])
  expect(await faultsOf(online)).toEqual([])
  expect(worldOf(0).local(Heard).bySeat).toEqual([[], [37]])
})

test('choices keep their order through bursts, keys, jitter and stalls', async () => {
  const { online, players } = await deal({ network: { latencyMs: 150, jitterMs: 120 } })
  const sent = [[], []]
  for (const turn of range(40)) {
    const seat = turn % 3 ? 0 : 1
    for (const choice of turn % 4 ? [turn] : [0, 0, 999_999_999]) {
      choose(players[seat].world, choice)
      sent[seat].push(choice)
    }
    if (turn % 13 === 5) online.stall(seat, 900)
    await players[seat].press('Space')
  }
  await online.step(90)
  expect(await faultsOf(online)).toEqual([])
  expect(online.server.world.local(Heard).bySeat).toEqual(sent)
  const watched = await replay(online.game, await online.recording())
  expect(watched.worldOf('arena').local(Heard).bySeat).toEqual(sent)
})

test('on one device, a choice is of the seat that it names', async () => {
  const { duel } = await deal()
  const start = scene('menu', { setup: (world) => playLocally(world, duel) })
  const player = await launch(game({ start, width: 480, height: 800, use: [duel] }))
  await player.step(2)
  for (const [choice, seat] of [
    [5, 1],
    [6, 1],
    [7, 0],
  ])
    choose(player.world, choice, { seat })
  await player.step(4)
  expect(player.worldOf('arena').local(Heard).bySeat).toEqual([[7], [5, 6]])
})

test('a wrong choice is refused by the game, and by the server', async () => {
  const { players, worldOf } = await deal()
  expect(() => choose(players[0].world, 1, { seat: 1 })).toThrow('not played on this device')
  expect(() => choose(worldOf(0), 1)).toThrow('from its local scene')
  const read = (choice) => readMessage(JSON.stringify(['input', 1, 1, [0], choice]), 1)
  expect(read(3)).toBeDefined()
  for (const choice of [-1, 0.5, 1e9, '3', null]) {
    expect(() => choose(players[0].world, choice)).toThrow('a whole number from 0')
    expect(read(choice)).toBeUndefined()
  }
})
