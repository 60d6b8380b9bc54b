import {
  bounds,
  Box,
  children,
  Circle,
  ClipArea,
  Collider,
  collidersIn,
  component,
  OnClick,
  physics,
  sheetFrame,
  Transform,
  Visibility,
} from 'kata2d'
import { drawable, fillPolygon, fillTriangles } from 'kata2d/extend'
import { expect, test } from 'vitest'
import { BLACK, BLUE, GREEN, oneScene, RED, strip } from '../support/games.js'
import { colorAt, extentOf } from '../support/pixels.js'

/** An L, whose notch is at the top right. */
const cornersOf = ({ size }) =>
  [
    [0, 0],
    [1, 0],
    [1, 1],
    [2, 1],
    [2, 2],
    [0, 2],
  ].map(([x, y]) => ({ x: x * size, y: y * size }))

function ell(painted = []) {
  return drawable(component('Ell', { size: 20, color: RED }), {
    paint(brush, fields, _, entity) {
      painted.push(entity)
      brush.color(fields.color)
      fillPolygon(brush, cornersOf(fields))
    },
    shape: (fields) => ({ points: cornersOf(fields) }),
  })
}

const colorsAt = async (player, ...points) => {
  await player.step()
  const shot = await player.screenshot()
  return points.map(([x, y]) => colorAt(shot, x, y))
}

test('a polygon is drawn, tapped, measured and fitted by its own shape', async () => {
  const Ell = ell()
  const { player, world } = await oneScene({}, { use: [physics] })
  let clicks = 0
  const entity = world.spawn(Transform({ x: 50, y: 50 }), Ell, Collider, OnClick({ run: () => clicks++ }))
  expect(await colorsAt(player, [60, 60], [80, 80], [80, 60])).toEqual([RED, RED, BLACK])
  await player.tap({ x: 80, y: 60 })
  await player.tap({ x: 80, y: 80 })
  expect(clicks).toBe(1)
  expect(bounds(world, entity)).toEqual({ x: 50, y: 50, width: 40, height: 40 })
  const touched = (x, y) => collidersIn(world, { x, y, width: 2, height: 2 }).length
  expect([touched(80, 80), touched(100, 100)]).toEqual([1, 0])
})

test('it takes its place in the order, and its parent moves, fades and clips it', async () => {
  const Ell = ell()
  const { player, world } = await oneScene()
  const box = (color, x, z) => world.spawn(Transform({ x, y: 30, z }), Box({ width: 10, height: 10, color }))
  box(BLUE, 10, 1)
  box(GREEN, 30, -1)
  const parent = world.spawn(Transform, children([Ell]))
  expect(await colorsAt(player, [10, 30], [30, 30])).toEqual([BLUE, RED])
  world.add(parent, Transform({ x: 100, y: 100 }), ClipArea({ width: 20, height: 60 }))
  await player.step(2)
  expect(extentOf(await player.screenshot(), RED)).toEqual({ x: 100, y: 100, width: 10, height: 30 })
  world.add(parent, Visibility({ alpha: 0.5 }))
  expect(await colorsAt(player, [105, 105])).toEqual([0x800000])
})

test('it is painted again when it or what it reads changes, and not when it moves', async () => {
  const painted = []
  const Health = component('Health', { share: 1 })
  const Bar = drawable(component('Bar', { width: 100 }), {
    reads: [Health],
    paint(brush, { width }, world, entity) {
      painted.push(width)
      brush.color(GREEN)
      brush.box({ x: 0, y: 0, width: width * world.get(entity, Health).share, height: 4 })
    },
  })
  const { player, world } = await oneScene()
  const entity = world.spawn(Bar, Health)
  await player.step(2)
  painted.length = 0
  world.get(entity, Transform).x = 10
  await player.step(2)
  expect(painted).toEqual([])
  world.get(entity, Health).share = 0.25
  await player.step()
  expect(extentOf(await player.screenshot(), GREEN)).toEqual({ x: 10, y: 0, width: 25, height: 4 })
})

test("one entity's drawables are painted by their order, and can show a sheet", async () => {
  const art = strip([BLUE])
  const badge = (order) =>
    drawable(component('Badge'), {
      order,
      paint: (brush, _, world) => brush.image(sheetFrame(world, art), 0, 0),
    })
  const { player, world } = await oneScene({ assets: [art] })
  world.spawn(Transform({ x: 50, y: 50 }), badge(1), Circle({ radius: 30, color: RED }))
  world.spawn(Transform({ x: 150, y: 50 }), badge(-100), Circle({ radius: 30, color: RED }))
  expect(await colorsAt(player, [55, 55], [155, 55])).toEqual([BLUE, RED])
})

test('a restore brings back its old picture', async () => {
  const Ell = ell()
  const { player, world } = await oneScene()
  const entity = world.spawn(Ell)
  await player.step()
  const snapshot = player.snapshot()
  Object.assign(world.get(entity, Ell), { color: GREEN, size: 40 })
  expect(await colorsAt(player, [5, 5], [5, 70])).toEqual([GREEN, GREEN])
  player.restore(snapshot)
  expect(await colorsAt(player, [5, 5], [5, 70])).toEqual([RED, BLACK])
})

test.each([
  [
    'writes to its own fields',
    (_, fields) => fields.count++,
    /Counted was written to as the scene was drawn/,
  ],
  [
    'moves its entity',
    (_, __, world, entity) => world.get(entity, Transform).x++,
    /Transform was written to/,
  ],
  ['spawns', (_, __, world) => world.spawn(), /as the scene was drawn/],
  ['despawns', (_, __, world, entity) => world.despawn(entity), /as the scene was drawn/],
  ['takes a random number', (_, __, world) => world.random(), /as the scene was drawn/],
  ['moves the camera', (_, __, world) => world.camera.x++, /as the scene was drawn/],
  ['gives a broken triangle', (brush) => fillTriangles(brush, [{ x: 0, y: 0 }]), /three points for each/],
])('a paint that %s throws', async (_, paint, message) => {
  const { player, world } = await oneScene()
  world.spawn(drawable(component('Counted', { count: 0 }), { paint }))
  await expect(player.step()).rejects.toThrow(message)
})

test('a misspelt option is refused', () => {
  expect(() => drawable(component('A'), { pain() {} })).toThrow(/Drawable 'A'.*'pain'/)
})
