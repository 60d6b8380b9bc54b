import {
  Box,
  camera,
  CameraBounds,
  CameraTarget,
  children,
  feature,
  Layer,
  OnClick,
  Parallax,
  parallax,
  Parent,
  SpriteRepeat,
  scene,
  ScreenFixed,
  shake,
  Sprite,
  system,
  toScreen,
  toWorld,
  Transform,
  visibleArea,
} from 'kata2d'
import { describe, expect, test } from 'vitest'
import { Clock } from '../../src/browser/clock.js'
import { BLUE, GREEN, oneScene, play, range, RED, strip } from '../support/games.js'
import { colorsIn, extentOf } from '../support/pixels.js'

const use = [camera, parallax]
const dot = (x, y, color = RED) => [Transform({ x, y }), Box({ width: 10, height: 10, color })]
const at = ({ camera: { x, y } }) => [x, y]

async function following(options, settings = {}) {
  const setup = (world) => void world.spawn(dot(500, 300), CameraTarget(options))
  const { player, world } = await oneScene({ setup }, { use, ...settings })
  const [hero] = world.find([CameraTarget])
  const moveTo = async (x, y, ticks = 1) => {
    Object.assign(world.get(hero, Transform), { x, y })
    await player.step(ticks)
    return at(world)
  }
  return { player, world, hero, moveTo }
}

describe('following', () => {
  test('starts on the target, and cuts to it again when asked', async () => {
    const { player, world, hero, moveTo } = await following({ smoothingTicks: 9, offsetY: -20 })
    expect(at(world)).toEqual([500, 280])
    world.get(hero, CameraTarget).snap = true
    world.teleport(hero)
    await moveTo(900, 0)
    expect(extentOf(await player.screenshot({ blend: 0.3 }), RED)).toMatchObject({ x: 95, y: 115 })
  })

  test('waits until the target leaves the dead zone', async () => {
    const { moveTo } = await following({ deadZoneWidth: 40, deadZoneHeight: 100 })
    expect(await moveTo(520, 250)).toEqual([500, 300])
    expect(await moveTo(530, 240)).toEqual([510, 290])
    expect(await moveTo(480, 300)).toEqual([500, 290])
  })

  test.each([0, 0.7, Math.PI / 2])(
    'turned by %d, its dead zone ends at the screen’s edge',
    async (rotation) => {
      const { world, moveTo } = await following({ deadZoneWidth: 2000, deadZoneHeight: Infinity })
      Object.assign(world.camera, { zoom: 4, rotation })
      await moveTo(900, 700)
      const { x, y } = toScreen(world, { x: 900, y: 700 })
      const { width, height } = world.screen
      expect(Math.max(Math.abs(x / width - 0.5), Math.abs(y / height - 0.5))).toBeCloseTo(0.5)
    },
  )

  test('trails by its smoothing, comes to rest exactly, and waits while paused', async () => {
    const { player, world, moveTo } = await following({ smoothingTicks: 4 })
    for (const tick of range(100)) await moveTo(510 + tick * 10, 300)
    expect(world.camera.x).toBeCloseTo(1500 - 40)
    world.push(scene('pause'))
    await player.step()
    const paused = at(world)
    await player.step(5)
    expect(at(world)).toEqual(paused)
    world.pop()
    expect(await moveTo(1500, 300, 60)).toEqual([1500, 300])
  })

  test.each([
    ['up', [100, -50], [100, -50]],
    ['down', [100, 300], [100, 900]],
    ['left', [-50, 100], [-50, 100]],
    ['right', [500, 100], [900, 100]],
    ['x', [-50, 100], [900, 100]],
    ['y', [100, -50], [100, 900]],
  ])('moves only %s', async (moves, first, second) => {
    const { moveTo } = await following({ moves })
    expect([await moveTo(-50, -50), await moveTo(900, 900)]).toEqual([first, second])
  })

  test('takes the newest target, through its parents, and goes back when that one is gone', async () => {
    const { player, world } = await following()
    const ship = world.spawn(Transform({ x: 40, scaleX: 2 }), children([Transform({ x: 5 }), CameraTarget]))
    await player.step()
    expect(at(world)).toEqual([50, 0])
    world.despawn(ship)
    await player.step()
    expect(at(world)).toEqual([500, 300])
  })

  test.each([60, 120, 144])(
    'at %i Hz the target stays still and backgrounds move in equal steps',
    async (hz) => {
      // Listed after the camera, as physics may be.
      const run = system('run', (world) =>
        world.each([CameraTarget, Transform], (_, hero) => (hero.x += (hz / 30) * 4)),
      )
      const late = feature('late', { order: 1000, afterSystems: [run] })
      const { player, world } = await following(
        { smoothingTicks: 2, deadZoneWidth: 8 },
        { use: [...use, late] },
      )
      await player.step(60)
      const { x } = world.camera
      world.spawn(dot(x + 90, 220, GREEN))
      world.spawn(dot(x + 90, 250, BLUE), Parallax({ rateX: 0.5, originX: x }))
      await player.step()
      const clock = new Clock(30)
      const seen = []
      for (const frame of range(20)) {
        await player.step(clock.advance((frame * 1000) / hz))
        const shot = await player.screenshot({ blend: clock.blend })
        seen.push([RED, GREEN, BLUE].map((color) => extentOf(shot, color).x))
      }
      // The background has no earlier place to glide from in the tick that spawns it.
      const steps = seen.slice(5).map((now, index) => now.map((value, i) => value - seen[index + 4][i]))
      expect(steps.slice(1)).toEqual(range(14).map(() => [0, -4, -2]))
    },
  )

  test('smoothing and shake give one state at any display rate, and after a restore', async () => {
    const wander = system('wander', (world) => {
      world.each([CameraTarget, Transform], (_, hero) => (hero.x += world.random() * 9))
      if (world.tick % 50 === 45) shake(world)
    })
    const hashes = new Set()
    for (const hz of [30, 60, 120, 144]) {
      const settings = { use: [...use, feature('wander', { afterSystems: [wander] })] }
      const { player } = await following({ smoothingTicks: 6 }, settings)
      const start = player.snapshot()
      await player.step(hz - 12)
      player.restore(start)
      const clock = new Clock(30)
      for (const frame of range(hz * 20 + 1)) await player.step(clock.advance((frame * 1000) / hz))
      hashes.add(player.hash())
    }
    expect(hashes.size).toBe(1)
  })
})

