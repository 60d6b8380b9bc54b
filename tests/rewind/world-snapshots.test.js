import { Box, component, Parent, scene, system, Transform } from 'kata2d'
import { Camera, hashWorld, resource, restoreWorld, snapshotWorld } from 'kata2d/extend'
import { expect, test } from 'vitest'
import { dice, play, range } from '../support/games.js'
import { liveBytes } from '../support/memory.js'

const Tag = component('Tag', { text: '', on: false, list: [] })
const Score = component('Score', { points: 0 })
const cells = resource({ create: (saved = [0]) => [...saved], serialize: (value) => [...value] })
const above = scene('above', { below: { tick: true }, setup: (world) => void world.spawn(Transform) })

function meddle(world, roll) {
  const all = world.find([])
  const [one, other] = [all[roll(all.length)], all[roll(all.length)]]
  const ways = [
    () => range(roll(150)).forEach(() => world.spawn(Transform({ x: roll(9) }))),
    () => all.filter(() => roll(4)).forEach((entity) => world.despawn(entity)),
    () => one && world.add(one, Tag({ text: `${roll(5)}`, on: !roll(2), list: [roll(3)] })),
    () => one && world.remove(one, Tag),
    () => one && (world.get(one, Transform).x = [0, -0, 1][roll(3)]),
    () => one < other && world.add(other, Parent({ entity: one })),
    () => world.local(Score).points++,
    () => world.resource(cells).push(roll(9)),
  ]
  ways[roll(ways.length)]()
}

const seen = (world) => ({
  tick: world.tick,
  entities: world
    .find([])
    .map((entity) => [
      entity,
      world.get(entity, Transform).x,
      world.has(entity, Tag) && ['text', 'on', 'list'].map((name) => world.get(entity, Tag)[name]),
      world.children(entity),
    ]),
  points: world.local(Score).points,
  cells: [...world.resource(cells)],
})

test.each([1, 2, 3])('any snapshot restores at any time, whatever it shares: seed %i', async (seed) => {
  const player = await play(scene('main'))
  const [{ world }, roll, kept] = [player, dice(seed), []]
  for (let turn = 0; turn < 150; turn++) {
    meddle(world, roll)
    await player.step()
    kept.push([snapshotWorld(world, { after: kept.at(-1)?.[0] }), seen(world), hashWorld(world)])
    if (roll(3)) continue
    const [snapshot, state, hash] = kept[roll(kept.length)]
    restoreWorld(world, snapshot)
    expect([seen(world), hashWorld(world)]).toEqual([state, hash])
    expect([snapshot.tick, snapshot.entities]).toEqual([state.tick, state.entities.length])
  }
})

test('a restore leaves the other worlds, the shared data and the handles alone', async () => {
  const main = scene('main', { setup: (world) => world.push(above) })
  const player = await play(main)
  const world = player.worldOf(main)
  const snapshot = snapshotWorld(world)
  const gone = world.spawn(Transform)
  world.shared(Score).points = 3
  await player.step(4)
  restoreWorld(world, snapshot)
  expect([world.alive(gone), world.tick, player.tick, world.shared(Score).points]).toEqual([false, 0, 4, 3])
  expect(world.spawn(Transform)).toBeGreaterThan(gone)
})

test('what is left out is neither restored nor hashed', async () => {
  const { world } = await play(scene('main'))
  const except = [Camera, cells]
  const [snapshot, partial, whole] = [
    snapshotWorld(world, { except }),
    hashWorld(world, { except }),
    hashWorld(world),
  ]
  world.camera.x = 7
  world.resource(cells).push(1)
  expect(hashWorld(world, { except })).toBe(partial)
  world.local(Score).points = 1
  expect(hashWorld(world, { except })).not.toBe(partial)
  restoreWorld(world, snapshot)
  expect([world.camera.x, world.resource(cells), world.local(Score).points]).toEqual([7, [0, 1], 0])
  expect(hashWorld(world)).not.toBe(whole)
})

test("a world's hash does not depend on the screen, the shared data or the scenes above", async () => {
  const main = scene('main', { setup: (world) => void world.spawn(Transform({ x: 5 }), Box) })
  const [one, other] = [await play(main), await play(main, { scaling: 'expand' }, { seed: 9 })]
  other.resize({ width: 300, height: 200 })
  other.world.shared(Score).points = 1
  other.world.push(above)
  for (const player of [one, other]) await player.step()
  expect(hashWorld(other.worldOf(main))).toBe(hashWorld(one.world))
  one.world.each([Transform], (transform) => transform.x++)
  expect(hashWorld(other.worldOf(main))).not.toBe(hashWorld(one.world))
})

test('columns that stand still cost nothing more', async () => {
  const { world } = await play(scene('main'))
  for (let x = 0; x < 5000; x++) world.spawn(Transform({ x }), Box)
  const cost = async (sharing) => {
    const [before, kept] = [await liveBytes(), []]
    while (kept.length < 120) kept.push(snapshotWorld(world, { after: sharing ? kept.at(-1) : undefined }))
    return ((await liveBytes()) - before) / kept.length
  }
  expect(await cost(true)).toBeLessThan((await cost(false)) / 10)
})

test('misuse is refused', async () => {
  const main = scene('main', { systems: [system('none', () => {})], setup: (world) => world.push(above) })
  const player = await play(main)
  const world = player.worldOf(main)
  const snapshot = snapshotWorld(world)
  world.spawn(Transform)
  expect(() => restoreWorld(player.worldOf(above), snapshot)).toThrow(/of the same world/)
  expect(() => restoreWorld(world, player.snapshot())).toThrow(/of the same world/)
  expect(() => world.each([Transform], () => restoreWorld(world, snapshot))).toThrow(
    /inside the world's own each/,
  )
  world.go(above)
  await player.step()
  expect(() => restoreWorld(world, snapshot)).toThrow(/has been left/)
})
