import { readdirSync } from 'node:fs'
import {
  Bindings,
  Box,
  CameraTarget,
  Circle,
  Draggable,
  Layout,
  Panel,
  Path,
  ProgressBar,
  Text,
  Theme,
  Trail,
  Transform,
  bounds,
} from 'kata2d'
import { ListRow } from '../../systems/widgets/scroll-list.js'
import { Grabbable, HingeJoint, jointEnds } from 'kata2d/rigid'
import { animationOn, Skeleton } from 'kata2d/spine'
import { launch } from 'kata2d/testing'
import { expect, test } from 'vitest'
import { exhibits } from '../../demo/gallery/catalogue.js'

const open = (name, options) => launch(exhibits.find((exhibit) => exhibit.name === name).game, options)
const all = ({ world }, component) => world.find([component]).map((entity) => world.get(entity, component))
const words = (player) => all(player, Text).map(({ text }) => text)
const labels = (player) => player.controls.map(({ label }) => label)
const saying = ({ world }, text) => world.find([Text]).find((entity) => world.get(entity, Text).text === text)

test('every exhibit is listed, and imports only kata2d', () => {
  const files = readdirSync(new URL('../../demo/gallery/exhibits', import.meta.url))
  expect(exhibits.map(({ name }) => `${name}.ts`).toSorted()).toEqual(
    files.filter((file) => file.endsWith('.ts')).toSorted(),
  )
  for (const { source } of exhibits)
    expect(source.replace(/from 'kata2d\/(rigid|spine)'/, '').match(/from '.*'/g)).toEqual(["from 'kata2d'"])
})

test('buttons', async () => {
  const player = await open('buttons')
  await player.tap('Skip')
  expect(words(player)).toContain('Skipped')
  await expect(player.tap('Bonus')).rejects.toThrow(/disabled/)
  await player.tap('Unlock the bonus')
  await player.tap('Bonus')
  expect(words(player)).toContain('Bonus!')
  await player.tap('Full screen')
  expect(player.requests).toEqual(['fullscreen'])
})

test('a disabled button is dimmer than a grey one that works', async () => {
  const player = await open('buttons')
  const { width, data } = await player.screenshot()
  const green = (text) => {
    const { x, y } = bounds(player.world, saying(player, text))
    return data[(Math.round(y + 30) * width + Math.round(x + 20)) * 4 + 1]
  }
  expect(green('Bonus')).toBeLessThan(green('Full screen'))
})

test('settings', async () => {
  const player = await open('settings')
  await player.tap('Hard')
  await player.drag('Volume', { x: 470, y: 400 })
  expect(words(player)).toContain('Hard, music at 100%')
  expect(all(player, ProgressBar)[0].value).toBe(1)
  await player.tap('Music')
  expect(words(player)).toContain('Hard, no music')
  expect(all(player, ProgressBar)[0].value).toBe(0)
})

test('text field', async () => {
  const player = await open('text-field')
  await player.type('Name', '小明')
  expect(words(player)).toContain('Hello, 小明')
  await player.type('Room code', '42\n')
  expect(player.announcements).toEqual(['Joining room 42'])
})

test('dialog', async () => {
  const player = await open('dialog')
  await player.tap('Delete save')
  expect(player.scenes).toEqual(['saves', 'dialog'])
  await player.press('Escape')
  expect(words(player)).toContain('Saved at level 12')
  await player.tap('Delete save')
  await player.tap('Delete')
  expect(words(player)).toContain('No saved game')
})

test('nine-slice', async () => {
  const player = await open('nine-slice')
  await player.operate('Width', 440)
  await player.operate('Height', 100)
  expect({ ...all(player, Panel)[0] }).toMatchObject({ width: 440, height: 100 })
  const { width, data } = await player.screenshot()
  const pixel = (x, y) => [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)]
  // The jewel is as far from the corner as it is in the image.
  expect(pixel(20 + 16, 310 + 16)).toEqual([0xc7, 0x3e, 0x4e])
  expect(pixel(240, 360)).toEqual([0xf7, 0xe8, 0xc4])
})