describe('bounds', () => {
  test('hold on the sides that are given, at any zoom, rotation and screen shape', async () => {
    const { player, world, moveTo } = await following({}, { scaling: 'expand' })
    world.spawn(CameraBounds({ left: 0, bottom: 400 }))
    expect(await moveTo(9000, -9000)).toEqual([9000, -9000])
    expect(await moveTo(-50, 900)).toEqual([100, 300])
    world.camera.zoom = 2
    expect(await moveTo(-50, 900)).toEqual([50, 350])
    player.resize({ width: 400, height: 200 })
    expect(await moveTo(-50, 900)).toEqual([100, 350])
    expect(visibleArea(world)).toEqual({ x: 0, y: 300, width: 200, height: 100 })
    world.camera.rotation = Math.PI / 2
    expect((await moveTo(-50, 900)).map(Math.round)).toEqual([50, 300])
  })

  test('centre a small room, and hold a camera that is moved by hand', async () => {
    const { player, world } = await oneScene({}, { use })
    world.spawn(CameraBounds({ left: 0, right: 60, top: 0, bottom: 1000 }))
    world.camera.y = 5000
    await player.step()
    expect(at(world)).toEqual([30, 900])
  })
})

describe('shake', () => {
  async function shaken(options, reducedMotion = false) {
    const setup = (world) => world.spawn(dot(100, 100)) && world.spawn(dot(20, 20, GREEN), ScreenFixed)
    const player = await play(scene('main', { setup }), { use }, { reducedMotion, seed: 3 })
    const { world } = player
    for (const each of options) shake(world, each)
    const reaches = []
    while (world.tick < 12) {
      await player.step()
      const shot = await player.screenshot()
      const { x, y } = extentOf(shot, RED)
      expect([at(world), extentOf(shot, GREEN).x]).toEqual([[100, 100], 15])
      reaches.push(Math.hypot(x - 95, y - 95))
    }
    return { reaches, next: world.random() }
  }

  test('fades, outlasts a weaker one, and leaves the camera, the HUD and random numbers alone', async () => {
    const { reaches, next } = await shaken([{ strength: 40 }, { strength: 2 }])
    reaches.forEach((reach, tick) => expect(Math.abs(reach - Math.max(36 - tick * 4, 0))).toBeLessThan(2))
    expect(reaches.at(-1)).toBe(0)
    expect(next).toBe((await shaken([])).next)
  })

  test('is left out for reduced motion', async () => {
    expect(Math.max(...(await shaken([{ strength: 40 }], true)).reaches)).toBe(0)
  })
})

