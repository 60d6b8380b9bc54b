import { describe, expect, test } from 'vitest'
import { RENDERERS, useTab } from './page.js'
import { extentOf } from './pictures.js'

const tab = useTab()

const RED = 0xff0000

/** In each of these, the thing that follows a finger is red. */
function follower(k, kind) {
  const parts = {
    drag: () => [
      k.Transform({ x: 50, y: 50 }),
      k.Box({ width: 20, height: 20, color: 0xff0000 }),
      k.Draggable({ within: { x: 0, y: 0, width: 150, height: 150 } }),
    ],
    list: () =>
      k.scrollList({
        label: 'List',
        x: 100,
        y: 100,
        width: 100,
        height: 120,
        count: 5000,
        rowSize: 40,
        row: (_, index) => k.Box({ width: 80, height: 40, color: index === 2 ? 0xff0000 : 0x0000ff }),
      }),
    slider: () => k.slider({ label: 'Volume', x: 100, y: 100, width: 130 }),
  }
  const start = k.scene(kind, { setup: (world) => void (window.subject = world.spawn(parts[kind]())) })
  const shared = [k.Theme({ onAccent: 0xff0000 })]
  return k.game({ start, width: 200, height: 200, use: [k.dragging, k.widgets], shared })
}

const red = async () => extentOf(await tab.pixels(), RED)

/** Moves the finger, and draws a frame that must have no tick and no upload. */
async function redAfterMove(x, y) {
  const tick = await tab.run((kit) => {
    const names = ['texImage2D', 'texSubImage2D', 'texStorage2D', 'bufferData', 'bufferSubData']
    window.uploads = kit.spy(WebGL2RenderingContext.prototype, names)
    return window.app.world.tick
  })
  await tab.move(x, y)
  await tab.frame(2)
  const extent = await red()
  expect(await tab.run(() => [window.app.world.tick, window.uploads])).toEqual([tick, []])
  return extent
}

describe.for(RENDERERS)('%s', (renderer) => {
  async function grab(kind, from, to) {
    await tab.open()
    await tab.mount(follower, kind, { renderer })
    await tab.down(...from)
    await tab.step()
    await tab.move(...to)
    await tab.step(2)
  }

  test('a dragged entity is under the finger between ticks, and does not jump back when let go', async () => {
    await grab('drag', [50, 50], [80, 50])
    expect(await redAfterMove(110, 90)).toEqual({ x: 100, y: 80, width: 20, height: 20 })
    expect(await redAfterMove(190, 120)).toMatchObject({ x: 140, y: 110 })
    await tab.up()
    for (let frame = 0; frame < 6; frame++) {
      expect(await red()).toMatchObject({ x: 140, y: 110 })
      await tab.frame(12)
    }
  })

  test('a list scrolls between ticks, inside its clip', async () => {
    await grab('list', [100, 150], [100, 125])
    const { y } = await red()
    expect(await redAfterMove(130, 105)).toEqual({ x: 60, y: y - 20, width: 80, height: 40 })
    expect(await redAfterMove(100, 125 - (y - 25))).toMatchObject({ y: 40, height: 25 })
    expect(extentOf(await tab.pixels(), 0x0000ff)).toMatchObject({ y: 65, height: 95 })
  })

  test('a list does not jump back when let go', async () => {
    await grab('list', [100, 150], [100, 130])
    let { y } = await redAfterMove(100, 120)
    await tab.up()
    for (let frame = 0; frame < 5; frame++) {
      await tab.frame(12)
      const now = await red()
      expect(now.y).toBeLessThanOrEqual(y)
      y = now.y
    }
  })

  test("a slider's knob follows along its track, and stops at the end", async () => {
    const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2]
    await grab('slider', [50, 100], [80, 100])
    expect(centre(await redAfterMove(120, 130))).toEqual([120, 100])
    expect(centre(await redAfterMove(195, 100))).toEqual([150, 100])
    await tab.up()
    for (let frame = 0; frame < 6; frame++) {
      await tab.frame(12)
      expect(centre(await red())).toEqual([150, 100])
    }
  })
})

test('the wheel scrolls a list, and beside it is left to the page', async () => {
  await tab.open({ width: 400, height: 400 })
  await tab.mount(follower, 'list', {
    css: 'width:200px;height:200px;margin-bottom:2000px',
    renderer: 'canvas',
  })
  const wheel = async (x, y) => {
    await tab.mouse('move', x, y)
    await tab.run(() => {
      window.wheeled = new Promise((resolve) => addEventListener('wheel', resolve, { once: true }))
    })
    await tab.mouse('wheel', 0, 60)
    return tab.run(async (kit) => {
      const { defaultPrevented } = await window.wheeled
      kit.step(30)
      return [defaultPrevented, Math.round(window.app.world.get(window.subject, kit.ScrollList).offset)]
    })
  }
  expect(await wheel(100, 100)).toEqual([true, 60])
  expect(await wheel(10, 100)).toEqual([false, 60])
  await tab.run((kit) => kit.until(() => scrollY > 0))
})