test('layout', async () => {
  const player = await open('layout')
  const board = all(player, Layout).find(({ columns }) => columns === 4)
  const { height } = board
  for (let count = 0; count < 3; count++) await player.tap('Add')
  expect(board.height).toBe(height + 92)
  await player.tap('Remove')
  expect(board.height).toBe(height)

  const bottom = () => bounds(player.world, saying(player, 'Add')).y
  const before = bottom()
  player.resize({ width: 480, height: 1000, insets: [0, 0, 30, 0] })
  await player.step()
  expect(bottom()).toBeCloseTo(before + 100 - 30)
})

test('lists', async () => {
  const player = await open('lists')
  await player.tap('Last')
  await player.step(60)
  await player.tap('Level 5000')
  expect(words(player)[0]).toBe('Level 5000')
  expect(all(player, ListRow).length).toBeLessThan(20)
  await player.swipe('left', { from: { x: 420, y: 136 }, distance: 380 })
  await player.step(90)
  expect(words(player)[0]).toBe('Level 5000')
  await player.tap('Moon')
  expect(words(player)[0]).toBe('Moon')
})

test('theme', async () => {
  const player = await open('theme')
  const color = () => player.world.get(saying(player, 'A button'), Box).color
  await player.tap('Terminal')
  expect(color()).toBe(0x3ce68a)
  await player.tap('Midnight')
  expect(color()).toBe(Theme.defaults.accent)
})

test('drag and drop', async () => {
  const player = await open('drag-and-drop')
  const gold = { x: 120, y: 420 }
  await player.drag(gold, { x: 96, y: 190 })
  await player.step(30)
  expect(words(player).slice(0, 3)).toEqual(['0', '0', '0'])
  await player.drag(gold, { x: 240, y: 190 })
  expect(words(player).slice(0, 3)).toEqual(['0', '1', '0'])
  expect(all(player, Draggable)).toHaveLength(5)
  await player.tap('Start again')
  expect(all(player, Draggable)).toHaveLength(6)
})

test('each gesture screen hears only its own', async () => {
  const player = await open('gestures')
  const middle = { x: 240, y: 380 }
  const heard = async (gesture) => (await gesture, words(player)[0])
  await player.tap('Tap and hold')
  expect(await heard(player.swipe('left'))).toBe('Tap, double tap or hold')
  expect(await heard(player.tap(middle))).toBe('Tap')
  expect(await heard(player.hold(middle))).toBe('Hold')
  expect(await heard(player.doubleTap(middle))).toBe('Double tap')

  await player.tap('Back')
  await player.tap('Swipe')
  expect(await heard(player.tap(middle))).toBe('Swipe any way')
  expect(await heard(player.swipe('up'))).toBe('Swipe up')

  await player.tap('Back')
  await player.tap('Pan, pinch, rotate')
  await player.drag(middle, { x: 300, y: 380 })
  await player.pinch({ scale: 1.5, rotation: 0.5 })
  const { x, scaleX, rotation } = all(player, Transform)[0]
  expect(x).toBeCloseTo(300, 0)
  expect(scaleX).toBeCloseTo(1.5, 1)
  expect(rotation).toBeCloseTo(0.5, 1)
})

test('actions', async () => {
  const player = await open('actions')
  const place = all(player, Transform)[0]
  const box = all(player, Box)[0]
  async function moves(input) {
    const { x } = place
    await input()
    return Math.sign(place.x - x)
  }
  expect(await moves(() => player.drag('Stick', { x: 0, y: 696 }))).toBe(-1)
  expect(await moves(() => player.drag('Direction pad', { x: 470, y: 696 }))).toBe(1)
  expect(await moves(() => player.press('KeyA'))).toBe(-1)
  expect(await moves(() => player.press('PadRight'))).toBe(1)
  expect(await moves(() => (player.axis('TiltX', -1), player.step()))).toBe(-1)
  player.axis('TiltX', 0)
  await player.tap('paint')
  expect(box.color).toBe(0x3ddc97)

  await player.tap('Rebind')
  await player.press('Escape')
  expect([player.scenes, player.world.shared(Bindings)]).toEqual([['actions'], Bindings.defaults])
  await player.tap('Rebind')
  // A phone that is only being held must not answer the question.
  player.axis('TiltY', 1)
  await player.step(2)
  await player.press('KeyP')
  expect(words(player)).toContain('Paint is on KeyP')
  await player.press('Space')
  expect(box.color).toBe(0x3ddc97)
  await player.press('KeyP')
  expect(box.color).toBe(0xffc857)
})

