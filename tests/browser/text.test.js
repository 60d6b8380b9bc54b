import { expect, test } from 'vitest'
import { dataUrl, discFont, ENCODINGS, FONT, pngOf, squareTtf } from '../support/fonts.js'
import { colorAt, extentOf } from '../support/pixels.js'
import { RENDERERS, useTab } from './page.js'

const tab = useTab()

const grey = pngOf(40, 10, (x) => (x < 4 ? [255, 255, 255, 255] : [0, 0, 0, 255]))
const urls = {
  grey: dataUrl(ENCODINGS.text({ ...FONT, pages: [dataUrl(grey, 'image/png')] })),
  disc: dataUrl(discFont('msdf', (d) => [255 - d, 255 - d, 0, 255])),
  square: dataUrl(squareTtf()),
}

function build(k, { grey: greyUrl, disc, square }) {
  k.replace(console, 'warn', (message) => k.notes.push(message))
  const web = k.webFont(square)
  const assets = [
    k.bitmapFont(greyUrl),
    k.bitmapFont(disc),
    web,
    k.bakedFont(web, { size: 40, resolution: 1 }),
  ]
  const styles = [
    [10, 10, { text: 'A€', color: 0xff0000, shadowY: 20, shadowColor: 0x00ffff }],
    [40, -20, { text: 'o', color: 0x00ff00, size: 160 }],
    [10, 140, { text: 'AA', color: 0xffff00, size: 40 }],
    [110, 140, { text: 'AA', color: 0xff00ff }],
  ]
  const setup = (world) =>
    styles.forEach(([x, y, style], index) =>
      world.spawn(
        k.Transform({ x, y }),
        k.Text({ font: assets[index], align: 'left', anchorY: 0, ...style }),
      ),
    )
  return k.game({ start: k.scene('main', { assets, setup }), width: 200, height: 200, background: 0x0000ff })
}

test.each(RENDERERS)(
  'every kind of font draws with the %s renderer, and leaves with the game',
  async (renderer) => {
    await tab.open()
    await tab.mount(build, urls, { renderer })
    const shot = await tab.pixels()
    expect(extentOf(shot, 0xff0000)).toEqual({ x: 10, y: 10, width: 4, height: 10 })
    expect(extentOf(shot, 0x00ffff)).toEqual({ x: 10, y: 30, width: 4, height: 10 })
    expect(colorAt(shot, 17, 15)).toBe(0x0000ff)
    expect(Math.abs(extentOf(shot, 0x00ff00).width - 99)).toBeLessThan(3)
    expect(extentOf(shot, 0xffff00)).toEqual({ x: 10, y: 159, width: 40, height: 20 })
    expect(extentOf(shot, 0xff00ff)).toEqual({ x: 110, y: 159, width: 40, height: 20 })
    expect(await tab.notes(2)).toEqual([expect.stringContaining('U+20AC')])
    expect(await tab.run(() => [document.fonts.size, (window.app.destroy(), document.fonts.size)])).toEqual([
      1, 0,
    ])
  },
)
