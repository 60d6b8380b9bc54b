import { button, component, game, OnClick, scene, system, Text, Transform } from 'kata2d'
import { isPresent, joinMatch, leaveMatch, match, matchOf, Room, setReady } from 'kata2d/net'
import { launch, replay } from 'kata2d/testing'
import { describe, expect, test } from 'vitest'
import { colorAt } from '../support/pixels.js'
import { faultsOf, fly, mash, menu, pad, Pilot, spawnPilots } from './games.js'

const roomOf = (player) => player.worldOf(player.scenes[0]).shared(Room)
const texts = ({ world }) => world.find([Text]).map((entity) => world.get(entity, Text).text)
const leadOf = (online, index) => online.players[index].worldOf('arena').tick - online.server.tick

describe('clocks', () => {
  test('keep each peer as far ahead as its own lag needs, and follow a change', async () => {
    const { online, players } = await fly({ network: { latencyMs: 20 } })
    online.setNetwork(1, { latencyMs: 150 })
    await online.step(120)
    expect(leadOf(online, 0)).toBeLessThanOrEqual(3)
    expect(leadOf(online, 1)).toBeGreaterThanOrEqual(5)
    expect(leadOf(online, 1)).toBeLessThanOrEqual(7)
    expect(Math.abs(roomOf(players[1]).pingMs - 300)).toBeLessThanOrEqual(70)
    online.setNetwork(1, { latencyMs: 20 })
    await online.step(150)
    expect(leadOf(online, 1)).toBeLessThanOrEqual(3)
  })

  test.each([
    [120, undefined, 0],
    [300, undefined, 3],
    [300, 0, 0],
  ])(
    'at %i ms, with a most of %s, hold input back by %i ticks',
    async (latencyMs, maxInputDelayTicks, delay) => {
      const { online, players, seen } = await fly({ network: { latencyMs }, rules: { maxInputDelayTicks } })
      await online.step(60)
      players[0].keyDown('ArrowRight')
      await online.step(10)
      expect(seen(0)[0].x).toBe(100 + 4 * (10 - delay))
      players[0].keyUp('ArrowRight')
      await online.step(10)
      await online.settle()
      expect(seen(1)[0].x).toBe(140)
    },
  )

  test('never wait for a player who is stalled, asleep or gone', async () => {
    const { online, worldOf } = await fly({ rules: { seats: 4 } })
    await online.step(30)
    online.stall(1, 8000)
    online.sleep(2, 200)
    online.drop(3, 8000)
    const before = [worldOf(0).tick, online.server.tick]
    await online.step(150)
    expect(online.server.tick - before[1]).toBe(150)
    expect(Math.abs(worldOf(0).tick - before[0] - 150)).toBeLessThanOrEqual(2)
    expect([0, 1, 2, 3].map((seat) => isPresent(worldOf(0), seat))).toEqual([true, false, false, false])
    await online.step(200)
    expect(await faultsOf(online)).toEqual([])
    expect([0, 1, 2, 3].every((seat) => isPresent(worldOf(0), seat))).toBe(true)
  })
})

test('a phone that slept for 30 s lets go of its keys, and catches up from a state with the commands that it missed', async () => {
  let ticks = 0
  const count = system('count', (world) => [ticks++, world.tick === 500 && world.command('half time')])
  const { online, players, seen } = await fly({ systems: [count], network: { latencyMs: 30 } })
  players[1].keyDown('ArrowRight')
  await online.step(5)
  online.sleep(1, 900)
  await online.step(900)
  expect(seen(0)[1].x).toBeLessThan(100 + 4 * 100)
  ticks = 0
  await online.step(10)
  expect(ticks).toBeLessThan(150)
  expect(leadOf(online, 1)).toBeGreaterThan(0)
  expect(await faultsOf(online)).toEqual([])
  expect(players.map(({ commands }) => commands)).toEqual([['half time'], ['half time']])
  expect(roomOf(players[1]).seat).toBe(1)
})

test('a reload takes over its seat before the server has noticed, and repeats no command', async () => {
  const greet = system('greet', (world) => world.tick === 10 && world.command('go'))
  const { online, players, seen } = await fly({ systems: [greet] })
  await mash(online, 60)
  const player = await online.reload(0)
  expect([roomOf(player).seat, roomOf(players[1]).players.map(({ name }) => name)]).toEqual([
    0,
    ['Player 1', 'Player 2'],
  ])
  await online.settle()
  const { shots } = seen(1)[0]
  await player.press('Space')
  expect(await faultsOf(online)).toEqual([])
  expect([seen(1)[0].shots, player.commands]).toEqual([shots + 1, []])
})

test('a page that comes in the middle of a match never shows how the match began', async () => {
  const { online, players } = await fly()
  players[0].keyDown('ArrowRight')
  await online.step(30)
  players[0].keyUp('ArrowRight')
  await online.step(60)
  const player = await online.reload(1)
  await online.step(10)
  const recording = player.recording()
  const again = await replay(online.game, recording)
  const seen = []
  for (let tick = 0; tick <= recording.ticks; tick++) {
    await again.seek(tick)
    const shot = await again.screenshot()
    seen.push(...[100, 220].filter((x) => colorAt(shot, x, 300) === 0xff0000))
  }
  expect([...new Set(seen)]).toEqual([220])
})

