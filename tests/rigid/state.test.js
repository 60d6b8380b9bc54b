import { Box, Collider, game, Gravity, resuming, saveState, scene, Transform } from 'kata2d'
import {
  HingeJoint,
  RigidBody,
  rigidBodies,
  rigidOutlines,
  RigidSettings,
  RopeJoint,
  Surface,
  Grabbable,
} from 'kata2d/rigid'
import { checkDeterminism, launch, replay } from 'kata2d/testing'
import { describe, expect, test } from 'vitest'
import { rigidState } from '../../systems/rigid/state.js'
import { dice, range } from '../support/games.js'
import { meddling } from '../support/rigid-games.js'
import { near, rigidKit } from '../support/rigid.js'

const SEEDS = range(Number(process.env.RIGID_SEEDS ?? 2))

async function hashesOf(player, ticks) {
  const hashes = []
  while (hashes.length < ticks) {
    await player.step()
    hashes.push(player.hash())
  }
  return hashes
}

describe.each(SEEDS)('a game that changes everything, from seed %i,', (seed) => {
  test('goes the same way from any snapshot, restored in any order and many times', async () => {
    const expected = await hashesOf(await launch(meddling, { seed }), 320)
    const player = await launch(meddling, { seed })
    const snapshots = []
    for (const hash of expected) {
      snapshots.push(player.snapshot())
      await player.step()
      expect(player.hash()).toBe(hash)
    }
    const roll = dice(seed)
    for (const tick of [0, 1, ...range(40).map(() => roll(312))]) {
      player.restore(snapshots[roll(320)])
      player.restore(snapshots[tick])
      expect(await hashesOf(player, 8), `tick ${tick}`).toEqual(expected.slice(tick, tick + 8))
    }
  })

  test('replays, and resumes exactly at any tick', async () => {
    const player = await launch(meddling, { seed })
    for (const ticks of [0, 1, 37, 110]) {
      await player.step(ticks)
      const resumed = await launch(meddling, { state: saveState(player.world) })
      expect(await hashesOf(resumed, 20)).toEqual(await hashesOf(player, 20))
    }
    expect((await replay(meddling, player.recording())).hash()).toBe(player.hash())
  })

  test('passes checkDeterminism under a monkey', async () => {
    expect(await checkDeterminism(meddling, { seed, ticks: 220, shrinkTicks: 0 })).toMatchObject({
      ticks: 220,
    })
  })
})

const bare = game({ start: scene('bare', {}), width: 200, height: 200, use: [rigidBodies, resuming()] })

async function swing() {
  const kit = rigidKit(await launch(bare))
  const { world, floor, body, player } = kit
  world.local(Gravity).y = 1000
  floor()
  const tower = range(5).map((level) => body(0, -10 - level * 20))
  const bob = body(400, -300, {}, { radius: 10 })
  world.spawn(HingeJoint({ a: bob, at: { x: 300, y: -300 } }))
  world.spawn(RopeJoint({ a: body(700, -300), anchorB: { x: 600, y: -300 } }))
  await player.step(70)
  return { ...kit, tower, bob }
}

test('a snapshot or a state that is taken straight after a change has that change', async () => {
  const { world, tower, of, body, player } = await swing()
  world.despawn(tower[0])
  of(tower[4]).velocityX = 300
  world.get(tower[2], Collider).width = 40
  body(5, -200)
  const [snapshot, state] = [player.snapshot(), saveState(world)]
  const expected = await hashesOf(player, 30)
  player.restore(snapshot)
  expect(await hashesOf(player, 30)).toEqual(expected)
  expect(await hashesOf(await launch(bare, { state }), 30)).toEqual(expected)
})

test.each([
  ['are of another version', (state) => state.replace('rapier 0.20.0', 'rapier 0.19.0')],
  ['are damaged', (state) => state.replace(/([\w+/]{3000})[\w+/]{400}/, `$1${'/'.repeat(400)}`)],
  ['have a damaged ledger', (state) => state.replace(/"slot":\d+/, '"slot":1e9')],
])("a state opens from its components when Rapier's bytes %s", async (_, spoil) => {
  const { world, player, tower } = await swing()
  const state = saveState(world)
  expect(spoil(state)).not.toBe(state)
  const resumed = await launch(bare, { state: spoil(state) })
  expect(resumed.hash()).toBe(player.hash())
  await player.step(45)
  await resumed.step(45)
  for (const entity of world.find([RigidBody])) {
    const { x, y, rotation } = world.get(entity, Transform)
    expect(resumed.world.get(entity, Transform)).toMatchObject({
      x: near(x, 0.1),
      y: near(y, 0.3),
      rotation: near(rotation, 0.01),
    })
  }
  expect(resumed.world.get(tower[4], RigidBody).sleeping).toBe(true)
})

test('a body that a finger holds resumes in its hand, with every other component', async () => {
  const outlined = game({
    start: scene('bare', {}),
    width: 200,
    height: 200,
    use: [rigidOutlines, resuming()],
  })
  const { world, body, player } = rigidKit(await launch(outlined))
  world.local(RigidSettings).stepsPerSecond = 120
  const box = body(50, 50, {}, {}, Box({ width: 20, height: 20 }), Grabbable(), Surface({ density: 2 }))
  await player.step()
  player.down({ x: 55, y: 50 })
  await player.step()
  player.move({ x: 150, y: 100 })
  await player.step()
  const resumed = await launch(outlined, { state: saveState(world) })
  expect(await hashesOf(resumed, 20)).toEqual(await hashesOf(player, 20))
  expect(resumed.world.get(box, Transform).x).toEqual(near(150, 6))
})

test('snapshots share one copy while every body sleeps', async () => {
  const { world, floor, body, of, player, trace } = rigidKit(await launch(bare))
  world.local(Gravity).y = 1000
  floor()
  const box = body(0, -10)
  const copies = async () => new Set(await trace(5, () => world.resource(rigidState).snapshot())).size
  await player.step(60)
  expect(await copies()).toBe(1)
  of(box).velocityY = -300
  expect(await copies()).toBe(5)
})
