import {
  Body,
  Box,
  children,
  Collider,
  component,
  despawn,
  Emitter,
  findPath,
  Gravity,
  navGrid,
  navigation,
  particles,
  particleStyle,
  physics,
  playMusic,
  progressBar,
  scene,
  sound,
  system,
  timeline,
  Trail,
  trails,
  Transform,
  tween,
  tweens,
  wait,
  widgets,
} from 'kata2d'
import { matchOf, Room } from 'kata2d/net'
import { RigidBody, rigidBodies } from 'kata2d/rigid'
import { describe, expect, test } from 'vitest'
import { RED } from '../support/games.js'
import { extentOf } from '../support/pixels.js'
import { sineUrl } from '../support/sounds.js'
import { faultsOf, fly, mash, pad, Pilot, Shot, spawnPilots } from './games.js'

const SLOW = { latencyMs: 150 }

/** Acts once seat 0 has held a key for some ticks. Another peer, which hears late that it was let go, wrongly predicts that. */
function afterHolding(ticks, act) {
  const Held = component('Held', { ticks: 0 })
  return system('after-holding', (world) => {
    const held = world.local(Held)
    held.ticks = pad.of(0).held(world, 'right') ? held.ticks + 1 : 0
    if (held.ticks === ticks) act(world)
  })
}

/** Has seat 0 let go just in time, and gives whether player 1 saw something meanwhile. */
async function nearMiss({ online, players }, seen) {
  let saw = false
  players[0].keyDown('ArrowRight')
  for (let tick = 0; tick < 40; tick++) {
    if (tick === 17) players[0].keyUp('ArrowRight')
    await online.step()
    saw ||= seen()
  }
  return saw
}

describe('what was mispredicted', () => {
  test('leaves no trace in handles, order, random numbers or the hash', async () => {
    const fire = afterHolding(20, (world) =>
      world.spawn(Transform({ y: 700 }), Shot({ speed: world.random() })),
    )
    const flight = await fly({ network: SLOW, systems: [fire] })
    const { online, players, worldOf } = flight
    expect(await nearMiss(flight, () => worldOf(1).find([Shot]).length > 0)).toBe(true)
    await players[1].press('Space')
    expect(await faultsOf(online)).toEqual([])
    expect(worldOf(1).find([Shot])).toEqual([3])
    expect(worldOf(1).get(3, Shot).speed).toBe(online.server.world.get(3, Shot).speed)
  })

  test('comes back whole, with its children, timelines and contacts', async () => {
    const Crate = component('Crate', { enters: 0 })
    const onEnter = (world, crate) => world.get(crate, Crate).enters++
    const setup = (world, params) => {
      spawnPilots(world, params)
      world.spawn(Transform, Collider({ width: 500, height: 500 }), Body({ kinematic: true }))
      const crate = world.spawn(
        Crate,
        Collider({ width: 10, height: 10, trigger: true, onEnter }),
        children([Box]),
      )
      timeline(world, [tween(crate, Transform({ x: 100 }), { durationTicks: 1000 })], { owner: crate })
    }
    const smash = afterHolding(20, (world) => world.despawn(world.find([Crate])[0]))
    const flight = await fly(
      { network: SLOW, systems: [smash], settings: { use: [physics, tweens] } },
      { setup },
    )
    const { online, worldOf } = flight
    expect(await nearMiss(flight, () => !worldOf(1).find([Crate]).length)).toBe(true)
    expect(await faultsOf(online)).toEqual([])
    const [crate] = worldOf(1).find([Crate])
    expect([worldOf(1).children(crate).length, worldOf(1).get(crate, Crate).enters]).toEqual([1, 1])
    expect(worldOf(1).get(crate, Transform).x).toBeCloseTo(online.server.tick / 10, 0)
  })

  test('is never a result or a command', async () => {
    const results = scene('results')
    const win = afterHolding(20, (world) => {
      world.command('won')
      world.go(results, { winner: 0 })
    })
    const flight = await fly({ network: SLOW, systems: [win] })
    const { online, players, worldOf } = flight
    let last
    const frozen = () => last === (last = worldOf(1).tick)
    expect(await nearMiss(flight, frozen)).toBe(true)
    expect(players.map(({ scenes, commands }) => [scenes.at(-1), commands])).toEqual([
      ['arena', []],
      ['arena', []],
    ])

    await players[0].press('ArrowRight', 30)
    expect(await faultsOf(online)).toEqual([])
    expect(players.map(({ scenes, commands }) => [scenes, commands])).toEqual([
      [['results'], ['won']],
      [['results'], ['won']],
    ])
    expect([online.server.over, online.server.result]).toEqual([true, { winner: 0 }])
  })
})

