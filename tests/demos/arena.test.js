import { bounds, Text, Transform } from 'kata2d'
import { isPresent, Room } from 'kata2d/net'
import { launch, launchMatch, replay } from 'kata2d/testing'
import { expect, test } from 'vitest'
import { brawl } from '../../demo/arena/brawl.js'
import { holdsFor, SLABS } from '../../demo/arena/floe.js'
import game, { brrrawl } from '../../demo/arena/game.js'
import { Chip, MenuButton, Signal } from '../../demo/arena/hud.js'
import { Snowball } from '../../demo/arena/penguins.js'
import { Bout, COUNTDOWN_TICKS, MIDDLE, Penguin, WINS_NEEDED } from '../../demo/arena/state.js'

const texts = ({ world }) => world.find([Text]).map((entity) => world.get(entity, Text).text)
const roomOf = (player) => player.worldOf(player.scenes[0]).shared(Room)
const birdsOf = (world) =>
  world.find([Penguin]).map((each) => ({ ...world.get(each, Penguin), ...world.get(each, Transform) }))

async function follow(...labels) {
  const player = await launch(game)
  for (const label of labels) {
    await player.tap(label)
    await player.step(10)
  }
  return player
}

test('a place is on the slab that is nearest to it', () => {
  const bout = { clock: 0, sinksAt: SLABS.map((_, index) => index + 1) }
  for (const [index, { x, y }] of SLABS.entries())
    for (let angle = 0; angle < 6.28; angle += 0.3)
      expect(holdsFor(bout, MIDDLE + x + Math.cos(angle) * 22, MIDDLE + y + Math.sin(angle) * 22)).toBe(
        index + 1,
      )
  expect(holdsFor(bout, MIDDLE + 210, MIDDLE)).toBe(0)
})

test('bots finish a match on one device, which replays, and has a rematch', async () => {
  const player = await follow('Play on this device', '1 player')
  const { wins } = await (async () => {
    let last
    while (player.scenes.includes('brawl')) {
      last = { ...player.worldOf(brawl).local(Bout) }
      expect(last.round).toBeLessThan(15)
      await player.step(30)
    }
    return last
  })()
  expect(player.scenes).toEqual(['results'])
  expect(Math.max(...wins)).toBe(WINS_NEEDED)
  expect(texts(player).join()).toContain(' wins!')
  expect((await replay(game, player.recording())).hash()).toBe(player.hash())
  await player.step(10)
  await player.tap('Rematch')
  await player.step(10)
  expect(player.worldOf(brawl).local(Bout)).toMatchObject({ round: 1, wins: [0, 0, 0, 0] })
  expect(player.warnings).toEqual([])
})

test('two players share a keyboard and the screen, and one who falls in throws snowballs', async () => {
  const player = await follow('Play on this device', '2 players')
  const world = player.worldOf(brawl)
  await player.step(COUNTDOWN_TICKS)
  const before = birdsOf(world)
  player.keyDown('KeyS')
  await player.tap("Player 2's dash")
  await player.step(2)
  expect(birdsOf(world).map(({ dashing }) => dashing > 0)).toEqual([false, true, false, false])
  expect(birdsOf(world)[0].y).toBeGreaterThan(before[0].y)
  await player.step(40)
  expect(birdsOf(world)[0].dry).toBe(false)
  player.keyDown('Space')
  for (let tick = 0; tick < 70 && !world.find([Snowball]).length; tick++) await player.step()
  expect(world.get(world.find([Snowball])[0], Snowball).seat).toBe(0)
})

test('with no server, the lobby says why, and offers a game on this device', async () => {
  const player = await follow('Play online', 'Quick match')
  await expect.poll(async () => (await player.step(), roomOf(player).status)).toBe('failed')
  await player.step(10)
  expect(texts(player).join()).toContain(roomOf(player).reason)
  await player.tap('Play on this device')
  await player.step(10)
  expect(player.scenes).toEqual(['sofa'])
})

test('Watch asks the server for no seat, in any public room or in the one that is typed', async () => {
  for (const room of ['', 'ABCD']) {
    const requests = []
    const player = await launch(game, {
      services: { 'kata2d/net': (request) => void requests.push(request) },
    })
    await player.tap('Play online')
    await player.step(10)
    await player.type(player.controls.findLast(({ role }) => role === 'textbox').label, room)
    await player.tap('Watch')
    await player.step(10)
    expect(player.scenes).toEqual(['lobby'])
    expect(requests).toMatchObject([{ type: 'join', hello: { watch: true, private: false, room } }])
  }
})

test('a watcher has no controls, and no screen puts the ping or the menu over the scores', async () => {
  const online = await launchMatch(game, brrrawl, { players: 1 })
  const watcher = await online.join({ watch: true })
  await online.step(COUNTDOWN_TICKS + 20)
  expect(texts(watcher)).toContain('Watching')
  expect(watcher.controls.filter(({ operable }) => operable).map(({ label }) => label)).toEqual(['Menu'])

  const meet = (a, b) =>
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
  for (const [width, height] of [
    [480, 480],
    [640, 480],
    [480, 640],
    [480, 690],
    [480, 1040],
    [720, 480],
    [1040, 480],
  ]) {
    watcher.resize({ width, height })
    await online.step(2)
    const { world } = watcher
    const boxesOf = (component) => world.find([component]).map((each) => bounds(world, each))
    const covered = boxesOf(Chip).filter((chip) =>
      [Signal, MenuButton].flatMap(boxesOf).some((box) => meet(box, chip)),
    )
    expect(covered, `${width} by ${height}`).toEqual([])
  }
})

test('an online match agrees through lag, a reload and a late join, and replays', async () => {
  const online = await launchMatch(game, brrrawl, {
    players: 2,
    seed: 3,
    network: { latencyMs: 90, jitterMs: 30 },
  })
  const play = async (turns) => {
    for (let turn = 0; turn < turns; turn++) {
      for (const [index, player] of online.players.entries()) {
        player.axis('LeftStickX', Math.sin(turn + index * 2))
        player[(turn + index) % 5 ? 'keyUp' : 'keyDown']('Space')
      }
      await online.step(6)
    }
  }
  await play(20)
  const first = online.players[1]
  await online.reload(1)
  await play(8)
  await online.join({ name: 'Late' })
  online.drop(0, 500)
  await play(14)
  await online.settle()
  const { server, players } = online
  expect([0, 1, 2, 3].map((seat) => isPresent(server.world, seat))).toEqual([true, true, true, false])
  expect(players.map((_, index) => online.hashOf(index))).toEqual(Array(3).fill(server.hash()))
  expect(players.map((player) => roomOf(player).mends)).toEqual([0, 0, 0])
  expect([server, first, ...players].flatMap(({ warnings }) => warnings)).toEqual([])
  const watched = await replay(game, await online.recording())
  expect(birdsOf(watched.worldOf(brawl))).toEqual(birdsOf(server.world))
})

test('an online match ends in its results, and the room has a rematch', async () => {
  const online = await launchMatch(game, brrrawl, { players: 1, seed: 4 })
  const [player] = online.players
  while (!online.server.over) await online.step(30)
  await online.settle()
  expect(player.scenes).toEqual(['results'])
  expect(online.server.result.wins[online.server.result.winner]).toBe(WINS_NEEDED)
  await player.tap('Rematch')
  await online.step(50)
  expect([player.scenes.at(-1), online.server.over]).toEqual(['hud', false])
})