test('players join late and leave, and others watch, and the scene hears of it', async () => {
  const Log = component('Log', { lines: [] })
  const onMessage = (world, name, { seat }) =>
    (world.local(Log).lines = [...world.local(Log).lines, `${name} ${seat}`])
  const { online, players, worldOf, seen } = await fly({ players: 2, rules: { seats: 3 } }, { onMessage })
  await mash(online, 200)
  const watcher = await online.join({ watch: true })
  const late = await online.join({ name: 'Late' })
  const extra = await online.join()
  expect([watcher, late, extra].map((player) => [roomOf(player).seat, roomOf(player).status])).toEqual([
    [-1, 'playing'],
    [2, 'playing'],
    [-1, 'failed'],
  ])
  expect(texts(extra)).toContain('The room is full.')
  await watcher.press('Space')
  await late.press('ArrowRight', 5)
  players[0].worldOf('duel').go(menu)
  await online.step(20)
  await online.settle()
  expect(roomOf(players[0]).status).toBe('offline')
  expect(worldOf(2).local(Log).lines).toEqual(['join 2', 'leave 0'])
  expect([seen(2)[2], roomOf(late).watchers]).toEqual([{ seat: 2, x: 120, shots: 0, releases: 0 }, 1])
  expect([1, 2, 3].map((index) => online.hashOf(index))).toEqual(Array(3).fill(online.server.hash()))
})

test('nobody joins late where the match forbids it', async () => {
  const { online } = await fly({ players: 2, rules: { seats: 3, joinLate: false } })
  expect(roomOf(await online.join()).reason).toBe('The match has begun.')
})

test('a state that cannot be sent, because of a closure, is made up for by playing from the start', async () => {
  const setup = (world, params) => [
    spawnPilots(world, params),
    world.spawn(OnClick({ run: () => {} }), Text({ text: 'x' })),
  ]
  const { online } = await fly({}, { setup })
  await mash(online, 200)
  await online.reload(1)
  expect(await faultsOf(online)).toEqual([])
  expect(online.server.warnings).toEqual([expect.stringMatching(/play the whole match again.*OnClick\.run/s)])
})

test('twenty rematches in one room all agree, each with a seed of its own', async () => {
  const seeds = new Set()
  const results = scene('results', {
    setup(world, { luck }) {
      seeds.add(luck)
      world.spawn(button({ text: 'Again', x: 240, y: 400, onClick: () => setReady(world) }))
    },
  })
  const end = system('end', (world) => world.tick === 25 && world.go(results, { luck: world.random() }))
  const { online, players } = await fly({ systems: [end], network: { latencyMs: 60, jitterMs: 30 } })
  for (let round = 0; round < 20; round++) {
    await mash(online, 70, round)
    expect(await faultsOf(online)).toEqual([])
    expect(players.map(({ scenes }) => scenes)).toEqual([['results'], ['results']])
    for (const player of players) await player.tap('Again')
  }
  expect(seeds.size).toBe(20)
})

test('a peer whose state differs is mended, and the report names the tick, entity, component and field', async () => {
  const { online, players, worldOf } = await fly({ network: { latencyMs: 50 } })
  await online.step(20)
  worldOf(1).get(worldOf(1).find([Pilot])[1], Transform).y += 7
  await online.step(40)
  await online.settle()
  expect(players[1].warnings).toEqual([
    expect.stringMatching(
      /^Match 'duel' differed from the server's at the check of tick 30, and has been mended\. At tick \d+, Transform\.y of entity 2 \(.*Pilot.*\) in scene 'arena' is 347 here and 340 on the server\.$/,
    ),
  ])
  expect(players.map((player) => roomOf(player).mends)).toEqual([0, 1])
  expect(online.hashOf(1)).toBe(online.server.hash())
})

test.each([
  [{ version: 2 }, 'version'],
  [{ seats: 3 }, 'set of seats or actions'],
  [{ scene: scene('arena') }, 'set of systems or features'],
])('another build, with %j, is refused with the reason', async (change, part) => {
  const { online, duel } = await fly({ players: 2, rules: { seats: 4 } })
  const { scene: arena, seats } = duel.rules
  const other = match('duel', { scene: arena, actions: pad, seats, ...change })
  const player = await online.join({ game: game({ start: menu, width: 480, height: 800, use: [other] }) })
  expect(roomOf(player).reason).toContain(
    `another build of the game than the server's, with another ${part}.`,
  )
})

test('names are cut, and stay one line of text', async () => {
  const { online, players } = await fly({ players: 2, rules: { seats: 3 } })
  await online.join({ name: `\u202e<b>\n${'é'.repeat(5000)}` })
  await online.settle()
  expect(roomOf(players[0]).players[2].name).toBe(`<b> ${'é'.repeat(20)}`)
})

test('a game with no server says so in its lobby, and leads back', async () => {
  const duel = match('duel', { scene: scene('arena'), actions: pad, seats: 2 })
  const start = scene('start', {
    setup: (world) =>
      world.spawn(button({ text: 'Play', x: 240, y: 400, onClick: () => joinMatch(world, duel) })),
  })
  const player = await launch(game({ start, width: 480, height: 800, use: [duel] }), {
    services: { 'kata2d/net'() {} },
  })
  await player.tap('Play')
  expect([player.scenes, texts(player)]).toEqual([['lobby'], ['Connecting…', 'Leave']])
  await player.step(900)
  expect(texts(player)).toContain('Connecting…')
  await player.step(460)
  expect(texts(player)).toContain('The server did not answer.')
  await player.tap('Back')
  expect([player.scenes, matchOf(player.world)]).toEqual([['start'], undefined])
  expect(() => joinMatch(player.world, match('other', { scene: menu, actions: pad, seats: 2 }))).toThrow(
    /not in this game/,
  )
  expect(() => leaveMatch(player.world)).not.toThrow()
})

test.each([50, 200])(
  'a tap just after a sleep of %i ticks, while the match catches up, is not lost',
  async (ticks) => {
    const { online, players, seen } = await fly()
    online.sleep(0, ticks)
    await online.step(ticks)
    await players[0].press('Space')
    await online.step(60)
    await online.settle()
    expect(seen(1)[0].shots).toBe(1)
  },
)
