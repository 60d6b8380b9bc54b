import {
  Box,
  Circle,
  ClipArea,
  children,
  Draggable,
  dragging,
  Layer,
  MainView,
  Mask,
  OnClick,
  Parallax,
  parallax,
  ScreenFixed,
  Sprite,
  SpriteRepeat,
  toWorld,
  Transform,
  View,
  Visibility,
} from 'kata2d'
import { expect, test } from 'vitest'
import { BLACK, BLUE, GREEN, oneScene, RED, strip, WHITE } from '../support/games.js'
import { colorAt, extentOf } from '../support/pixels.js'

const thing = (x, y, color, side = 20) => [Transform({ x, y }), Box({ width: side, height: side, color })]
const corner = (fields) => [Transform({ x: 150, y: 50 }), View({ width: 100, height: 100, ...fields })]

async function shotOf(player, options) {
  await player.step()
  return player.screenshot(options)
}

test('a minimap shows its own part of the world, within its rectangle, and not the HUD', async () => {
  const { player, world } = await oneScene()
  world.spawn(thing(1000, 1000, RED, 40))
  world.spawn(thing(1200, 1000, BLUE, 80))
  world.spawn(thing(1000, 960, WHITE), ScreenFixed)
  world.spawn(corner({ x: 1000, y: 1000, zoom: 0.25, background: GREEN }))
  const shot = await shotOf(player)
  expect([GREEN, RED, BLUE, WHITE].map((color) => extentOf(shot, color))).toEqual([
    { x: 100, y: 0, width: 100, height: 100 },
    { x: 145, y: 45, width: 10, height: 10 },
    { x: 190, y: 40, width: 10, height: 20 },
    undefined,
  ])
})

test('a tap maps through the view that it lands in, and reaches only the layers that show there', async () => {
  const { player, world } = await oneScene()
  const clicks = []
  const target = (name, ...parts) =>
    world.spawn(parts, OnClick({ run: (_, __, { x, y }) => clicks.push([name, x, y]) }))
  target('far', thing(1020, 1000, RED))
  target('covered', thing(150, 50, BLUE, 100))
  target('blip', thing(50, 150, GREEN), Layer({ order: 5 }))
  target('unseen', thing(1020, 1000, WHITE), Layer({ order: 1 }))
  const view = world.spawn(corner({ x: 1000, y: 1000, zoom: 2, layers: [0, 5] }))
  world.local(MainView).layers = [0, 1]
  const shot = await shotOf(player)
  expect([colorAt(shot, 190, 50), colorAt(shot, 50, 150)]).toEqual([RED, BLACK])
  for (const [x, y] of [
    [190, 50],
    [120, 50],
    [50, 150],
  ])
    await player.tap({ x, y })
  expect(clicks.splice(0)).toEqual([['far', 1020, 1000]])
  expect([toWorld(world, { x: 150, y: 70 }), toWorld(world, { x: 50, y: 70 })]).toEqual([
    { x: 1000, y: 1010 },
    { x: 50, y: 70 },
  ])
  world.despawn(view)
  for (const [x, y] of [
    [120, 50],
    [50, 150],
  ])
    await player.tap({ x, y })
  expect(clicks.map(([name]) => name)).toEqual(['covered'])
})

test('a split screen follows two entities, glides, and keeps within its bounds', async () => {
  const { player, world } = await oneScene()
  const [one, two] = [world.spawn(thing(500, 500, RED)), world.spawn(thing(10, 900, BLUE))]
  world.spawn(thing(520, 500, GREEN, 4))
  const bounds = { x: 0, y: 0, width: 1000, height: 1000 }
  for (const [x, follow] of [
    [50, one],
    [150, two],
  ])
    world.spawn(Transform({ x, y: 100 }), View({ width: 100, height: 200, follow, bounds }))
  world.local(MainView).layers = []
  await player.step()
  world.get(one, Transform).x += 40
  const shot = await shotOf(player, { blend: 0.25 })
  expect([RED, BLUE, GREEN].map((color) => extentOf(shot, color).x)).toEqual([40, 100, 58])
})

