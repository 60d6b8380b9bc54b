import {
  Blur,
  Box,
  children,
  Circle,
  Emitter,
  game,
  HitArea,
  Mask,
  OnClick,
  Parent,
  particles,
  particleStyle,
  resuming,
  saveState,
  scene,
  ScreenFixed,
  Sprite,
  Text,
  Transform,
  Visibility,
} from 'kata2d'
import { launch } from 'kata2d/testing'
import { expect, test } from 'vitest'
import { BLACK, BLUE, GREEN, oneScene, RED, strip } from '../support/games.js'
import { colorAt, colorsIn, extentOf } from '../support/pixels.js'

const at = (x, y, more) => Transform({ x, y, ...more })
const square = (side, color) => Box({ width: side, height: side, color })

async function shotOf(player) {
  await player.step()
  return player.screenshot()
}

/** Which of some points a tap reaches an entity at. */
async function taps(player, entity, ...points) {
  const reached = []
  player.world.add(entity, OnClick({ run: () => (reached[reached.length - 1] = true) }))
  for (const [x, y] of points) {
    reached.push(false)
    await player.tap({ x, y })
  }
  return reached
}

test('an entity and its children show, and are hit, only inside their mask, which is neither', async () => {
  const { player, world } = await oneScene()
  let onMask = 0
  const hole = world.spawn(
    at(100, 100, { z: 9 }),
    Circle({ radius: 40, color: BLUE }),
    OnClick({ run: () => onMask++ }),
  )
  const masked = world.spawn(
    at(100, 100),
    square(120, RED),
    Mask({ entity: hole }),
    children([at(40, 0), square(40, GREEN)]),
  )
  const shot = await shotOf(player)
  expect(
    [
      [100, 100],
      [130, 100],
      [150, 100],
      [65, 65],
    ].map(([x, y]) => colorAt(shot, x, y)),
  ).toEqual([RED, GREEN, BLACK, BLACK])
  expect(await taps(player, masked, [100, 100], [65, 65])).toEqual([true, false])
  expect(await taps(player, world.children(masked)[0], [130, 100], [150, 100])).toEqual([true, false])
  expect(onMask).toBe(0)
  world.remove(masked, Mask)
  expect(colorAt(await shotOf(player), 100, 100)).toBe(BLUE)
})

test('a mask of no height hides all, and takes every tap away', async () => {
  const { player, world } = await oneScene()
  const bar = world.spawn(at(100, 100), Box({ width: 100, height: 0 }))
  const masked = world.spawn(at(100, 100), square(100, RED), Mask({ entity: bar }))
  expect([...colorsIn(await shotOf(player))]).toEqual([BLACK])
  expect(await taps(player, masked, [100, 100])).toEqual([false])
})

test('a tap in the hole of an inverted mask reaches what is beneath', async () => {
  const { player, world } = await oneScene()
  const beneath = world.spawn(at(100, 100), square(200, GREEN))
  const hole = world.spawn(at(50, 50), Circle({ radius: 20 }))
  world.spawn(
    at(100, 100),
    ScreenFixed,
    square(200, RED),
    HitArea({ width: 200, height: 200 }),
    Mask({ entity: hole, invert: true }),
  )
  const shot = await shotOf(player)
  expect([colorAt(shot, 50, 50), colorAt(shot, 150, 150)]).toEqual([GREEN, RED])
  expect(await taps(player, beneath, [50, 50], [150, 150])).toEqual([true, false])
})

test('masks nest, and hold under a turned and scaled parent, for text two levels down', async () => {
  const art = strip([BLUE])
  const { player, world } = await oneScene({ assets: [art] })
  const root = world.spawn(at(100, 100, { rotation: Math.PI / 2, scaleX: 2, scaleY: 2 }))
  const wide = world.spawn(Parent({ entity: root }), Box({ width: 60, height: 20 }))
  const tall = world.spawn(
    Parent({ entity: root }),
    at(0, 0, { scaleX: 3, scaleY: 9 }),
    Sprite({ sheet: art }),
  )
  const inner = [
    Mask({ entity: tall }),
    children([Text({ text: '█', size: 200, color: RED, align: 'center' })]),
  ]
  world.spawn(Parent({ entity: root }), Mask({ entity: wide }), children(inner))
  await player.step()
  expect(extentOf(await shotOf(player), RED)).toEqual({ x: 80, y: 70, width: 40, height: 60 })
})

