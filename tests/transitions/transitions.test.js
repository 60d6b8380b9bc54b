import {
  AnimationFrames,
  Box,
  button,
  crossFade,
  cube,
  fade,
  flash,
  flip,
  scene,
  screenEffects,
  slide,
  Sprite,
  Transform,
  transition,
  transitions,
} from 'kata2d'
import { describe, expect, test } from 'vitest'
import { BLACK, BLUE, GREEN, range, RED, strip, WHITE } from '../support/games.js'
import { colorAt, colorsIn, differences, extentOf } from '../support/pixels.js'
import { ui } from '../support/ui.js'

/** Ten ticks. */
const TIME = { durationMs: 1000 / 3 }
const AT = { x: 200, y: 300 }
const blue = scene('blue', { background: BLUE })
const green = scene('green', { background: GREEN })
const only = async (player) => [...colorsIn(await player.screenshot())]

async function change(way, ticks, launchOptions) {
  const { player, world } = await ui([Transform], { background: RED }, launchOptions)
  world.go(blue, undefined, { transition: way })
  await player.step(ticks)
  return { player, world, shot: await player.screenshot() }
}

/** The height of what is drawn in one column of pixels. */
const heightAt = (shot, x) => range(shot.height).filter((y) => colorAt(shot, x, y) !== BLACK).length

test.each([fade, crossFade, slide, flip, cube])(
  '%o starts on the old scene, and ends on the new in its time',
  async (make) => {
    const { player } = await change(make(TIME), 1)
    expect([...colorsIn(await player.screenshot({ blend: 0 }))]).toEqual([RED])
    await player.step(9)
    expect(await only(player)).toEqual([BLUE])
    await player.step(2)
    expect(player.world.input.active).toBe(true)
  },
)

test('options can take the place of parameters, unless options follow, but cannot be mixed with them', async () => {
  const { player, world } = await ui([Transform])
  const options = { transition: fade() }
  const given = []
  const next = scene('next', { setup: (_, params) => given.push(params) })
  for (const go of [() => world.push(next, options), () => world.pop(options)]) {
    const { tick } = player
    go()
    await player.settle()
    expect(player.tick - tick).toBeGreaterThan(5)
  }
  world.push(next, { above: world.scene })
  world.push(next, { transition: null })
  await player.step()
  expect(given).toEqual([undefined, undefined, { transition: null }])
  expect(() => world.push(blue, { level: 1, ...options })).toThrow('parameters and its own options apart')
  expect(() => world.pop(undefined, { above: blue })).toThrow("world.pop() has no option 'above'")
  const seen = []
  const show = scene('show', { ...options, setup: (_, params) => seen.push(params) })
  world.go(show, options, {})
  await player.step()
  player.world.go(show, { transition: 'door', above: 3 })
  await player.step()
  expect(seen).toEqual([options, { transition: 'door', above: 3 }])
})

test.each([
  [undefined, [WHITE]],
  [{ transition: fade({ ...TIME, color: GREEN }) }, [GREEN]],
  [{ transition: null }, [RED]],
])('a pop plays the transition that it is given, or else the push’s (%#)', async (options, halfway) => {
  const { player, world } = await ui([Transform], { background: RED })
  const cover = scene('cover', { background: BLUE, transition: fade({ ...TIME, color: WHITE }) })
  world.push(cover)
  await player.step(12)
  world.pop(cover, options)
  await player.step(5)
  expect(await only(player)).toEqual(halfway)
})

test('halfway, a fade is its colour and a cross-fade is half of each', async () => {
  expect(await only((await change(fade({ ...TIME, color: WHITE }), 5)).player)).toEqual([WHITE])
  const [mixed, ...others] = await only((await change(crossFade(TIME), 5)).player)
  expect([mixed >> 16, mixed & 255, others]).toEqual([
    expect.closeTo(127.5, -0.5),
    expect.closeTo(127.5, -0.5),
    [],
  ])
})

test.each([
  ['left', { x: 200, y: 0, width: 200, height: 600 }],
  ['right', { x: 0, y: 0, width: 200, height: 600 }],
  ['up', { x: 0, y: 300, width: 400, height: 300 }],
  ['down', { x: 0, y: 0, width: 400, height: 300 }],
])('halfway through a slide %s, the new scene has come half way', async (direction, extent) => {
  const { shot } = await change(slide({ ...TIME, direction }), 5)
  expect([extentOf(shot, BLUE), colorsIn(shot).size]).toEqual([extent, 2])
})

test('a flip has perspective, mirrored for the other direction', async () => {
  const leans = []
  for (const direction of ['left', 'right']) {
    const { shot } = await change(flip({ ...TIME, direction }), 3)
    leans.push(heightAt(shot, 250) - heightAt(shot, 150))
  }
  expect(leans[0]).toBeGreaterThan(10)
  expect(leans[1]).toBeLessThan(-10)
})

test('halfway, a cube shows both scenes, and its near edge is the tallest', async () => {
  const { shot } = await change(cube(TIME), 5)
  expect([colorAt(shot, 120, 300) & 0xffff, colorAt(shot, 280, 300) >> 8]).toEqual([0, 0])
  const [left, edge, right] = [80, 198, 320].map((x) => heightAt(shot, x))
  expect(Math.min(left, right)).toBeGreaterThan(300)
  expect(edge - Math.max(left, right)).toBeGreaterThan(20)
})

