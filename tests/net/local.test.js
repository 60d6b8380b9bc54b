import {
  actionButton,
  actionMap,
  ask,
  Box,
  button,
  camera,
  CameraBounds,
  CameraTarget,
  component,
  flash,
  game,
  parallax,
  Parallax,
  resuming,
  saves,
  saveState,
  scene,
  screenEffects,
  ScreenFixed,
  service,
  shake,
  system,
  Transform,
} from 'kata2d'
import { isPresent, match, matchOf, Room } from 'kata2d/net'
import { checkDeterminism, launch, replay } from 'kata2d/testing'
import { describe, expect, test } from 'vitest'
import { GREEN, RED, WHITE } from '../support/games.js'
import { colorAt, extentOf } from '../support/pixels.js'
import { faultsOf, fly, mash, menu, pad, Pilot, spawnPilots } from './games.js'

describe('a match refuses', () => {
  const Score = component('Score', { best: 0 })
  test.each([
    [(world) => world.screen.width, /world\.screen differs from one device/],
    [(world) => world.input.held, /world\.input differs/],
    [(world) => world.languages, /world\.languages differs/],
    [(world) => world.shared(Score), /world\.shared\(Score\) differs/],
    [
      (world) => actionMap('other', { jump: [] }).held(world, 'jump'),
      /given the actions 'pad', and cannot read 'other'/,
    ],
    [(world) => pad.of(0).held(world, 'jump'), /no action 'jump'/],
    [(world) => world.spawn(actionButton({ action: 'fire' })), /local scene/],
    [(world) => ask(world, service('scores'), undefined, {}), /cannot ask the service 'scores'/],
    [(world) => world.push(menu), /cannot push/],
  ])('%s', async (run, message) => {
    await expect(fly({ systems: [system('pry', run)] })).rejects.toThrow(message)
  })

  test.each([
    [{ seats: 9 }, /2 to 8 as seats, not 9/],
    [{ minPlayers: 3 }, /1 to 2 as minPlayers/],
    [{ actions: {} }, /actionMap\(\)/],
    [{ scene: 'arena' }, /takes a scene/],
    [{ camera: 'local' }, /if it has a local scene/],
    [{ local: scene('hud') }, /menu: false/],
    [{ players: 2 }, /no option 'players'/],
  ])('the options %j', (options, message) => {
    expect(() => match('duel', { scene: menu, actions: pad, seats: 2, ...options })).toThrow(message)
  })

  test('a write from the local scene', async () => {
    const cheat = system('cheat', (world) => matchOf(world).world.each([Pilot], (pilot) => pilot.shots++))
    await expect(fly({ rules: { local: scene('hud', { systems: [cheat] }) } })).rejects.toThrow(
      /written to by a scene outside it/,
    )
  })
})

test('each device sees the match on its own screen, and that changes nothing in it', async () => {
  const setup = (world, params) => {
    spawnPilots(world, params)
    world.add(world.find([Pilot])[0], CameraTarget)
    world.spawn(CameraBounds({ left: 0, top: 0, right: 4000, bottom: 800 }))
    world.spawn(
      Transform({ x: 300, y: 100 }),
      Box({ width: 10, height: 10, color: WHITE }),
      Parallax({ rateX: 0 }),
    )
    world.spawn(ScreenFixed({ anchor: 'bottom-right' }), Box({ width: 20, height: 20, color: 0xff00ff }))
  }
  const settings = { scaling: 'expand', use: [camera, parallax] }
  const { online, players } = await fly({ settings, rules: { checkTicks: 1 } }, { setup })
  players[1].resize({ width: 900, height: 800 })
  await online.step(5)
  const [narrow, wide] = [await players[0].screenshot(), await players[1].screenshot()]
  expect([narrow.width, wide.width]).toEqual([480, 900])
  expect([narrow, wide].map((shot) => extentOf(shot, RED).x)).toEqual([90, 90])
  expect([narrow, wide].map((shot) => extentOf(shot, WHITE).x)).toEqual([295, 505])
  expect([narrow, wide].map((shot) => extentOf(shot, 0xff00ff).x)).toEqual([470, 890])
  await mash(online, 60)
  players[0].worldOf('arena').camera.x += 50
  expect(await faultsOf(online)).toEqual([])
})

test('a player who asks for less motion gets less of it, in the same match', async () => {
  const jolt = system('jolt', (world) => [
    shake(world, { strength: 20 }),
    world.tick === 5 && world.spawn(flash({ durationTicks: 500 })),
  ])
  const { online, players } = await fly({
    systems: [jolt],
    reducedMotion: true,
    settings: { use: [camera, screenEffects] },
  })
  await online.step(10)
  const shot = await players[0].screenshot()
  expect(colorAt(shot, 5, 5) & 255).toBeLessThan(70)
  expect(colorAt(shot, 5, 5) & 255).toBeGreaterThan(10)
  expect(players[0].worldOf('duel').camera.shakeX).toBe(0)
  expect(await faultsOf(online)).toEqual([])
})

