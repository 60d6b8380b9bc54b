import { Box, Parent, scene, ScreenFixed, system, Transform, Visibility } from 'kata2d'
import { expect, test } from 'vitest'
import { Clock } from '../../src/browser/clock.js'
import { GREEN, oneScene, range, RED } from '../support/games.js'
import { extentOf } from '../support/pixels.js'

const dot = (x, color = RED, y = 100) => [Transform({ x, y }), Box({ width: 10, height: 10, color })]
const shownAt = async (player, blend = 0.5) => extentOf(await player.screenshot({ blend }), RED).x + 5

async function withDot() {
  const { player, world } = await oneScene()
  const entity = world.spawn(dot(20))
  await player.step(3)
  return { player, world, entity, transform: world.get(entity, Transform) }
}

test('a move is blended between ticks, and then rests', async () => {
  const { player, transform } = await withDot()
  transform.x = 60
  await player.step()
  expect([await shownAt(player, 0), await shownAt(player, 0.25), await shownAt(player, 1)]).toEqual([
    20, 30, 60,
  ])
  await player.step()
  expect(await shownAt(player, 0)).toBe(60)
})

test('a new entity does not glide, even in the row of one that has gone', async () => {
  const { player, world, entity } = await withDot()
  world.despawn(entity)
  world.spawn(dot(150))
  await player.step()
  expect(await shownAt(player)).toBe(150)
})

test('a teleport does not glide, for the entity or its children', async () => {
  const { player, world } = await oneScene()
  const parent = world.spawn(Transform({ x: 20 }))
  range(200).forEach(() => world.spawn())
  world.spawn(dot(0), Parent({ entity: parent }))
  await player.step(3)
  world.get(parent, Transform).x = 60
  await player.step()
  expect(await shownAt(player)).toBe(40)
  world.get(parent, Transform).x = 160
  world.teleport(parent)
  await player.step()
  expect(await shownAt(player)).toBe(160)
})

test('a restore does not glide', async () => {
  const { player, world, transform } = await withDot()
  const snapshot = player.snapshot()
  transform.x = world.camera.x = 150
  await player.step()
  player.restore(snapshot)
  expect(await shownAt(player)).toBe(20)
})

test.each([
  ['a plain entity', [], []],
  ['an entity with a modifier, among hidden ones', Visibility, Visibility({ visible: false })],
])('gliding survives compaction for %s', async (_, own, theirs) => {
  const { player, world } = await oneScene()
  const others = range(300).map((x) => world.spawn(dot(x, GREEN, 10), theirs))
  const entity = world.spawn(dot(20), own)
  await player.step(3)
  others.forEach((other) => world.despawn(other))
  world.get(entity, Transform).x = 60
  await player.step()
  expect(await shownAt(player)).toBe(40)
})

test.each([
  ['is made visible', (world, entity) => (world.get(entity, Visibility).visible = true)],
  ['loses its Visibility', (world, entity) => world.remove(entity, Visibility)],
])('a hidden entity that %s does not glide from where it hid', async (_, show) => {
  const { player, world, entity, transform } = await withDot()
  world.add(entity, Visibility({ visible: false }))
  await player.step()
  show(world, entity)
  transform.x = 60
  await player.step()
  expect(await shownAt(player)).toBe(60)
})

test('angles take the short way round', async () => {
  const { player, world } = await oneScene()
  const entity = world.spawn(
    Transform({ x: 100, y: 100, rotation: 3 }),
    Box({ width: 80, height: 4, color: RED }),
  )
  await player.step()
  world.get(entity, Transform).rotation = -3
  await player.step()
  expect(extentOf(await player.screenshot({ blend: 0.25 }), RED).height).toBeLessThan(12)
})

test('the camera glides unless it is teleported', async () => {
  const { player, world } = await withDot()
  world.camera.x -= 40
  await player.step()
  expect(await shownAt(player)).toBe(40)
  world.camera.x -= 40
  world.teleport(world.camera)
  await player.step()
  expect(await shownAt(player)).toBe(100)
})

test('a scene under a modal comes to rest', async () => {
  const { player, world, transform } = await withDot()
  transform.x = 60
  world.push(scene('pause'))
  await player.step(2)
  expect(await shownAt(player, 0)).toBe(60)
})

test('at 144 Hz a followed player stays still, and the background moves in equal steps', async () => {
  const follow = system('follow', (world) => {
    world.camera.x = world.get(world.find([Box])[0], Transform).x += 24
  })
  const { player } = await oneScene({
    systems: [follow],
    setup: (world) => world.spawn(dot(100)) && world.spawn(dot(190, GREEN, 20)),
  })
  const clock = new Clock(30)
  await player.step()
  const seen = []
  for (const frame of range(30)) {
    await player.step(clock.advance((frame * 1000) / 144))
    const shot = await player.screenshot({ blend: clock.blend })
    seen.push([extentOf(shot, RED).x, extentOf(shot, GREEN).x])
  }
  expect(seen).toEqual(range(30).map((frame) => [95, 185 - frame * 5]))
})

test('an anchored entity jumps when the screen changes shape', async () => {
  const { player, world } = await oneScene({}, { scaling: 'expand' })
  world.spawn(
    ScreenFixed({ anchor: 'right' }),
    Transform({ x: -10 }),
    Box({ width: 20, height: 20, color: RED }),
  )
  await player.step()
  player.resize({ width: 400, height: 200 })
  await player.step()
  expect(extentOf(await player.screenshot({ blend: 0 }), RED).x).toBe(380)
})
