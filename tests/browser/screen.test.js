import { expect, test } from 'vitest'
import { RENDERERS, useTab } from './page.js'
import { colorAt, extentOf } from './pictures.js'

const tab = useTab()

const [BARS, INSIDE, OUTSIDE] = [0x000080, 0x00ff00, 0xff0000]

/** Green over the logical size and red beyond it. It notes where each finger lands. */
function field(k, { hud, ...settings } = {}) {
  const { width = 100, height = 50 } = settings
  const setup = (world) => {
    const centre = k.Transform({ x: width / 2, y: height / 2 })
    world.spawn(centre, k.Box({ width: 9000, height: 9000, color: 0xff0000 }))
    world.spawn(centre, k.Box({ width, height, color: 0x00ff00 }))
    if (!hud) return
    world.spawn(
      k.ScreenFixed({ anchor: 'top-right' }),
      k.Transform({ x: -10, y: 10 }),
      k.Box({ width: 20, height: 20 }),
      k.OnClick({ run: () => k.notes.push('hud') }),
    )
  }
  const note = k.system('note', (world) => {
    for (const { type, x, y } of world.input.events) if (type === 'down') k.notes.push({ x, y })
  })
  const start = k.scene('field', { setup, systems: [note] })
  return k.game({ start, width, height, background: 0x000080, ...settings })
}

const screen = () => tab.run(() => ({ ...window.app.world.screen }))
const backing = () => tab.run(() => [window.app.canvas.width, window.app.canvas.height])

const MODES = {
  fit: { green: { x: 0, y: 38, width: 250, height: 125 }, corner: BARS, seen: [0, 0, 100, 50] },
  fill: { green: { x: 0, y: 0, width: 250, height: 201 }, corner: INSIDE, seen: [18.9, 0, 62.2, 50] },
  expand: { green: { x: 0, y: 38, width: 250, height: 125 }, corner: OUTSIDE, seen: [0, -15.2, 100, 80.4] },
  pixel: { green: { x: 25, y: 51, width: 200, height: 100 }, corner: BARS, seen: [0, 0, 100, 50] },
}

test.for(RENDERERS.flatMap((renderer) => Object.keys(MODES).map((scaling) => [scaling, renderer])))(
  'scaling places the picture and the taps: %s, %s',
  async ([scaling, renderer]) => {
    const { green, corner, seen } = MODES[scaling]
    await tab.open({ width: 250, height: 201 })
    await tab.mount(field, { scaling }, { renderer })
    const picture = await tab.pixels()
    expect(extentOf(picture, INSIDE)).toEqual(green)
    expect(colorAt(picture, 1, 1)).toBe(corner)
    const { x, y, width, height } = await screen()
    expect([x, y, width, height]).toEqual(seen.map((value) => expect.closeTo(value, 1)))
    await tab.tap(125, 101)
    await tab.tap(1, 1)
    const taps = await tab.notes()
    expect(taps[0]).toEqual({ x: expect.closeTo(50, 0), y: expect.closeTo(25, 0) })
    // A finger on a bar is not in the game.
    expect(taps.length).toBe(corner === BARS ? 1 : 2)
  },
)

test.for([
  [1, undefined, 1],
  [2, undefined, 2],
  [3, undefined, 3],
  [3, 1.5, 1.5],
])(
  'at DPR %i capped to %s, the canvas is %f times as fine and the game is the same',
  async ([dpr, maxPixelRatio, ratio]) => {
    await tab.open({ width: 100, height: 50, dpr })
    await tab.mount(field, {}, { maxPixelRatio })
    expect(extentOf(await tab.pixels(), INSIDE)).toEqual({
      x: 0,
      y: 0,
      width: 100 * ratio,
      height: 50 * ratio,
    })
    await tab.tap(80, 10)
    expect(await tab.notes()).toEqual([{ x: 80, y: 10 }])
  },
)

test('the canvas follows the window to a display of another density', async () => {
  await tab.open({ width: 100, height: 50 })
  await tab.mount(field)
  await tab.resize({ width: 100, height: 50, dpr: 2 })
  await tab.frame()
  expect(await backing()).toEqual([200, 100])
})