test('the local scene has the controls, hears commands, follows its own player, and can be covered', async () => {
  const heard = []
  const pause = scene('pause')
  const follow = system('follow', (world) => {
    const { world: arena, seat, placeOf } = matchOf(world)
    Object.assign(world.camera, placeOf(arena.find([Pilot])[seat]))
  })
  const local = scene('hud', {
    systems: [follow],
    onCommand: (world, command) => heard.push([world.shared(Room).seat, command]),
    setup(world) {
      world.spawn(actionButton({ action: 'fire', label: 'Fire' }))
      world.spawn(ScreenFixed, button({ text: 'Menu', x: 100, y: 50, onClick: () => world.push(pause) }))
    },
  })
  const tell = system('tell', (world) => pad.of(1).pressed(world, 'fire') && world.command('fired'))
  const { online, players, seen } = await fly({ systems: [tell], rules: { local, camera: 'local' } })
  expect(players[0].scenes).toEqual(['duel', 'arena', 'hud'])
  await players[1].tap('Fire')
  expect(heard).toEqual([])
  await online.settle()
  expect(heard).toEqual([
    [0, 'fired'],
    [1, 'fired'],
  ])
  expect(colorAt(await players[0].screenshot(), 240, 400)).toBe(RED)
  expect(colorAt(await players[1].screenshot(), 240, 400)).toBe(GREEN)

  players[0].keyDown('ArrowRight')
  await players[0].tap('Menu')
  await online.settle()
  const { x } = seen(0)[0]
  await players[1].press('ArrowRight', 10)
  expect(await faultsOf(online)).toEqual([])
  expect(players[0].scenes.at(-1)).toBe('pause')
  expect([seen(0)[0].x, seen(0)[1].x > 130]).toEqual([x, true])
})

test('a result is saved once, on each device', async () => {
  const Record = component('Record', { wins: 0 })
  const results = scene('results', { setup: (world) => world.shared(Record).wins++ })
  const win = system('win', (world) => pad.of(0).pressed(world, 'fire') && world.go(results))
  const use = [saves('duel', { components: [Record] })]
  const { online, players } = await fly({ systems: [win], settings: { use } })
  await players[0].press('Space')
  await online.step(60)
  for (const { storage } of players)
    expect((await launch(online.game, { storage })).world.shared(Record).wins).toBe(1)
})

test('every seat is present in a scene that is not online', async () => {
  expect(isPresent((await launch(game({ start: menu, width: 10, height: 10 }))).world, 3)).toBe(true)
})

describe('a match is game state', () => {
  const network = { latencyMs: 100, jitterMs: 50, stallsPerMinute: 20, dropsPerMinute: 10 }

  test(`so a player's recording plays again with no server, mispredictions and all`, async () => {
    const { online, players } = await fly({ network })
    await mash(online, 200)
    const again = await replay(online.game, players[1].recording())
    expect(again.hash()).toBe(players[1].hash())
    expect((await again.screenshot()).png).toEqual((await players[1].screenshot()).png)
    await again.seek(90)
    await again.seek(3)
    await again.seek(players[1].tick)
    expect(again.hash()).toBe(players[1].hash())
    expect((await checkDeterminism(online.game, { recording: players[1].recording() })).scenes).toContain(
      'arena',
    )
  })

  test(`so the server's log of it is a recording too`, async () => {
    const results = scene('results')
    const end = system('end', (world) => world.tick === 120 && world.go(results))
    const { online, pilotsOf } = await fly({ network, systems: [end] })
    await mash(online, 100)
    await online.settle()
    const [tick, pilots] = [online.server.tick, pilotsOf(online.server.world)]
    await online.step(60)
    const recording = JSON.stringify(await online.recording())
    const watcher = await replay(online.game, recording)
    expect([watcher.scenes, watcher.warnings]).toEqual([['results'], []])
    await watcher.seek(tick + 1)
    expect([watcher.worldOf('arena').tick, pilotsOf(watcher.worldOf('arena'))]).toEqual([tick, pilots])
  })

  test('but a saved state opens outside it, since the server has moved on', async () => {
    const { online, players } = await fly({ settings: { use: [resuming()] } })
    await online.step(10)
    const resumed = await launch(online.game, { state: saveState(players[0].world) })
    await resumed.step()
    expect([resumed.scenes, resumed.world.shared(Room).status]).toEqual([['menu'], 'offline'])
  })
})

test("a test reads a player's room from whichever world is on top", async () => {
  const { players, worldOf } = await fly()
  expect(players[1].world).toBe(worldOf(1))
  expect(players[1].world.shared(Room)).toMatchObject({ status: 'playing', seat: 1 })
})