const wipe = (options) =>
  transition('wipe', {
    ...TIME,
    ...options,
    faces: (width) => [{ shows: 'from' }, { shows: 'to', part: { x: 0, y: 0, width, height: 1 } }],
  })

test('a game’s own transition moves on every display frame', async () => {
  const { player, shot } = await change(wipe(), 3)
  const between = await player.screenshot({ blend: 0.5 })
  expect([between, shot].map((each) => extentOf(each, BLUE).width)).toEqual([100, 120])
})

test('with reduced motion, what moves becomes a cross-fade, and what is still is kept', async () => {
  const halfway = async (way) => (await change(way, 5, { reducedMotion: true })).shot
  const dissolved = await halfway(crossFade(TIME))
  for (const make of [slide, flip, cube, wipe])
    expect(differences(await halfway(make(TIME)), dissolved)).toBe(0)
  expect(extentOf(await halfway(wipe({ motionless: true })), BLUE).width).toBe(200)
})

test('meanwhile the new scene runs and the old is frozen, and no input counts, even a finger that lifts later', async () => {
  const setup = (world) => void world.spawn(button({ text: 'A', ...AT, command: 'a' }))
  const { player, world } = await ui([], { setup })
  world.go(scene('next', { setup, transition: slide(TIME) }))
  await player.step()
  await player.tap(AT)
  for (const code of ['Tab', 'Enter']) await player.press(code)
  await expect(player.tap('A')).rejects.toThrow('await player.settle()')
  expect([world.tick, player.world.tick]).toEqual([1, 6])
  player.down(AT)
  await player.settle()
  player.up(AT)
  await player.step()
  expect([player.commands, world.find([])]).toEqual([[], []])
  await player.tap('A')
  expect(player.commands).toEqual(['a'])
})

test('a pop plays the push backward, over a scene that stays put', async () => {
  const { player, world } = await ui([
    [Transform({ x: 20, y: 20 }), Box({ width: 20, height: 20, color: RED })],
  ])
  const sheet = scene('sheet', {
    transition: slide({ ...TIME, direction: 'up' }),
    setup: (own) => own.spawn(Transform(AT), Box({ width: 100, height: 600, color: BLUE })),
  })
  const film = async () => {
    const tops = []
    for (const _ of range(9)) {
      await player.step()
      const shot = await player.screenshot()
      expect(extentOf(shot, RED)).toEqual({ x: 10, y: 10, width: 20, height: 20 })
      tops.push(extentOf(shot, BLUE).y)
    }
    await player.settle()
    return tops
  }
  world.push(sheet)
  const coming = await film()
  world.pop()
  expect(await film()).toEqual(coming.toReversed())
  expect([coming[4], player.scenes]).toEqual([300, ['main']])
})

test.each([
  ['with', slide(TIME)],
  ['without', undefined],
])('a change %s a transition during another ends on the last scene', async (_, way) => {
  const { player, world } = await change(slide(TIME), 3)
  const middle = player.world
  middle.spawn(Transform)
  middle.go(green, undefined, { transition: way })
  await player.step(3)
  expect(await only(player)).toEqual([way ? BLUE : RED, GREEN])
  await player.settle()
  expect([player.scenes, await only(player), world.find([]), middle.find([])]).toEqual([
    ['green'],
    [GREEN],
    [],
    [],
  ])
})

describe.each(['go', 'pop'])('a scene that is left by %s shows what its last tick made', (how) => {
  const sheet = strip([RED, GREEN])
  const options = { transition: slide(TIME) }

  async function lastPicture(...parts) {
    const { player, world } = await ui([], {}, {}, { use: [transitions, screenEffects] })
    world.push(scene('top', { assets: [sheet] }))
    await player.step()
    player.world.spawn(...parts)
    if (how === 'go') world.go(blue, undefined, options)
    else world.pop(undefined, options)
    await player.step()
    return player.screenshot({ blend: 0 })
  }

  test('an animation is on its first frame', async () => {
    const shot = await lastPicture(Transform(AT), Sprite({ sheet }), AnimationFrames({ frames: [1] }))
    expect(colorAt(shot, AT.x, AT.y)).toBe(GREEN)
  })

  test('a flash covers the screen', async () => {
    expect([...colorsIn(await lastPicture(flash({ alpha: 1, durationTicks: 9999 })))]).toEqual([WHITE])
  })
})

test('a scene that is pushed as another arrives joins that transition, and leaves by its own', async () => {
  const { player, world } = await ui([], { background: RED })
  const intro = scene('intro', { background: GREEN, transition: fade({ ...TIME, color: BLACK }) })
  const level = scene('level', { background: BLUE, setup: (own) => own.push(intro) })
  world.go(level, undefined, { transition: fade({ ...TIME, color: WHITE }) })
  await player.step(5)
  expect(await only(player)).toEqual([WHITE])
  await player.settle()
  player.world.pop()
  await player.step(5)
  expect(await only(player)).toEqual([BLACK])
})