test('no difference is reported with no input delay, 300 ms, a hash in each tick, and every input mispredicted', async () => {
  const { online } = await fly({
    network: { latencyMs: 300 },
    rules: { maxInputDelayTicks: 0, checkTicks: 1 },
  })
  await mash(online, 150, 1, 1)
  expect(await faultsOf(online)).toEqual([])
})

test('every press and release counts once, however late it comes', async () => {
  const { online, players, seen } = await fly()
  online.stall(0, 700)
  await players[0].press('Space')
  await online.step(40)
  players[0].keyDown('Space')
  players[0].keyUp('Space')
  await online.step(10)
  await players[0].press('Space', 3)
  expect(await faultsOf(online)).toEqual([])
  expect(seen(1)[0]).toMatchObject({ shots: 3, releases: 3 })
})

test('a stick reaches the match in steps of a sixty-fourth', async () => {
  const { online, players, seen } = await fly()
  players[1].axis('LeftStickX', 0.7)
  await online.step(20)
  await online.settle()
  const before = seen(0)[1].x
  const from = online.server.tick
  await online.step(10)
  await online.settle()
  const pace = (seen(0)[1].x - before) / (online.server.tick - from) / 4
  expect(pace * 64).toBe(Math.round(pace * 64))
  expect(pace).toBeCloseTo(pad.value(players[1].worldOf('duel'), 'right'), 1)
})

test('a sound plays once, at once for the player who made it, through rollbacks and stalls', async () => {
  const { online, players, pilotsOf } = await fly({
    bang: sound(sineUrl()),
    network: { latencyMs: 100, jitterMs: 80 },
  })
  players[0].keyDown('Space')
  await online.step()
  expect(players.map(({ sounds }) => sounds.length)).toEqual([1, 0])
  await mash(online, 200)
  await online.settle()
  await online.step(30)
  online.stall(0, 600)
  players[0].keyUp('Space')
  await online.step()
  await players[0].press('Space')
  await online.step(60)
  await online.settle()
  const shots = pilotsOf(online.server.world).reduce((sum, pilot) => sum + pilot.shots, 0)
  expect(shots).toBeGreaterThan(5)
  expect(players.map(({ sounds }) => sounds.length)).toEqual([shots, shots])
})

test('the music that a match starts is heard once on each device', async () => {
  const tune = sound(sineUrl())
  const setup = (world, params) => [spawnPilots(world, params), playMusic(world, tune)]
  const { online, players } = await fly({}, { assets: [tune], setup })
  await mash(online, 60)
  expect(players.map(({ sounds, playing }) => [sounds.length, playing.length])).toEqual([
    [1, 1],
    [1, 1],
  ])
})

test('a correction is smoothed in the picture, which goes on gliding, and not in the match', async () => {
  const { online, players, worldOf, seen } = await fly({ network: SLOW })
  const drawnAt = async (blend) => extentOf(await players[1].screenshot({ blend }), RED).x
  const [pilot] = worldOf(1).find([Pilot])
  players[0].keyDown('ArrowRight')
  const [truths, shown] = [[], []]
  for (let tick = 0; tick < 30; tick++) {
    await online.step()
    truths.push(seen(1)[0].x)
    shown.push(await drawnAt(0.5), await drawnAt(1))
    expect(shown.at(-1) + 10).toBeCloseTo(matchOf(players[1].worldOf('duel')).placeOf(pilot).x, -0.5)
  }
  const steps = (places) => places.slice(1).map((place, at) => place - places[at])
  expect(Math.max(...steps(truths))).toBeGreaterThan(36)
  expect(Math.max(...steps(shown))).toBeLessThan(10)
  expect(Math.min(...steps(shown))).toBeGreaterThanOrEqual(0)
  expect(shown.at(-1) + 10).toBeCloseTo(truths.at(-1), -0.5)
  expect(await faultsOf(online)).toEqual([])
})