test('a mask may be a child of what it masks, be changed for another, be soft, and be despawned', async () => {
  const { player, world } = await oneScene()
  const masked = world.spawn(
    at(100, 100),
    square(200, RED),
    children([square(20)], [square(60), Visibility({ alpha: 0.5 })]),
  )
  const [small, faint] = world.children(masked)
  world.spawn(at(-99, 0), Box, Mask({ entity: faint }))
  world.add(masked, Mask({ entity: small }))
  expect(extentOf(await shotOf(player), RED)).toEqual({ x: 90, y: 90, width: 20, height: 20 })
  world.despawn(small)
  expect([...colorsIn(await shotOf(player))]).toEqual([BLACK])
  world.get(masked, Mask).entity = faint
  expect(colorAt(await shotOf(player), 100, 100) >> 16).toBeCloseTo(128, -0.5)
  world.add(faint, Blur({ radius: 20 }))
  expect(colorAt(await shotOf(player), 130, 100) >> 16).toBeCloseTo(62, -1)
})

test.each([
  ['itself', (world, a) => world.add(a, Mask({ entity: a })), /entity 1 is masked by 1/],
  [
    'its parent',
    (world, a, b) => world.add(b, Parent({ entity: a }), Mask({ entity: a })),
    /entity 2 is masked by 1/,
  ],
  [
    'what it masks',
    (world, a, b) => [world.add(a, Mask({ entity: b })), world.add(b, Mask({ entity: a }))],
    /entity 1 is masked by 2, and entity 2 is masked by 1/,
  ],
])('an entity that is masked by %s throws', async (_, wire, message) => {
  const { player, world } = await oneScene()
  wire(world, world.spawn(Box), world.spawn(Box))
  await expect(player.step()).rejects.toThrow(message)
})

test('a mask is rewound, and resumes with no listing', async () => {
  const setup = (world) => world.spawn(square(200, RED), Mask({ entity: world.spawn(square(20)) }))
  const made = game({ start: scene('main', { setup }), width: 200, height: 200, use: [resuming()] })
  const player = await launch(made)
  const snapshot = player.snapshot()
  player.world.remove(player.world.find([Mask])[0], Mask)
  await player.step()
  player.restore(snapshot)
  for (const each of [player, await launch(made, { state: saveState(player.world) })])
    expect(extentOf(await each.screenshot(), RED)).toEqual({ x: 0, y: 0, width: 10, height: 10 })
})

test('particles that are left behind are masked with their emitter', async () => {
  const { player, world } = await oneScene({}, { use: [particles] })
  const style = particleStyle({ colors: [RED], speed: 100, lifeTicks: 30 })
  const window = world.spawn(at(100, 100), square(40, BLUE))
  world.spawn(at(100, 100), Emitter({ style, perTick: 60 }), Mask({ entity: window }))
  await player.step(25)
  expect(extentOf(await shotOf(player), RED)).toEqual({ x: 80, y: 80, width: 40, height: 40 })
})

test('masks that have stood for a while still follow the camera, their own fields and the screen', async () => {
  const { player, world } = await oneScene()
  const masked = world.spawn(
    at(100, 100),
    square(60, RED),
    Mask({ entity: world.spawn(at(100, 100), square(20)) }),
  )
  const fixed = [ScreenFixed, at(30, 30)]
  world.spawn(fixed, square(40, GREEN), Mask({ entity: world.spawn(fixed, square(10)) }))
  const seen = async (color) => {
    for (let tick = 0; tick < 3; tick++) await player.step()
    return extentOf(await shotOf(player), color)
  }
  expect(await seen(RED)).toEqual({ x: 90, y: 90, width: 20, height: 20 })
  const hud = await seen(GREEN)
  world.camera.x -= 40
  expect(await seen(RED)).toEqual({ x: 130, y: 90, width: 20, height: 20 })
  expect(await seen(GREEN)).toEqual(hud)
  world.stage.y = 10
  expect(await seen(GREEN)).toEqual({ ...hud, y: hud.y + 10 })
  world.get(masked, Mask).invert = true
  expect(await seen(RED)).toEqual({ x: 110, y: 80, width: 60, height: 60 })
})
