import {
  Box,
  burst,
  children,
  Emitter,
  Layer,
  particles,
  particleStyle,
  scene,
  ScreenFixed,
  system,
  Transform,
  Visibility,
} from 'kata2d'
import { expect, test } from 'vitest'
import { inner } from '../../src/kernel/runtime.js'
import { BLACK, BLUE, GREEN, oneScene, RED, strip, WHITE, YELLOW } from '../support/games.js'
import { colorAt, colorsIn, differences, extentOf } from '../support/pixels.js'

const open = (options) => oneScene(options, { use: [particles] })

/** Solid red squares of 4 pixels that stay where they are born. */
const dots = (options) =>
  particleStyle({
    shape: 'square',
    size: 4,
    speed: 0,
    angle: 0,
    colors: [RED],
    alphaOverLife: [1],
    ...options,
  })

async function centre(player, options) {
  const { x, y, width, height } = extentOf(await player.screenshot(options), RED)
  return [x + width / 2, y + height / 2]
}
const extent = async (player, options) => extentOf(await player.screenshot(options), RED)

async function one(options, ticks, assets = []) {
  const part = burst({ style: dots(options), x: 100, y: 100, count: 1 })
  const { player } = await open({ assets, setup: (world) => void world.spawn(part) })
  await player.step(ticks - 1)
  return player
}

const moving = (dx) => system('move', (world) => world.each([Transform, Emitter], (at) => void (at.x += dx)))

test.for([
  [{ speed: 90 }, [130, 100]],
  [{ speed: 90, angle: -Math.PI / 2 }, [100, 70]],
  [{ gravity: 900, wind: -360 }, [80, 150]],
  [{ speed: 600, dragPerTick: 0.5 }, [140, 100]],
  [{ radius: 50, speed: -60 }, [130, 100]],
])('after ten ticks of %o a particle is at %o', async ([options, place]) => {
  expect(await centre(await one(options, 10))).toEqual(place)
})

test('a particle glides between ticks, and stands still under a pause', async () => {
  const player = await one({ speed: 300 }, 3)
  expect(await centre(player, { blend: 0.5 })).toEqual([125, 100])
  player.world.push(scene('pause', {}))
  await player.step(5)
  expect([await centre(player, { blend: 0 }), await centre(player)]).toEqual([
    [140, 100],
    [140, 100],
  ])
  player.world.pop()
  await player.step(2)
  expect(await centre(player, { blend: 0.5 })).toEqual([145, 100])
})

test('size, colour and alpha follow the life, and then the burst despawns', async () => {
  const options = { size: 20, sizeOverLife: [0, 2, 1], colors: [WHITE], colorOverLife: [BLUE, RED, GREEN] }
  const player = await one({ ...options, alphaOverLife: [1, 1, 0.2], lifeTicks: 10 }, 10)
  expect(extentOf(await player.screenshot(), 0x003300)).toMatchObject({ width: 20, height: 20 })
  await player.step()
  expect([...colorsIn(await player.screenshot())]).toEqual([BLACK])
  expect(player.world.find([Transform])).toEqual([])
})

test('a streak spins, or faces its motion', async () => {
  const tall = async (options) => {
    const { width, height } = await extent(await one({ stretch: 5, ...options }, 10))
    return height > width * 3
  }
  expect(await tall({})).toBe(false)
  expect(await tall({ spin: Math.PI * 1.5 })).toBe(true)
  expect(await tall({ speed: 3, gravity: 900, faceMotion: true })).toBe(true)
})

test('frames are picked, or played over the life', async () => {
  const sheet = strip([RED, GREEN, BLUE], { smooth: false })
  const style = { sheet, frames: [2, 0], size: null, colors: [WHITE], lifeTicks: 10 }
  const player = await one({ ...style, animate: true }, 2, [sheet])
  expect(extentOf(await player.screenshot(), BLUE)).toEqual({ x: 95, y: 95, width: 10, height: 10 })
  await player.step(5)
  expect(colorsIn(await player.screenshot())).toEqual(new Set([BLACK, RED]))
  await player.step(5)
  player.world.spawn(burst({ style: dots(style), x: 100, y: 100, width: 150, height: 150 }))
  await player.step()
  expect(colorsIn(await player.screenshot())).toEqual(new Set([BLACK, RED, BLUE]))
})

