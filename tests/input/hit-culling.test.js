// A hit query drops far targets by reaches and strips that it keeps. `contains` tests one entity, and keeps nothing.
import {
  AnimationFrames,
  bounds,
  Box,
  Circle,
  component,
  contains,
  entitiesAt,
  HitArea,
  Line,
  Parent,
  ScreenFixed,
  sheet,
  Sprite,
  Text,
  toScreen,
  toWorld,
  Transform,
  Visibility,
} from 'kata2d'
import { expect, test } from 'vitest'
import { dice, oneScene, range, RED, strip, stripUrl } from '../support/games.js'

const Target = component('Target')
const grid = strip([RED, RED])
const uneven = sheet(stripUrl([RED, RED, RED]), {
  frames: { small: { x: 0, y: 0, width: 2, height: 2 }, long: { x: 0, y: 0, width: 30, height: 8 } },
})

test.each([1, 2])('a query finds just the entities that contain the point, with seed %i', async (seed) => {
  const roll = dice(seed)
  const pick = (...list) => list[roll(list.length)]
  const size = () => pick(0.5, 8, 8, 60, -8)
  const scale = () => pick(1, 1, 1, -1, 0, 0.01, 0.3, 4, -7)
  const anchor = () => pick(NaN, NaN, 0, 0.5, 1, -3, 5)
  const offset = () => pick(0, 0, 40, -25)
  const sprite = (values) =>
    Sprite({ frame: 0, anchorX: anchor(), anchorY: anchor(), flipX: !roll(2), ...values })
  const shapes = [
    () => HitArea({ width: size(), height: size(), offsetX: offset(), offsetY: offset() }),
    () => HitArea({ width: size(), radius: size(), offsetY: offset() }),
    () => HitArea({ points: range(3).map(() => ({ x: roll(80), y: roll(80) })) }),
    () => Box({ width: size(), height: size() }),
    () => Circle({ radius: 20 }),
    () => Line({ toX: offset(), toY: 30, thickness: 6 }),
    () => Text({ text: 'word', anchorX: anchor() }),
    () => sprite({ sheet: pick(grid, grid, null) }),
    () => sprite({ sheet: uneven, frame: roll(2) }),
    () => sprite({ sheet: grid, crop: { x: 0, y: 0, width: 70, height: 5 } }),
  ]
  const { player, world } = await oneScene({ assets: [grid, uneven] })
  Object.assign(world.camera, { x: roll(200), zoom: pick(1, 0.7), rotation: roll(3) })
  const pose = () => ({ x: roll(200), y: roll(200), rotation: pick(0, roll(700) / 100) })
  const all = []
  for (const index of range(150)) {
    const entity = world.spawn(
      Target,
      Transform({ ...pose(), scaleX: scale(), scaleY: scale() }),
      pick(...shapes)(),
      !roll(4) && pick(...shapes)(),
      index && !roll(8) && Parent({ entity: pick(...all) }),
    )
    if (!roll(30)) world.remove(entity, Transform)
    all.push(entity)
  }

  let hits = 0
  for (const _ of range(2)) {
    await player.step()
    for (const entity of all) {
      // The far corners of a shape are where too short a reach would show.
      const { x, y, width, height } = bounds(world, entity)
      const along = () => pick(0, 0.02, 0.5, 0.98, roll(100) / 100)
      const point = toScreen(world, { x: x + width * along(), y: y + height * along() })
      const inWorld = toWorld(world, point)
      const expected = all.filter((other) => contains(world, other, inWorld))
      expect(entitiesAt(world, point, [Target])).toEqual(expected.toReversed())
      hits += expected.length
    }
    world.each([Transform], (transform) => Object.assign(transform, pose()))
  }
  expect(hits).toBeGreaterThan(300)
})

const set = (kind, values) => (world, entity) => Object.assign(world.get(entity, kind), values)
const dot = Box({ width: 2, height: 2 })
const wide = Box({ width: 40, height: 40 })