test('every transition looks different on the way, and arrives', async () => {
  const player = await open('transitions')
  const ways = labels(player)
  const pictures = new Set()
  const start = player.snapshot()
  for (const way of ways) {
    player.restore(start)
    await player.tap(way)
    await player.step(4)
    // Above the buttons, which differ anyway.
    const { data } = await player.screenshot({ scale: 0.1 })
    pictures.add(data.subarray(0, data.length / 3).join())
    await player.settle()
    expect(player.scenes).toEqual(['dawn'])
  }
  expect([ways.length, pictures.size]).toEqual([6, 6])
})

test('loading', async () => {
  const player = await open('loading', { loadTicks: (url) => (url.includes('frame') ? 2 : 20) })
  for (let visit = 0; visit < 2; visit++) {
    await player.tap('Load a scene')
    await player.step(10)
    expect(player.scenes.at(-1)).toBe('packing')
    expect(all(player, ProgressBar)[0].value).toBe(0.5)
    expect(labels(player)).not.toContain('Retry')
    await player.settle()
    await player.tap('Leave and release')
  }

  await player.tap('Load a missing file')
  for (const choice of ['Retry', 'Back']) {
    await expect(player.step(30)).rejects.toThrow('no-such-file.png')
    await player.step()
    expect(words(player)).toContain('A file did not arrive')
    await player.tap(choice)
  }
  expect(player.scenes).toEqual(['home'])
})

test('particles', async () => {
  const player = await open('particles')
  const count = () => all(player, Transform).length
  await player.step(60)
  const idle = count()
  await player.tap({ x: 100, y: 100 })
  await player.tap('Confetti')
  expect(count()).toBe(idle + 2)
  await player.step(90)
  expect(count()).toBe(idle)
})

test('paths', async () => {
  const player = await open('paths')
  const shade = () => all(player, Path).find(({ fillAlpha }) => fillAlpha < 1).d
  await player.step(130)
  expect(shade()).toBe('')
  await player.tap('Dial')
  expect(shade()).not.toBe('')
})

test('meshes', async () => {
  const player = await open('meshes')
  const fish = player.world.find([Trail])
  const middle = () => fish.reduce((sum, each) => sum + player.world.get(each, Transform).y, 0) / fish.length
  await player.tap({ x: 240, y: 700 })
  await player.step(40)
  expect(middle()).toBeGreaterThan(600)
})

test('car', async () => {
  const player = await open('car')
  const car = () => player.world.get(player.world.find([CameraTarget])[0], Transform)
  player.down({ x: 400, y: 400 })
  await player.step(240)
  // It has crossed the bridge on its wheels.
  expect([car().x > 1900, car().y < 600, Math.cos(car().rotation) > 0.5]).toEqual([true, true, true])
})

test('ragdoll', async () => {
  const player = await open('ragdoll')
  const { world } = player
  await player.step(120)
  const limb = world.find([Grabbable, Circle])[1]
  const { x, y } = world.get(limb, Transform)
  player.down({ x, y })
  await player.step()
  player.move({ x: 240, y: 200 })
  await player.step(60)
  const [held] = world.find([Grabbable]).filter((each) => world.get(each, Grabbable).held)
  expect(world.get(held, Transform).y).toBeLessThan(240)
  for (const joint of world.find([HingeJoint])) {
    const { a, b } = jointEnds(world, joint)
    const { angle, min, max } = world.get(joint, HingeJoint)
    expect([Math.hypot(a.x - b.x, a.y - b.y) < 2, angle > min - 0.1, angle < max + 0.1]).toEqual([
      true,
      true,
      true,
    ])
  }
})

test('spine', async () => {
  const player = await open('spine')
  const { world } = player
  const [fox] = world.find([Skeleton])
  const things = () => world.find([Transform]).length
  const atRest = things()
  await player.tap({ x: 40, y: 200 })
  await player.tap('Wave')
  await player.step(10)
  expect([0, 1].map((track) => animationOn(world, fox, track).animation)).toEqual(['walk', 'wave'])
  expect(things()).toBeGreaterThan(atRest)
  await player.step(40)
  await player.tap('Skin')
  await player.tap({ x: 40, y: 450 })
  expect(world.get(fox, Skeleton)).toMatchObject({ skin: 'arctic', animation: 'jump' })
  await player.step(45)
  expect([world.get(fox, Skeleton).animation, things()]).toEqual(['idle', atRest])
})
