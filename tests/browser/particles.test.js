import { expect, test } from 'vitest'
import { RENDERERS, useTab } from './page.js'
import { difference, save, solidUrl } from './pictures.js'

const tab = useTab()

function show(k, { url, count }) {
  const chip = k.sheet(url)
  const common = { speed: [30, 150], spin: [-6, 6], gravity: 90, size: count > 100 ? 1 : [8, 16] }
  const styles = [
    { colors: [0xff4020, 0x2040ff], blend: 'add' },
    { shape: 'square', stretch: 2, colorOverLife: [0xffff00, 0x00ff00] },
    { sheet: chip, sizeOverLife: [1, 2] },
    { faceMotion: true, stretch: 3 },
  ].map((options) => k.particleStyle({ ...common, ...options }))
  const start = k.scene('show', {
    assets: [chip],
    setup(world) {
      for (const style of styles) world.spawn(k.burst({ style, x: 100, y: 90, count }))
      world.spawn(k.Transform({ x: 30, y: 30 }), k.Emitter({ style: styles[0] }))
    },
  })
  return k.game({ start, width: 200, height: 200, background: 0, use: [k.particles] })
}

const url = solidUrl('#0ff')

test('both back ends draw the same particles, between ticks too', async () => {
  const pictures = []
  for (const renderer of RENDERERS) {
    await tab.open()
    await tab.mount(show, { url, count: 15 }, { renderer })
    await tab.step(12)
    await tab.frame(15)
    pictures.push(await tab.pixels())
    save(`particles-${renderer}`, pictures.at(-1))
    await tab.step()
    pictures.push(await tab.pixels())
    await tab.finish()
  }
  // They soften the edges of turned quads differently.
  expect(difference(pictures[0], pictures[2], 20).mean).toBeLessThan(4)
  expect(difference(pictures[0], pictures[3], 20).mean).toBeGreaterThan(8)
})

test('20,000 particles of four styles are one draw call, and a frame between ticks uploads nothing', async () => {
  await tab.open()
  await tab.mount(show, { url, count: 5000 })
  await tab.step(2)
  const [calls, quads] = await tab.run((kit) => {
    const gl = WebGL2RenderingContext.prototype
    const counts = []
    kit.replace(gl, 'drawElements', (_mode, count) => counts.push(count / 6))
    const uploads = kit.spy(gl, ['texSubImage2D', 'bufferData'])
    kit.frame(10)
    return [uploads, counts]
  })
  expect(calls).toEqual([])
  expect(quads).toEqual([20_003])
})