test('particles take their place among other things, and can add light', async () => {
  const { player, world } = await open()
  for (const x of [20, 60, 100, 140])
    world.spawn(Transform({ x, y: 50, z: 1 }), Box({ width: 20, height: 20, color: GREEN }))
  world.spawn(burst({ style: dots(), x: 20, y: 50 }))
  world.spawn(Transform({ x: 60, y: 50, z: 2 }), Emitter({ style: dots() }))
  world.spawn(Transform({ x: 100, y: 50 }), Layer({ order: 1 }), children(Emitter({ style: dots() })))
  world.spawn(burst({ style: dots({ blend: 'add', colors: [WHITE] }), x: 140, y: 50, z: 2, tint: RED }))
  await player.step()
  const shot = await player.screenshot()
  expect([20, 60, 100, 140].map((x) => colorAt(shot, x, 50))).toEqual([GREEN, RED, RED, YELLOW])
})

test('a fast emitter leaves an unbroken trail, which outlives it', async () => {
  const { player, world } = await open({ systems: [moving(30)] })
  const rocket = world.spawn(
    Transform({ x: 0, y: 50 }),
    Emitter({ style: dots({ lifeTicks: 9 }), perTick: 20 }),
  )
  await player.step(4)
  // The newest are not ahead of where the emitter is drawn.
  expect((await extent(player, { blend: 0 })).width).toBeLessThan(65)
  world.despawn(rocket)
  await player.step()
  const shot = await player.screenshot()
  for (let x = 30; x < 120; x++) expect(colorAt(shot, x, 50)).toBe(RED)
  await player.step(8)
  expect(world.find([Transform])).toEqual([])
})

test('a teleport leaves a gap', async () => {
  const { player, world } = await open()
  const rocket = world.spawn(Transform({ x: 20, y: 50 }), children(Emitter({ style: dots(), perTick: 99 })))
  await player.step(2)
  world.get(rocket, Transform).x = 180
  world.teleport(rocket)
  await player.step(2)
  const shot = await player.screenshot()
  expect([20, 100, 180].map((x) => colorAt(shot, x, 50))).toEqual([RED, BLACK, RED])
})

test('a teleport leaves a gap when it is made under a pause', async () => {
  const { player, world } = await open()
  const ship = world.spawn(Transform({ x: 20, y: 100 }), Emitter({ style: dots(), perTick: 100 }))
  world.push(scene('game over'))
  await player.step(2)
  world.get(ship, Transform).x = 180
  world.teleport(ship)
  player.world.pop()
  await player.step(3)
  const shot = await player.screenshot()
  expect([20, 100, 180].map((x) => colorAt(shot, x, 100))).toEqual([RED, BLACK, RED])
})

test('a snapshot holds a teleport that was made between ticks', async () => {
  const { player, world } = await open()
  const rocket = world.spawn(Transform({ x: 20, y: 50 }), Emitter({ style: dots(), perTick: 99 }))
  await player.step(2)
  world.get(rocket, Transform).x = 180
  world.teleport(rocket)
  const snapshot = player.snapshot()
  await player.step(2)
  const hash = player.hash()
  player.restore(snapshot)
  await player.step(2)
  expect([player.hash(), colorAt(await player.screenshot(), 100, 50)]).toEqual([hash, BLACK])
})

test('local particles move and end with their entity', async () => {
  const { player, world } = await open({ systems: [moving(30)] })
  const torch = world.spawn(Transform({ y: 50 }), Emitter({ style: dots(), local: true }))
  await player.step(4)
  expect(await extent(player, { blend: 0.5 })).toEqual({ x: 103, y: 48, width: 4, height: 4 })
  world.despawn(torch)
  expect(world.find([Transform])).toEqual([])
})