// Each entity starts at (100, 100), and its edit makes it reach (112, 100).
const EDITS = {
  position: [dot, set(Transform, { x: 112 })],
  scale: [dot, (world) => world.columns([Transform], ({ scaleX }) => scaleX.fill(20))],
  box: [dot, (world) => world.each([Box], (box) => (box.width = 40))],
  area: [HitArea({ radius: 2 }), set(HitArea, { offsetX: 12 })],
  'a lost area': [[wide, HitArea], (world, entity) => world.remove(entity, HitArea)],
  circle: [Circle({ radius: 2 }), set(Circle, { radius: 20 })],
  line: [Line({ toX: 1, toY: 0, thickness: 2 }), set(Line, { toX: 20 })],
  text: [Text({ text: 'a', size: 4 }), set(Text, { text: 'a much longer line' })],
  frame: [Sprite({ sheet: uneven }), set(Sprite, { frame: 'long' })],
  visibility: [[wide, Visibility({ visible: false })], set(Visibility, { visible: true })],
  parent: [dot, (world, entity) => world.add(entity, Parent({ entity: world.spawn(Transform({ x: 12 })) }))],
  fixing: [
    dot,
    (world, entity) => (
      world.add(entity, ScreenFixed),
      (world.camera.x += 50),
      set(Transform, { x: 112 })(world, entity)
    ),
  ],
}

async function missed(parts) {
  const { player, world } = await oneScene({ assets: [uneven] })
  const entity = world.spawn(Target, Transform({ x: 100, y: 100 }), parts)
  const query = () => entitiesAt(world, { x: 112, y: 100 }, [Target])
  await player.step()
  // This many queries are enough for it to be sorted into strips.
  for (const _ of range(20)) expect(query()).toEqual([])
  return { player, world, entity, query }
}

test.each(Object.keys(EDITS))('a query sees a change of %s, at once or after a tick', async (name) => {
  for (const ticks of [0, 1]) {
    const { player, world, entity, query } = await missed(EDITS[name][0])
    EDITS[name][1](world, entity)
    await player.step(ticks)
    expect(query()).toEqual([entity])
  }
})

test.each([0, 200, 399])('a query sees target %i of a still crowd arrive from far off', async (index) => {
  const { player, world } = await oneScene()
  const crowd = range(400).map(() => world.spawn(Target, Transform({ x: 500, y: 100 }), dot))
  const query = () => entitiesAt(world, { x: 100, y: 100 }, [Target])
  for (const ticks of [0, 1]) {
    world.get(crowd[index], Transform).x = 500
    await player.step()
    for (const _ of range(20)) expect(query()).toEqual([])
    world.get(crowd[index], Transform).x = 100
    await player.step(ticks)
    for (const _ of range(20)) expect(query()).toEqual([crowd[index]])
  }
})

test('a query for other entities is not answered from the last one', async () => {
  const { player, world, query } = await missed(dot)
  const other = world.spawn(Transform({ x: 112, y: 100 }), dot)
  await player.step()
  for (const _ of range(20)) expect(query()).toEqual([])
  expect(entitiesAt(world, { x: 112, y: 100 }, [Box])).toEqual([other])
})

test('a query sees a frame that an animation has changed', async () => {
  const { player, world, entity, query } = await missed(Sprite({ sheet: uneven }))
  world.add(entity, AnimationFrames({ ticksPerFrame: 3 }))
  await player.step()
  expect(query()).toEqual([])
  await player.step(3)
  expect(query()).toEqual([entity])
})

test('a query follows a restore, and rows that have moved', async () => {
  const { player, world, entity, query } = await missed(dot)
  const other = world.spawn(Target, Transform({ x: 100, y: 100 }), wide)
  const snapshot = player.snapshot()
  world.add(other, dot)
  await player.step()
  expect(query()).toEqual([])
  player.restore(snapshot)
  expect(query()).toEqual([other])
  world.despawn(entity)
  await player.step()
  expect(query()).toEqual([other])
})