test('a resize is drawn before the next frame, so it never flashes', async () => {
  await tab.open({ width: 100, height: 50 })
  await tab.mount(field, {}, { renderer: 'canvas' })
  await tab.run((kit) => kit.watch())
  await tab.resize({ width: 200, height: 100 })
  const last = await tab.run((kit) => Array.from(kit.pixels(window.app, () => {}).data.slice(-4)))
  expect([await backing(), last]).toEqual([
    [200, 100],
    [0, 255, 0, 255],
  ])
})

test('a HUD button stays in the safe area and hittable as the phone turns', async () => {
  await tab.open({ width: 100, height: 200, insets: { top: 24 } })
  await tab.mount(field, { width: 100, height: 100, scaling: 'expand', hud: true })
  for (const [next, x, y] of [
    [undefined, 80, 24],
    [{ width: 200, height: 100, insets: { right: 24 } }, 156, 0],
    // Turning over from one landscape to the other changes nothing but the side that the notch is on.
    [{ width: 200, height: 100, insets: { left: 24 } }, 180, 0],
    [{ width: 200, height: 100, insets: { left: 24, top: 10 } }, 180, 10],
    [{ width: 200, height: 100, insets: { left: 24, bottom: 10 } }, 180, 0],
  ]) {
    if (next) await tab.resize(next)
    await tab.step(2)
    expect(extentOf(await tab.pixels(), 0xffffff), JSON.stringify(next)).toEqual({
      x,
      y,
      width: 20,
      height: 20,
    })
    await tab.tap(x + 10, y + 10)
    expect(await tab.notes()).toEqual(['hud'])
  }
})

test('a notch counts only as far as it reaches into the game', async () => {
  await tab.open({ width: 200, height: 200, dpr: 2, insets: { top: 30, left: 30 } })
  await tab.mount(field, {}, { css: 'margin:10px 0 0 20px;width:100px;height:100px' })
  expect(await screen()).toMatchObject({ insetTop: 0, insetLeft: 10, insetRight: 0, insetBottom: 0 })
})

test('a parent with no height takes the shape of the game, and a hidden one can be shown later', async () => {
  await tab.open()
  await tab.mount(field, {}, { css: 'width:160px;display:none' })
  await tab.step(2)
  await tab.run((kit) => ((document.body.firstElementChild.style.display = ''), kit.settle()))
  expect(extentOf(await tab.pixels(), INSIDE)).toEqual({ x: 0, y: 0, width: 160, height: 80 })
})

test('full screen fills the window, and leaving it puts the game back', async () => {
  await tab.open({ width: 300, height: 200 })
  await tab.mount(field, {}, { css: 'width:100px;height:50px' })
  const turn = (on) =>
    tab.run(async (kit, wanted) => [await window.app.fullscreen(wanted), await kit.settle()][0], on)
  expect(await turn(true)).toBe(true)
  expect(await backing()).toEqual([300, 200])
  expect(await turn(false)).toBe(false)
  expect(await backing()).toEqual([100, 50])
})

test.for([
  [1, 'none'],
  [2, 'none'],
  [3, 'none'],
  [2, 'rotate(90deg)'],
  [1, 'scale(0.6)'],
])(
  'taps on a sized, offset and scrolled canvas land within half a unit: DPR %i, %s',
  async ([dpr, transform]) => {
    await tab.open({ width: 400, height: 400, dpr })
    const css = `position:absolute;left:137.5px;top:611px;width:176px;height:99px;transform:${transform}`
    await tab.mount(field, { width: 960, height: 540 }, { css })
    await tab.run((kit) => (kit.element('width:2000px;height:2000px'), scrollTo(40, 450), kit.settle()))
    const scale = (176 / 960) * (transform === 'scale(0.6)' ? 0.6 : 1)
    for (const [x, y] of [
      [480, 270],
      [23, 31],
      [931, 77],
      [333, 519],
    ]) {
      const [across, down] = [(x - 480) * scale, (y - 270) * scale]
      const [dx, dy] = transform === 'rotate(90deg)' ? [-down, across] : [across, down]
      await tab.tap(137.5 + 88 - 40 + dx, 611 + 49.5 - 450 + dy)
      expect(await tab.notes()).toEqual([{ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) }])
    }
  },
)

test('a tap lands where it should under CSS zoom', async () => {
  await tab.open()
  const css = 'position:absolute;left:0;top:0;width:96px;height:54px;zoom:2'
  await tab.mount(field, { width: 960, height: 540 }, { css })
  await tab.tap(40, 20)
  expect(await tab.notes()).toEqual([{ x: 200, y: 100 }])
})
