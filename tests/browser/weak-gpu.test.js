import { expect, test } from 'vitest'
import { useTab } from './page.js'
import { extentOf } from './pictures.js'

const tab = useTab()

function boxed(k, settings) {
  const run = (_, __, { x, y }) => k.notes.push([x, y])
  const setup = (world) =>
    world.spawn(
      k.Transform({ x: 40, y: 60 }),
      k.Box({ width: 20, height: 20, color: 0xff0000 }),
      k.OnClick({ run }),
    )
  return k.game({ start: k.scene('main', { setup }), width: 100, height: 100, ...settings })
}

/** Frames take as long as their pixels would on a GPU that needs 100 ms for all 600×600. */
async function struggle(settings, options) {
  await tab.open({ width: 200, height: 200, dpr: 3 })
  await tab.mount(boxed, settings, options)
  return tab.run((kit) => {
    const { canvas } = window.app
    for (let frame = 0; frame < 30; frame++) kit.frame(Math.max((canvas.width * canvas.height) / 3600, 16))
    return { width: canvas.width, css: canvas.clientWidth, rendering: canvas.style.imageRendering }
  })
}

test('a slow GPU gets fewer pixels, and the game, its taps and its recording know nothing of it', async () => {
  const { width, css } = await struggle({ scaling: 'expand' })
  expect([width < 360, css]).toEqual([true, 200])
  const { x, y } = extentOf(await tab.pixels(), 0xff0000)
  expect([x, y].map((pixels) => Math.round((pixels * 100) / width))).toEqual([30, 50])
  await tab.tap(90, 110)
  expect(await tab.notes()).toEqual([[45, 55]])
  expect(await tab.run(() => ({ ...window.app.world.screen }))).toMatchObject({
    width: 100,
    height: 100,
    slop: 5,
  })
})

test('pixel art keeps a whole number of pixels to each of its own', async () => {
  expect(await struggle({ scaling: 'pixel', smooth: false })).toEqual({
    width: 300,
    css: 200,
    rendering: 'pixelated',
  })
})

test('fixedResolution pins it', async () => {
  expect((await struggle({}, { fixedResolution: true })).width).toBe(600)
})

test.each([
  ['from the start', 0, 4],
  ['after it has long kept up', 100, 11],
])('while the GPU is behind %s, the game ticks on and no more frames are queued', async (_, timely, most) => {
  await tab.open({ width: 200, height: 200 })
  await tab.mount(boxed, {})
  const { stalled, ticks, later } = await tab.run((kit, timelyFrames) => {
    const { prototype } = WebGL2RenderingContext
    const { clear, getSyncParameter } = prototype
    let draws = 0
    const drawsIn = (frames) => {
      draws = 0
      for (let frame = 0; frame < frames; frame++) kit.frame(1000 / 30)
      return draws
    }
    prototype.clear = () => void draws++
    drawsIn(timelyFrames)
    prototype.getSyncParameter = () => prototype.UNSIGNALED
    const before = window.app.world.tick
    const behind = drawsIn(30)
    const ticked = window.app.world.tick - before
    prototype.getSyncParameter = getSyncParameter
    const freed = drawsIn(10)
    prototype.clear = clear
    return { stalled: behind, ticks: ticked, later: freed }
  }, timely)
  expect(stalled).toBeLessThanOrEqual(most)
  expect(ticks).toBeGreaterThanOrEqual(29)
  expect(later).toBe(10)
})