test('physics, tweens, navigation, particles and widgets all play in a match', async () => {
  const style = particleStyle({ speed: 80, lifeTicks: 10 })
  const Grid = component('Grid', { entity: 0, cost: 0 })
  const setup = (world, params) => {
    spawnPilots(world, params)
    world.local(Gravity).y = 900
    world.local(Grid).entity = world.spawn(
      navGrid({ width: 30, height: 30, blocked: (x, y) => x === 10 && y > 2 }),
    )
    world.spawn(Transform({ x: 240, y: 500 }), Collider({ width: 4000, height: 40 }))
    world.spawn(progressBar({ x: 100, y: 20, value: 0.5 }))
    for (const pilot of world.find([Pilot])) world.add(pilot, Body, Collider, Emitter({ style, perTick: 1 }))
  }
  const act = system('act', (world) => {
    world.each([Transform, Body, Pilot], ({ x, y }, body, { seat }) => {
      if (!pad.of(seat).pressed(world, 'fire')) return
      body.velocityY = -400
      const puff = world.spawn(Transform({ x, y }), Box)
      timeline(world, [tween(puff, Box({ alpha: 0 })), wait(3), despawn(puff)])
      const to = { x: Math.floor(world.random() * 9) + 15, y: 20 }
      world.local(Grid).cost += findPath(world, world.local(Grid).entity, { x: 1, y: 9 }, to).cost
    })
  })
  const use = [physics, tweens, navigation, particles, widgets]
  const { online, players } = await fly(
    { systems: [act], settings: { use }, rules: { checkTicks: 1 } },
    { setup },
  )
  await mash(online, 150)
  await online.reload(1)
  await mash(online, 60)
  expect(await faultsOf(online)).toEqual([])
  expect(online.server.warnings).toEqual([])
  expect(players[1].worldOf('arena').local(Grid).cost).toBeGreaterThan(100)
  expect(players[1].worldOf('duel').shared(Room).mends).toBe(0)
})

test('rigid bodies play in a match, and a late joiner agrees with them', async () => {
  const setup = (world, params) => {
    spawnPilots(world, params)
    world.local(Gravity).y = 900
    world.spawn(Transform({ x: 240, y: 500 }), Collider({ width: 4000, height: 40 }))
    for (let box = 0; box < 12; box++)
      world.spawn(
        Transform({ x: 130 + (box % 3) * 21, y: 400 + (box >> 2) * 25 }),
        Collider({ width: 20, height: 20 }),
        RigidBody,
      )
    for (const pilot of world.find([Pilot])) world.add(pilot, RigidBody, Collider)
  }
  const jump = system('jump', (world) =>
    world.each(
      [RigidBody, Pilot],
      (body, { seat }) => pad.of(seat).pressed(world, 'fire') && (body.velocityY = -400),
    ),
  )
  const options = {
    systems: [jump],
    settings: { use: [rigidBodies] },
    players: 2,
    rules: { checkTicks: 1, seats: 3 },
  }
  const { online } = await fly(options, { setup })
  await mash(online, 150)
  await online.join()
  await mash(online, 90)
  expect([await faultsOf(online), online.server.warnings]).toEqual([[], []])
})

test('a teleport is seen by its own tick alone, however many ticks a peer plays at once', async () => {
  const blink = system('blink', (world) => {
    world.each([Transform, Pilot], (transform, _, pilot) => {
      if (!world.has(pilot, Trail)) world.add(pilot, Trail({ lengthTicks: 40 }))
      transform.y += world.tick % 7 ? 3 : -18
      if (world.tick % 7 === 0) world.teleport(pilot)
    })
  })
  const { online } = await fly({ systems: [blink], settings: { use: [trails] }, rules: { checkTicks: 5 } })
  await mash(online, 90)
  expect(await faultsOf(online)).toEqual([])
})