test('each view has its own copies of a repeating sprite, its own parallax and its own clips', async () => {
  const art = strip([GREEN])
  const { player, world } = await oneScene({ assets: [art] }, { use: [parallax] })
  world.spawn(Transform({ y: 140 }), Sprite({ sheet: art }), SpriteRepeat({ repeatY: false }))
  world.spawn(thing(2600, 100, RED), Parallax({ rateX: 0.5 }))
  world.spawn(Transform({ x: 5100, y: 70 }), ClipArea({ width: 6, height: 6 }), children(thing(0, 0, BLUE)))
  world.spawn(corner({ x: 5100, y: 100 }))
  const shot = await shotOf(player)
  expect([colorAt(shot, 20, 140), colorAt(shot, 110, 90)]).toEqual([GREEN, GREEN])
  expect([extentOf(shot, RED).x, extentOf(shot, BLUE)]).toEqual([140, { x: 147, y: 17, width: 6, height: 6 }])
})

test('a view can be masked round, and faded', async () => {
  const { player, world } = await oneScene()
  world.spawn(thing(1000, 1000, RED, 500))
  const disc = world.spawn(Transform({ x: 150, y: 50 }), ScreenFixed, Circle({ radius: 50 }))
  world.spawn(
    corner({ x: 1000, y: 1000, backgroundAlpha: 0 }),
    Mask({ entity: disc }),
    Visibility({ alpha: 0.6 }),
  )
  const shot = await shotOf(player)
  expect([colorAt(shot, 150, 50), colorAt(shot, 105, 5)]).toEqual([0x990000, BLACK])
  expect([toWorld(world, { x: 150, y: 50 }).x, toWorld(world, { x: 105, y: 5 }).x]).toEqual([1000, 105])
})

test.each([1, 2])('a drag in a view at zoom %d keeps the entity under the finger', async (zoom) => {
  const { player, world } = await oneScene({}, { use: [dragging] })
  world.spawn(corner({ x: 1000, y: 1000, zoom }))
  const box = world.spawn(thing(1000, 1000, RED), Draggable)
  await player.step()
  await player.drag({ x: 150, y: 50 }, { x: 190, y: 50 })
  const { x, y } = world.get(box, Transform)
  expect([x, y]).toEqual([1000 + 40 / zoom, 1000])
})

test('what a view shows is tapped before the HUD beneath it, and after the HUD above it', async () => {
  const { player, world } = await oneScene()
  const clicks = []
  const click = (name) => OnClick({ run: () => void clicks.push(name) })
  world.spawn(thing(150, 50, BLUE, 100), ScreenFixed, click('beneath'))
  world.spawn(corner({ x: 1000, y: 1000 }))
  world.spawn(thing(1000, 1000, RED, 60), click('shown'))
  world.spawn(thing(170, 50, WHITE, 10), ScreenFixed, click('above'))
  await player.step()
  for (const x of [150, 170, 110]) await player.tap({ x, y: 50 })
  expect(clicks).toEqual(['shown', 'above', 'beneath'])
})

test('the main camera keeps to its layers before there is a view, and after the last has gone', async () => {
  const { player, world } = await oneScene()
  let clicks = 0
  world.spawn(thing(50, 150, GREEN), Layer({ order: 5 }), OnClick({ run: () => clicks++ }))
  world.local(MainView).layers = [0]
  expect(colorAt(await shotOf(player), 50, 150)).toBe(BLACK)
  world.despawn(world.spawn(corner({ layers: [5] })))
  expect(colorAt(await shotOf(player), 50, 150)).toBe(BLACK)
  await player.tap({ x: 50, y: 150 })
  expect(clicks).toBe(0)
  world.local(MainView).layers = null
  expect(colorAt(await shotOf(player), 50, 150)).toBe(GREEN)
})
