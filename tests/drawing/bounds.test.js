import * as fc from 'fast-check'
import {
  bounds,
  Box,
  Circle,
  contains,
  HitArea,
  Line,
  localBounds,
  overlaps,
  Parent,
  ScreenFixed,
  sheet,
  Sprite,
  toLocal,
  toParent,
  toScreen,
  toWorld,
  Transform,
} from 'kata2d'
import { expect, test } from 'vitest'
import { oneScene, range, RED, stripUrl } from '../support/games.js'

const near = (values) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expect.closeTo(value, 9)]))
const at = (x, y, more) => Transform({ x, y, ...more })
const square = Box({ width: 20, height: 20 })
const disc = Circle({ radius: 10 })
const polygon = (...points) => HitArea({ points: points.map(([x, y]) => ({ x, y })) })
const ell = polygon([0, 0], [40, 0], [40, 10], [10, 10], [10, 40], [0, 40])
const art = sheet(stripUrl([RED, RED, RED]), {
  frames: {
    small: { x: 0, y: 0, width: 4, height: 6 },
    wide: { x: 10, y: 0, width: 20, height: 10, pivotX: 0, pivotY: 1 },
  },
})

test.each([
  ['a turned box', [at(50, 50, { rotation: Math.PI / 2 }), Box({ width: 40, height: 10 })], [45, 30, 10, 40]],
  ['a stretched circle', [at(0, 0, { scaleX: 2 }), disc], [-20, -10, 40, 20]],
  ['a line', Line({ toX: 30, thickness: 4 }), [-2, -2, 34, 4]],
  ['a hit area', ell, [0, 0, 40, 40]],
  ['what is drawn, before a hit area', [square, ell], [-10, -10, 20, 20]],
  ['a small frame', Sprite({ sheet: art, frame: 'small' }), [-2, -3, 4, 6]],
  ['a frame with a pivot', Sprite({ sheet: art, frame: 'wide' }), [0, -10, 20, 10]],
  [
    'a flipped frame with an anchor',
    Sprite({ sheet: art, frame: 1, flipX: true, anchorY: 0 }),
    [-20, 0, 20, 10],
  ],
  [
    'a child',
    [(world) => Parent({ entity: world.spawn(at(100, 0, { scaleX: 2 })) }), at(5, 5), square],
    [90, -5, 40, 20],
  ],
])('the bounds of %s', async (_, parts, [x, y, width, height]) => {
  const { world } = await oneScene({ assets: [art] })
  expect(bounds(world, world.spawn(parts))).toEqual(near({ x, y, width, height }))
})

test.each([
  ['boxes that share a pixel', square, [at(19, 19), square], true],
  ['boxes that touch', square, [at(20, 5), square], false],
  ['boxes in the same place', square, square, true],
  ['a box inside another', square, Box, true],
  ['crossed bars', Box({ width: 2 }), Box({ height: 2 }), true],
  ['a box and a diamond off its corner', square, [at(20, 20, { rotation: Math.PI / 4 }), square], false],
  ['circles that meet', disc, [at(14, 14), disc], true],
  ['circles that touch', disc, [at(20, 0), disc], false],
  ['a circle off a corner', square, [at(18, 18), disc], false],
  ['a circle over an edge', square, [at(19, 0), disc], true],
  ['a circle inside a box', Box, disc, true],
  ['a flattened circle', [at(0, 0, { scaleY: 0.1 }), disc], [at(0, 12), square], false],
  ['a box in a notch', ell, [at(21, 21), square], false],
  ['a box that fits a notch exactly', ell, [at(20, 20), square], false],
  ['a box over a notch’s edge', ell, [at(19, 21), square], true],
  ['triangles that share an edge', polygon([0, 0], [9, 0], [0, 9]), polygon([9, 0], [9, 9], [0, 9]), false],
  [
    'a mirrored notch and the box that fits it',
    [at(0, 0, { scaleX: -1 }), ell],
    [at(-20, 20), square],
    false,
  ],
  ['a box and a shape with no size', square, HitArea, true],
])('overlap of %s, either way round', async (_, first, second, expected) => {
  const { world } = await oneScene()
  const [a, b] = [world.spawn(first), world.spawn(second)]
  expect([overlaps(world, a, b), overlaps(world, b, a)]).toEqual([expected, expected])
})

test('turning two boxes together never changes whether they overlap', async () => {
  const { world } = await oneScene()
  const wrong = []
  for (const step of range(600)) {
    const parent = Parent({ entity: world.spawn(at(33.3, 71.7, { rotation: step / 97 })) })
    const first = world.spawn(parent, square)
    for (const x of [0, 7, 19, 20, 25, 60, 300]) {
      if (overlaps(world, first, world.spawn(parent, at(x, 0), square)) !== x < 20) wrong.push({ step, x })
    }
  }
  expect(wrong.slice(0, 5)).toEqual([])
})

test('upright boxes overlap exactly when their ranges do', async () => {
  const { world } = await oneScene()
  const box = fc.tuple(
    fc.nat(6),
    fc.nat(6),
    fc.integer({ min: 1, max: 5 }),
    fc.integer({ min: 1, max: 5 }),
    fc.constantFrom(1, -1),
  )
  const spawn = ([x, y, width, height, scaleX]) =>
    world.spawn(at(x + width / 2, y + height / 2, { scaleX }), Box({ width, height }))
  const property = fc.property(box, box, (a, b) => {
    const expected = [0, 1].every(
      (axis) => a[axis] < b[axis] + b[axis + 2] && b[axis] < a[axis] + a[axis + 2],
    )
    expect(overlaps(world, spawn(a), spawn(b))).toBe(expected)
  })
  fc.assert(property, { seed: 5, numRuns: 1500 })
})

test('an entity fixed to the screen overlaps what the camera shows under it', async () => {
  const { world } = await oneScene()
  const [fixed, far] = [world.spawn(ScreenFixed, at(100, 100), disc), world.spawn(at(900, 100), square)]
  expect(overlaps(world, fixed, far)).toBe(false)
  world.camera.x = 900
  expect(overlaps(world, fixed, far)).toBe(true)
})

test('a point on a shared edge is in one of two boxes', async () => {
  const { world } = await oneScene()
  const boxes = [world.spawn(square), world.spawn(at(20, 0), square)]
  expect(boxes.map((entity) => contains(world, entity, { x: 10, y: 0 }))).toEqual([false, true])
})

test('toScreen follows the camera, and toWorld undoes it', async () => {
  const { world } = await oneScene()
  Object.assign(world.camera, { x: 500, y: 0, zoom: 2, rotation: Math.PI / 2 })
  expect(toScreen(world, { x: 510, y: 0 })).toEqual(near({ x: 100, y: 80 }))
  expect(toWorld(world, { x: 100, y: 80 })).toEqual(near({ x: 510, y: 0 }))
})

test('a point of the screen is found in an entity’s own space and in its parent’s', async () => {
  const { world } = await oneScene()
  const parent = world.spawn(at(50, 20, { scaleX: 2, scaleY: 2 }))
  const child = world.spawn(at(5, 5, { rotation: Math.PI / 2 }), square, Parent({ entity: parent }))
  world.camera.x += 10
  expect(toParent(world, child, { x: 50, y: 36 })).toEqual(near({ x: 5, y: 8 }))
  expect(toLocal(world, child, { x: 50, y: 36 })).toEqual(near({ x: 3, y: 0 }))
  expect(localBounds(world, child)).toEqual(near({ x: -10, y: -10, width: 20, height: 20 }))
})
