import * as fc from 'fast-check'
import {
  AnimationFrames,
  Box,
  button,
  component,
  OnClick,
  Parent,
  scene,
  sin,
  Sprite,
  system,
  Text,
  Transform,
} from 'kata2d'
import { describe, expect, test } from 'vitest'
import { BLUE, GREEN, oneScene, play, range, RED, strip } from '../support/games.js'

const Life = component('Life', { ticks: 0 })
const Score = component('Score', { points: 0, log: [] })
const [art, lateArt] = [strip([RED, GREEN, BLUE]), strip([BLUE, RED])]

const churn = system('churn', (world) => {
  for (const _ of range(Math.floor(world.random() * 6))) {
    const [parent] = world.random() < 0.3 ? world.find([Life]) : []
    world.spawn(
      Transform({ x: world.random() * 200, y: 60 + world.random() * 140 }),
      Life({ ticks: 1 + Math.floor(world.random() * 8) }),
      Sprite({ sheet: art }),
      AnimationFrames({ ticksPerFrame: 0.7, onFinish: () => world.shared(Score).points++ }),
      OnClick({ run: (_world, entity) => world.despawn(entity) }),
      parent && Parent({ entity: parent }),
    )
  }
  world.each([Transform, Life], (transform, life, entity) => {
    transform.x += sin(world.tick) + world.input.held.length + world.input.touches.length
    if (!life.ticks--) world.despawn(entity)
  })
  world.camera.x += world.input.pressed.length
  if (world.input.pressed.includes('KeyP') && world.onTop) world.push(overlay)
  if (world.input.pressed.includes('KeyG')) world.go(arena, { round: world.tick })
})

const arena = scene('arena', {
  assets: [art],
  systems: [churn],
  setup(world, { round } = { round: 0 }) {
    world.local(Score).points = round
    world.spawn(button({ x: 50, y: 30, width: 100, height: 60, onClick: () => world.push(overlay) }))
    world.spawn(button({ x: 150, y: 30, width: 100, height: 60, onClick: () => world.go(arena) }))
  },
  onLeave: (world) => (world.shared(Score).log = [...world.shared(Score).log, world.tick]),
})

const overlay = scene('overlay', {
  assets: [lateArt],
  systems: [churn],
  setup: (world) =>
    world.spawn(button({ x: 100, y: 50, width: 200, height: 100, onClick: () => world.pop() })),
})

const point = fc.record({
  x: fc.constantFrom(30, 90, 160),
  y: fc.constantFrom(20, 50, 150),
  pointer: fc.nat(1),
})
const call = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(fc.constantFrom('down', 'up', 'move'), point) },
  {
    weight: 2,
    arbitrary: fc.tuple(fc.constantFrom('keyDown', 'keyUp'), fc.constantFrom('KeyA', 'KeyP', 'KeyG')),
  },
  fc.constantFrom(
    ['activate'],
    ['deactivate'],
    ['cancel'],
    ['resize', { width: 300, height: 200, insets: [9, 0, 0, 0] }],
  ),
)
const script = fc.array(fc.array(call, { maxLength: 3 }), { minLength: 30, maxLength: 30 })

async function tick(player, calls = []) {
  for (const [method, argument] of calls) player[method](argument)
  await player.step()
}

/** The first tick at which a run that keeps going back differs from a straight one, or -1. */
async function firstDivergence(start, ticks, options, ahead = 3) {
  const straight = await play(start, {}, options)
  const rolling = await play(start, {}, options)
  for (const [index, calls] of ticks.entries()) {
    const snapshot = rolling.snapshot()
    // A future with other input, as a wrong prediction would have.
    for (const step of range(ahead)) await tick(rolling, ticks.at(index - step - 5))
    rolling.restore(snapshot)
    if (rolling.hash() !== straight.hash()) return index
    await tick(straight, calls)
    await tick(rolling, calls)
    if (rolling.hash() !== straight.hash()) return index
  }
  return -1
}

test.each([0, 4])(
  'rolling back on every tick matches a straight run, with loads of %i ticks',
  async (loadTicks) => {
    const property = fc.asyncProperty(script, fc.nat(), async (ticks, seed) => {
      expect(await firstDivergence(arena, ticks, { seed, loadTicks })).toBe(-1)
    })
    await fc.assert(property, { seed: 2, numRuns: 20, endOnFailure: true })
  },
)

test('rolling back catches a game that keeps state in a closure', async () => {
  const unstable = scene('unstable', {
    setup(world) {
      let clicks = 0
      world.spawn(Box, OnClick({ run: () => (world.shared(Score).points = ++clicks) }))
    },
  })
  const click = ['down', 'up'].map((method) => [method, { x: 5, y: 5 }])
  expect(await firstDivergence(unstable, [[], [], click, click], {})).toBeGreaterThan(-1)
})