test('an emitter mirrors, hides and stays on the screen with its entity', async () => {
  const { player, world } = await open()
  const at = Transform({ x: 100, y: 50, scaleX: -1 })
  const jet = world.spawn(at, Visibility, ScreenFixed, Emitter({ style: dots({ radius: 40 }) }))
  world.camera.x += 500
  await player.step(2)
  expect(await centre(player)).toEqual([60, 50])
  world.get(jet, Visibility).visible = false
  await player.step()
  expect(await extent(player)).toBeUndefined()
})

test('a slow stream keeps its rate, can be warmed up, and stops at 0', async () => {
  const { player, world } = await open()
  const style = dots({ speed: 60, lifeTicks: 95 })
  const drip = world.spawn(Transform({ x: 5, y: 50 }), Emitter({ style, perTick: 0.1, warmUpTicks: 48 }))
  const count = async () => {
    const shot = await player.screenshot()
    return Array.from({ length: 199 }).filter((_, x) => colorAt(shot, x, 50) < colorAt(shot, x + 1, 50))
      .length
  }
  await player.step()
  expect(await count()).toBe(5)
  await player.step(30)
  world.get(drip, Emitter).perTick = 0
  await player.step(12)
  expect(await count()).toBe(8)
})

const fountain = {
  systems: [moving(2)],
  setup(world) {
    const style = particleStyle({ lifeTicks: [5, 20], spin: [-30, 30], colors: [RED, GREEN], gravity: 180 })
    world.spawn(Transform({ x: 50, y: 100 }), Emitter({ style, perTick: 2.5 }))
    world.spawn(burst({ style, x: 100, y: 50 }))
  },
}

test('a restore brings back the same particles, and the same future', async () => {
  const { player } = await open(fountain)
  const now = async () => [player.hash(), await player.screenshot()]
  await player.step(8)
  const [snapshot, then] = [player.snapshot(), await now()]
  await player.step(25)
  const later = await now()
  expect(differences(then[1], later[1])).toBeGreaterThan(500)
  player.restore(snapshot)
  expect(differences(await player.screenshot({ blend: 0 }), then[1])).toBe(0)
  expect(player.hash()).toBe(then[0])
  await player.step(25)
  expect([player.hash(), differences(await player.screenshot(), later[1])]).toEqual([later[0], 0])
})

test("particles leave the game's random numbers alone", async () => {
  const [plain, showy] = [await open(), await open(fountain)]
  for (const { player } of [plain, showy]) await player.step(5)
  expect(showy.world.random()).toBe(plain.world.random())
})

test('misuse names the thing and the remedy', async () => {
  expect(() => particleStyle({ life: 3 })).toThrow(/no option 'life'.*'lifeTicks'/)
  expect(() => particleStyle({ speed: [1, 2, 3] })).toThrow(/speed must be a number or \[min, max\]/)
  expect(() => particleStyle({ lifeTicks: [0, 9] })).toThrow(/from 1 to 3600/)
  expect(() => particleStyle({ colors: ['red'] })).toThrow(/0xRRGGBB/)
  expect(() => burst({ style: { speed: 30 } })).toThrow(/particleStyle/)
  expect(() => burst({ style: dots(), count: 1e6 })).toThrow(/from 0 to 100000/)
  const { world } = await oneScene()
  expect(() => world.spawn(burst({ style: dots() }))).toThrow(/use.*particles/)
  const { player } = await open()
  player.world.spawn(Emitter)
  await expect(player.step()).rejects.toThrow(/need a style/)
})

test('a stream varies from tick to tick, however many entities the game has spawned', async () => {
  const { player, world } = await open()
  inner(world).runtime.counters.entities = 2 ** 30
  world.spawn(Transform({ x: 100, y: 100 }), Emitter({ style: dots(), width: 180 }))
  await player.step(20)
  expect((await extent(player)).width).toBeGreaterThan(100)
})
