import { Box, component, feature, OnClick, scene, system } from 'kata2d'
import { expect, test } from 'vitest'
import { Clock } from '../../src/browser/clock.js'
import { MAX_CATCH_UP_TICKS, MAX_POINTERS } from '../../src/limits.js'
import { oneScene, range, watcher } from '../support/games.js'

const types = ({ input }) => input.events.map(({ type }) => type)

test('a press and release between two ticks are both seen, in order, once', async () => {
  const { seen, systems } = watcher((world) => [
    types(world),
    world.input.pressed,
    world.input.released,
    world.input.held,
  ])
  const { player } = await oneScene({ systems })
  player.keyDown('Space')
  player.down({ x: 1, y: 1 })
  player.up({ x: 1, y: 1 })
  player.keyUp('Space')
  await player.step(2)
  expect(seen).toEqual([
    [['keydown', 'down', 'up', 'keyup'], ['Space'], ['Space'], []],
    [[], [], [], []],
  ])
})

test('a key’s own repeats are not presses', async () => {
  const { player, world } = await oneScene()
  for (const _ of range(2)) {
    player.keyDown('KeyA')
    await player.step()
  }
  expect(world.input).toMatchObject({ pressed: [], held: ['KeyA'] })
})

test('a key released during a pause is not held afterwards', async () => {
  const { player, world } = await oneScene()
  player.keyDown('ArrowRight')
  world.push(scene('pause'))
  await player.step()
  expect(world.input.held).toEqual(['ArrowRight'])
  player.keyUp('ArrowRight')
  world.pop()
  await player.step(2)
  expect([player.scenes, world.input.held]).toEqual([['main'], []])
})

test('leaving the app lets go of every key and finger', async () => {
  const { player, world } = await oneScene()
  player.keyDown('ArrowRight')
  player.down({ x: 1, y: 1 })
  await player.step()
  player.deactivate()
  await player.step()
  expect(world.input).toMatchObject({ held: [], released: ['ArrowRight'], touches: [] })
  expect(types(world)).toEqual(['keyup', 'cancel'])
})

test('a finger that a target took reaches neither the events nor the touches', async () => {
  const { player, world } = await oneScene()
  world.spawn(Box, OnClick)
  player.down({ x: 1, y: 1 })
  player.down({ x: 150, y: 150, pointer: 1 })
  player.move({ x: 160, y: 150, pointer: 1 })
  await player.step()
  expect(types(world)).toEqual(['down', 'move'])
  expect(world.input.touches).toEqual([{ pointer: 1, x: 160, y: 150, start: { x: 150, y: 150 } }])
})

test('a finger whose end was lost is cancelled, a stray end is dropped, and extra fingers are ignored', async () => {
  const { player, world } = await oneScene()
  for (const method of ['up', 'down', 'down']) player[method]({ x: 1, y: 1 })
  await player.step()
  expect(types(world)).toEqual(['down', 'cancel', 'down'])
  for (const pointer of range(MAX_POINTERS + 4)) player.down({ x: 1, y: 1, pointer })
  await player.step()
  expect(world.input.touches).toHaveLength(MAX_POINTERS)
})

test.each([10, 60, 120, 144])(
  'at %i frames a second, 10 seconds are 300 ticks that see each of 100 presses once',
  async (fps) => {
    const { seen, systems } = watcher((world) => world.input.pressed)
    const { player } = await oneScene({ systems })
    const clock = new Clock(30)
    let sent = 0
    for (const frame of range(fps * 10 + 1)) {
      const nowMs = (frame * 1000) / fps
      for (; sent < 100 && sent * 97 <= nowMs; sent++) {
        player.keyDown('Space')
        player.keyUp('Space')
      }
      await player.step(clock.advance(nowMs))
    }
    expect([seen.length, seen.flat().length]).toEqual([300, 100])
  },
)

test.each([7, 45, 144])('at %i frames a second, every reader sees each event once', async (fps) => {
  const readers = range(3).map(() => watcher((world) => world.input.events.map(({ code }) => code)))
  const [early, middle, late] = readers.map(({ systems }) => systems)
  const use = [feature('readers', { afterInput: early, beforeRender: late })]
  const { player } = await oneScene({ systems: middle }, { use })
  const clock = new Clock(30)
  const sent = range(fps).map((frame) => `Key${frame}`)
  for (const [frame, code] of sent.entries()) {
    player.keyDown(code)
    await player.step(clock.advance((frame * 1000) / fps))
  }
  await player.step(2)
  for (const { seen } of readers) expect(seen.flat()).toEqual(sent)
})

test('the state at tick 600 is the same at any display rate', async () => {
  const Walk = component('Walk', { x: 0 })
  const walk = system(
    'walk',
    (world) => (world.camera.x += ((world.local(Walk).x += world.random()) - world.camera.x) / 8),
  )
  const hashes = new Set()
  for (const fps of [30, 60, 144]) {
    const { player, world } = await oneScene({ systems: [walk] })
    const clock = new Clock(30)
    for (const frame of range(fps * 20 + 1)) await player.step(clock.advance((frame * 1000) / fps))
    expect(world.tick).toBe(600)
    hashes.add(player.hash())
  }
  expect(hashes.size).toBe(1)
})

test('catch-up is bounded, and time that is paused or runs backward does not count', () => {
  const clock = new Clock(30)
  expect([0, 1_200_000, 1_200_001, 5].map((nowMs) => clock.advance(nowMs))).toEqual([
    0,
    MAX_CATCH_UP_TICKS,
    0,
    0,
  ])
  clock.pause()
  expect([9000, 9100].map((nowMs) => clock.advance(nowMs))).toEqual([0, 3])
})

test('a scene that was paused learns, as it wakes, that its keys and fingers were let go', async () => {
  const { seen, systems } = watcher((world) => [...types(world), ...world.input.released])
  const { player, world } = await oneScene({ systems })
  player.keyDown('Space')
  player.down({ x: 1, y: 1 })
  world.push(scene('pause'))
  await player.step(3)
  player.keyUp('Space')
  player.up({ x: 1, y: 1 })
  world.pop()
  await player.step(3)
  expect(seen).toEqual([['keydown', 'down'], ['cancel', 'keyup', 'Space'], []])
})

test('a scene that wakes hears nothing of a finger that was on a control', async () => {
  const { seen, systems } = watcher(types)
  const { player, world } = await oneScene({ systems })
  world.spawn(Box, OnClick)
  player.down({ x: 1, y: 1 })
  world.push(scene('pause'))
  await player.step(3)
  world.pop()
  await player.step(3)
  expect(seen.flat()).toEqual([])
})

test('the wheel reaches the scene over what only clicks', async () => {
  const { seen, systems } = watcher(types)
  const { player } = await oneScene({ systems, setup: (world) => world.spawn(Box, OnClick) })
  await player.wheel({ x: 1, y: 1 }, { deltaY: 5 })
  expect(seen).toEqual([['wheel']])
})