describe('parallax', () => {
  test('scrolls an entity, which can still drift and is tapped where it is drawn', async () => {
    const { player, world } = await oneScene({}, { use: [parallax] })
    const cloud = world.spawn(
      dot(150, 50),
      Parallax({ rateX: 0.25, rateY: 0 }),
      OnClick({ run: () => world.command('hit') }),
    )
    Object.assign(world.camera, { x: 500, y: -300 })
    await player.step()
    world.get(cloud, Transform).x += 7
    await player.tap({ x: 57, y: 50 })
    expect(extentOf(await player.screenshot(), RED)).toMatchObject({ x: 52, y: 45 })
    expect(player.commands).toEqual(['hit'])
  })

  test('multiplies down a family, and does not glide when the camera cuts', async () => {
    const { player, world } = await oneScene({}, { use })
    const far = world.spawn(Transform({ x: 50 }), Parallax({ rateX: 0.5 }))
    world.spawn(dot(100, 50), Parent({ entity: far }), Parallax({ rateX: 0.5 }))
    await player.step()
    world.spawn(Transform({ x: 500, y: 100 }), CameraTarget)
    await player.step()
    expect(extentOf(await player.screenshot({ blend: 0.2 }), RED).x).toBe(45)
  })

  test('multiplies through a parent that is scaled and turned', async () => {
    const { player, world } = await oneScene({}, { use })
    const pose = { x: 100, y: 100, scaleX: 4, scaleY: 2, rotation: Math.PI / 2 }
    const far = world.spawn(Transform(pose), Parallax({ rateX: 0.5 }))
    world.spawn(dot(0, 0), Parent({ entity: far }), Parallax({ rateX: 0.5 }))
    world.camera.x += 80
    await player.step()
    expect(extentOf(await player.screenshot(), RED)).toEqual({ x: 70, y: 80, width: 20, height: 40 })
    world.get(far, Transform).scaleX = 0
    await player.step()
  })

  test.each([false, true])(
    'a repeating sprite leaves no gap as the view moves (flipped: %s)',
    async (flipX) => {
      const sheet = strip([BLUE, RED, GREEN])
      const { player, world } = await oneScene({ assets: [sheet] }, { use })
      const sky = world.spawn(
        Sprite({ sheet, frame: 1, flipX, flipY: flipX }),
        SpriteRepeat,
        Parallax({ rateX: 0.4 }),
      )
      for (const step of range(8)) {
        Object.assign(world.camera, { x: step * -133.3, y: step * 71.7, zoom: 0.6 + step / 3 })
        await player.step()
        expect([...colorsIn(await player.screenshot({ blend: 0.4 }))]).toEqual([RED])
      }
      world.get(sky, Sprite).frame = 2
      await player.step()
      expect([...colorsIn(await player.screenshot())]).toEqual([GREEN])
      world.remove(sky, Sprite)
      await player.step()
      expect([...colorsIn(await player.screenshot())]).not.toContain(GREEN)
    },
  )

  test('a strip repeats one way, and a see-through one is drawn once', async () => {
    const sheet = strip([RED])
    const { player, world } = await oneScene({ assets: [sheet] }, { use })
    world.spawn(Transform({ x: 33, y: 55 }), Sprite({ sheet, alpha: 0.5 }), SpriteRepeat({ repeatY: false }))
    await player.step()
    const shot = await player.screenshot()
    const colors = [...colorsIn(shot)].filter(Boolean)
    expect(colors.map((color) => extentOf(shot, color))).toEqual([{ x: 0, y: 50, width: 200, height: 10 }])
  })
})

test('sorting by y and conversion hold under a camera that follows, turns and shakes', async () => {
  const { player, world, hero, moveTo } = await following()
  world.add(hero, Layer({ sortByY: true }))
  world.spawn(
    Transform({ x: 500, y: 300 }),
    Box({ width: 60, height: 60, color: GREEN }),
    Layer({ sortByY: true }),
  )
  Object.assign(world.camera, { zoom: 2, rotation: Math.PI })
  await moveTo(500, 299)
  expect(colorsIn(await player.screenshot()).has(RED)).toBe(false)
  shake(world, { strength: 30 })
  await moveTo(500, 301)
  const { x, y, width, height } = extentOf(await player.screenshot(), RED)
  const shown = toScreen(world, { x: 500, y: 301 })
  expect(Math.hypot(shown.x - x - width / 2, shown.y - y - height / 2)).toBeLessThan(1)
  expect(toWorld(world, shown).y).toBeCloseTo(301)
})

test('misuse names the remedy', async () => {
  const { world: bare } = await oneScene()
  expect(() => shake(bare)).toThrow('use: [camera]')
  expect(() => bare.spawn(CameraTarget)).toThrow('use: [camera]')
  expect(() => bare.spawn(Parallax)).toThrow('use: [parallax]')
  const { player, world } = await oneScene({}, { use })
  expect(() => shake(world, { durationTicks: 0 })).toThrow('durationTicks above 0')
  const bounds = world.spawn(CameraBounds({ top: 5, bottom: 0 }))
  await expect(player.step()).rejects.toThrow('top ≤ bottom')
  world.despawn(bounds)
  world.spawn(ScreenFixed, CameraTarget)
  await expect(player.step()).rejects.toThrow('ScreenFixed')
})

test('a camera that only goes right comes back for a snap', async () => {
  const { player, world } = await oneScene({}, { use })
  const hero = world.spawn(dot(3000, 0), CameraTarget({ moves: 'right' }))
  await player.step()
  world.get(hero, Transform).x = 500
  await player.step()
  expect(at(world)).toEqual([3000, 100])
  world.get(hero, CameraTarget).snap = true
  await player.step()
  expect(at(world)).toEqual([500, 100])
})

test('a shake rests while its scene is paused', async () => {
  const { player, world } = await oneScene({}, { use })
  shake(world, { strength: 20 })
  await player.step()
  expect(toScreen(world, { x: 0, y: 0 })).not.toEqual({ x: 0, y: 0 })
  world.push(scene('pause'))
  await player.step()
  expect(toScreen(world, { x: 0, y: 0 })).toEqual({ x: 0, y: 0 })
})