test('a restore brings back a scene that was left, in the same world, and can go forward again', async () => {
  const player = await play(arena)
  await player.step(10)
  const { world } = player
  const [entities, early, earlyHash] = [world.find([]), player.snapshot(), player.hash()]
  world.go(overlay)
  await player.step(10)
  const [late, lateHash] = [player.snapshot(), player.hash()]
  player.restore(early)
  expect(player.world).toBe(world)
  expect([world.find([]), player.hash(), early.tick]).toEqual([entities, earlyHash, 10])
  player.restore(late)
  expect([player.scenes, player.hash()]).toEqual([['overlay'], lateHash])
})

test('a restore drops queued input', async () => {
  const { player, world } = await oneScene()
  const snapshot = player.snapshot()
  player.keyDown('KeyA')
  player.restore(snapshot)
  await player.step()
  expect(world.input.held).toEqual([])
})

describe('the hash', () => {
  const Data = component('Data', { value: null })
  const changes = {
    nothing() {},
    'the last bit of a number': (world, a) => (world.get(a, Transform).x = 1 + Number.EPSILON),
    'which entity has a value': (world, a, b) => (world.add(a, Transform), world.add(b, Transform({ x: 1 }))),
    'which field has a value': (world, a) => world.add(a, Transform({ y: 1 })),
    'a string': (world, a) => (world.get(a, Text).text = 'x'),
    'a nested value': (world, a) => world.add(a, Data({ value: { list: [1, [2]] } })),
    'its nesting': (world, a) => world.add(a, Data({ value: { list: [[1], 2] } })),
    'a component at its defaults': (world, a) => world.add(a, Data),
    'a despawn': (world, _, b) => world.despawn(b),
    'the next handle': (world) => world.despawn(world.spawn()),
    random: (world) => world.random(),
    shared: (world) => world.shared(Score).points++,
    local: (world) => world.local(Score).points++,
    camera: (world) => world.camera.zoom++,
    'a waiting scene change': (world) => world.go(arena, { round: 1 }),
    'its parameters': (world) => world.go(arena, { round: 2 }),
  }

  test('tells every one of these states from every other', async () => {
    const hashes = new Map()
    for (const [name, change] of Object.entries(changes)) {
      const { player, world } = await oneScene()
      change(world, world.spawn(Transform({ x: 1 }), Text), world.spawn(Transform))
      hashes.set(player.hash(), name)
    }
    expect([...hashes.values()]).toEqual(Object.keys(changes))
  })

  test('covers time, keys and fingers', async () => {
    const hashes = new Set()
    for (const calls of [[], [['keyDown', 'KeyA']], [['down', { x: 1, y: 1 }]], [['down', { x: 2, y: 1 }]]]) {
      const { player } = await oneScene()
      hashes.add(player.hash())
      await tick(player, calls)
      hashes.add(player.hash())
    }
    expect(hashes.size).toBe(5)
  })

  test('leaves out URLs and handler code, but not which asset is shown', async () => {
    const hashOf = async (assets, shown, run) => {
      const { player, world } = await oneScene({ assets })
      world.spawn(Sprite({ sheet: assets[shown] }), OnClick({ run }))
      return player.hash()
    }
    const hash = await hashOf([art, lateArt], 0, () => 1)
    expect(await hashOf([strip([GREEN]), strip([RED])], 0, () => 2)).toBe(hash)
    expect(await hashOf([art, lateArt], 1, () => 1)).not.toBe(hash)
  })

  test('is not changed by looking at the game', async () => {
    const [left, watched] = [await play(arena), await play(arena)]
    for (const _ of range(15)) {
      const { world } = watched
      world.each([Data, Life], () => {})
      world.columns([Transform], (columns) => ({ ...columns }))
      void [
        world.shared(Data).value,
        world.local(Life).ticks,
        watched.controls,
        watched.snapshot(),
        watched.hash(),
      ]
      await watched.screenshot()
      await Promise.all([left.step(), watched.step()])
    }
    expect(watched.hash()).toBe(left.hash())
  })
})

test('input that was queued before a snapshot is played after a restore too', async () => {
  const { player, world } = await oneScene()
  player.keyDown('KeyA')
  const snapshot = player.snapshot()
  player.keyDown('KeyB')
  await player.step()
  player.restore(snapshot)
  await player.step()
  expect(world.input.held).toEqual(['KeyA'])
})
