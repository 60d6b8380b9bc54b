import { Box, component, NO_ENTITY, Parent, scene, Transform } from 'kata2d'
import { expect, test } from 'vitest'
import { oneScene, play, range } from '../support/games.js'

const Position = component('Position', { x: 0, y: 7 })

test('fields hold numbers, booleans, strings, entities, handlers and frozen objects', async () => {
  const Mixed = component('Mixed', { n: 0, on: false, name: '', other: NO_ENTITY, run: null, data: null })
  const { world } = await oneScene()
  const values = { n: 0.1, on: true, name: '名', other: world.spawn(), run() {}, data: { list: [1] } }
  const read = world.get(world.spawn(Mixed(values)), Mixed)
  expect({ ...read }).toEqual(values)
  expect(() => read.data.list.push(2)).toThrow(TypeError)
})

test('a stale handle is dead, and the next entity starts from the defaults', async () => {
  const { player, world } = await oneScene()
  const old = world.spawn(Position({ x: 1, y: 2 }))
  const view = world.get(old, Position)
  world.despawn(old)
  world.despawn(old)
  await player.step()
  const next = world.spawn(Position)
  expect({ ...world.get(next, Position) }).toEqual({ x: 0, y: 7 })
  expect([world.alive(old), world.has(old, Position), world.alive(NO_ENTITY)]).toEqual([false, false, false])
  expect(() => world.get(old, Position)).toThrow('is not alive')
  expect(() => view.x).toThrow('is not alive')
})

test('survivors of a mass despawn are found, in whatever order they are looked up', async () => {
  const { player, world } = await oneScene()
  const all = range(20).map((x) => world.spawn(Position({ x })))
  const view = world.get(all[15], Position)
  for (const entity of all.slice(0, 8)) world.despawn(entity)
  await player.step()
  const survivors = all.slice(8)
  const lost = survivors.flatMap((a) => survivors.filter((b) => !(world.alive(a) && world.alive(b))))
  expect(lost).toEqual([])
  expect(view.x).toBe(15)
})

test('two scenes, and two games, use one component without touching each other', async () => {
  const over = scene('over', { setup: (world) => world.spawn(Position({ x: 2 })) })
  const under = scene('under', { setup: (world) => world.spawn(Position({ x: 1 })) })
  const [first, second] = [await play(under), await play(under)]
  first.world.push(over)
  await first.step()
  second.world.each([Position], (position) => (position.x = 3))
  const xs = (world) => world.find([Position]).map((entity) => world.get(entity, Position).x)
  expect([first.worldOf(under), first.world, second.world].map(xs)).toEqual([[1], [2], [3]])
  expect(first.world.alive(first.worldOf(under).find([])[0])).toBe(false)
})

test('parts nest, are skipped when false, and are laid over earlier ones', async () => {
  const { world } = await oneScene()
  const entity = world.spawn([Position({ x: 1, y: 2 }), false, [null]], (_, self) => Position({ y: self }))
  expect({ ...world.get(entity, Position) }).toEqual({ x: 1, y: entity })
})

test('adding a component again resets it, but not the components it requires', async () => {
  const { world } = await oneScene()
  const entity = world.spawn(Box({ width: 5, height: 6 }))
  world.get(entity, Transform).x = 9
  world.add(entity, Box({ height: 1 }))
  expect(world.get(entity, Box)).toMatchObject({ width: 100, height: 1 })
  expect(world.get(entity, Transform).x).toBe(9)
})

test('inside each, a despawn is immediate, a spawn waits, and writes survive growth', async () => {
  const { world } = await oneScene()
  const [a, b, c] = range(3).map(() => world.spawn(Position))
  const visited = []
  world.each([Position], (position, entity) => {
    visited.push(entity)
    world.despawn(b)
    range(100).forEach(() => world.spawn(Position))
    position.x = 5
  })
  expect(visited).toEqual([a, c])
  expect(visited.map((entity) => world.get(entity, Position).x)).toEqual([5, 5])
})

test.each([
  ['despawned', (world, entity) => world.despawn(entity)],
  ['removed', (world, entity) => world.remove(entity, Position)],
])('inside each, what has just been %s still reads as it was', async (_, drop) => {
  const { world } = await oneScene()
  world.spawn(Position({ x: 3 }))
  const seen = []
  world.each([Position], (position, entity) => (drop(world, entity), seen.push(position.x)))
  expect(seen).toEqual([3])
})

test('the limit on parents counts the children that an entity brings with it', async () => {
  const { world } = await oneScene()
  const chain = (top, length) => range(length).reduce((entity) => world.spawn(Parent({ entity })), top)
  const arm = world.spawn()
  chain(arm, 32)
  world.add(arm, Parent({ entity: chain(world.spawn(), 31) }))
  expect(() => world.add(arm, Parent({ entity: chain(world.spawn(), 32) }))).toThrow('at most 64 parents')
})

test('each passes any number of components, and then the entity', async () => {
  const { world } = await oneScene()
  const kinds = range(5).map((n) => component(`C${n}`, { n }))
  const entity = world.spawn(kinds)
  for (const count of range(6)) {
    const calls = []
    world.each(kinds.slice(0, count), (...args) => calls.push(args.map((arg) => arg.n ?? arg)))
    expect(calls).toEqual([[...range(count), entity]])
  }
})

test('a spawn that throws leaves nothing behind', async () => {
  const { world } = await oneScene()
  expect(() => world.spawn(Position, Parent({ entity: 999 }))).toThrow('Parent needs a live entity')
  expect(world.find([])).toEqual([])
})

test('shared data outlives a scene and local data does not', async () => {
  const { player, world } = await oneScene()
  world.shared(Position).x = 1
  world.local(Position).x = 2
  world.go(world.scene)
  await player.step()
  expect([player.world.shared(Position).x, player.world.local(Position).x]).toEqual([1, 0])
})
