import { expect, test } from 'vitest'
import { dataUrl, discFont } from '../support/fonts.js'
import { stripUrl } from '../support/games.js'
import { inkOf, read, squares, worstGap } from '../support/lettering.js'
import { expectOnePicture } from './back-ends.js'
import { RENDERERS, useTab } from './page.js'
import { save } from './pictures.js'

const tab = useTab()

const files = {
  squares: squares(),
  icons: stripUrl([0x00ff00, 0x3060ff]),
  disc: dataUrl(discFont('sdf', (distance) => [distance, distance, distance, 255])),
}

test('spans, icons and both directions are one picture', async () => {
  function build(k, urls) {
    const icon = k.sheet(urls.icons, { frameWidth: 10 })
    const font = k.imageFont(...urls.squares)
    const system = { font: '18px DejaVu Sans', width: 280 }
    const texts = [
      {
        ...system,
        spans: ['Pay ', { text: '120', color: 0xffcc00, bold: true, size: 26 }, { icon }, ' now'],
      },
      {
        ...system,
        spans: ['אבג (', { text: 'דהו 12', color: 0xff8080 }, { icon, frame: 1 }, ') abc!'],
        outline: 2,
      },
      { ...system, spans: ['مر', { text: 'حب', color: 0x80ffff }, 'ا بالعالم ', { icon }] },
      { font, spans: ['אב(', { text: 'גד', size: 20 }, { icon }, ')12'], outline: 2, alpha: 0.6 },
      { font, size: 18, spans: ['ab ', { text: 'مرحبا', color: 0xffcc00 }, { icon }] },
    ]
    const setup = (world) =>
      texts.forEach((text, index) =>
        world.spawn(k.Transform({ x: 150, y: 24 + index * 44 }), k.RichText(text)),
      )
    return k.game({
      start: k.scene('main', { assets: [icon, font], setup }),
      width: 300,
      height: 230,
      background: 0x303848,
    })
  }
  const { webgl } = await expectOnePicture(tab, 'rich-text', build, files, { dpr: 2 })
  expect(inkOf(webgl, (red, green) => red < 9 && green > 250).count).toBeGreaterThan(3000)
})

test('fading text moves, turns and is clipped as one picture', async () => {
  function build(k, urls) {
    const [font, disc] = [k.imageFont(...urls.squares), k.bitmapFont(urls.disc)]
    const style = { size: 30, outline: 3, outlineColor: 0x0000ff, shadowY: 8, shadowColor: 0xff0000 }
    const move = k.system('move', (world) =>
      world.each([k.Transform, k.Text], (transform, text) => {
        transform.x += 6
        transform.rotation += 0.1
        text.alpha -= 0.1
      }),
    )
    function setup(world) {
      world.spawn(k.Transform({ x: 50, y: 50 }), k.Text({ ...style, font, text: 'ab' }))
      world.spawn(k.Transform({ x: 120, y: 50 }), k.Text({ ...style, font: disc, text: 'oo' }))
      const clip = world.spawn(k.Transform({ x: 100, y: 140 }), k.ClipArea({ width: 60, height: 60 }))
      world.spawn(k.Parent({ entity: clip }), k.Text({ ...style, font, text: 'abcd' }))
    }
    return k.game({
      start: k.scene('main', { assets: [font, disc], systems: [move], setup }),
      width: 200,
      height: 200,
      background: 0,
    })
  }
  const { webgl } = await expectOnePicture(tab, 'fading-text', build, files)
  expect(inkOf(webgl).count).toBeGreaterThan(4000)
})

test.each(RENDERERS)('with the %s renderer, no outline shows through fading text', async (renderer) => {
  function build(k, urls) {
    const fonts = [k.imageFont(...urls.squares), k.bitmapFont(urls.disc), k.bakedFont('40px sans-serif')]
    const style = { size: 40, outline: 4, outlineColor: 0x0000ff, shadowX: 6, shadowColor: 0xff0000 }
    const setup = (world) =>
      [...fonts, 'sans-serif'].forEach((font, index) => {
        const text = index === 1 ? 'o' : 'a'
        world.spawn(
          k.Transform({ x: 40, y: 25 + index * 50 }),
          k.Visibility,
          k.Text({ ...style, font, text }),
        )
        world.spawn(
          k.Transform({ x: 140, y: 25 + index * 50 }),
          k.Visibility,
          k.RichText({ ...style, font, spans: [text] }),
        )
      })
    const fade = (world) => world.each([k.Visibility], (visibility) => (visibility.alpha = 0.5))
    return k.game({
      start: k.scene('main', { assets: fonts, setup, onMessage: fade }),
      width: 200,
      height: 200,
      background: 0,
    })
  }
  await tab.open()
  await tab.mount(build, files, { renderer })
  const solid = await tab.pixels()
  await tab.run((kit) => (window.app.send('fade'), kit.step(2)))
  const half = { data: Array.from(solid.data, (value, at) => (at % 4 === 3 ? value : value / 2)) }
  expect(inkOf(solid).count).toBeGreaterThan(6000)
  // A canvas softens glyphs a little differently on a clear layer. An outline that showed would add 64.
  expect(worstGap(await tab.pixels(), half)).toBeLessThan(30)
})

test('a font with right-to-left glyphs orders them in a page', async () => {
  function build(k, [url, options]) {
    const font = k.imageFont(url, options)
    const text = 'א(בג)12'
    const setup = (world) =>
      world.spawn(k.Transform({ x: 100, y: 100 }), k.Text({ font, text, align: 'left', anchorY: 0 }))
    return k.game({
      start: k.scene('main', { assets: [font], setup }),
      width: 300,
      height: 200,
      background: 0,
    })
  }
  await tab.open({ width: 300, height: 200 })
  await tab.mount(build, files.squares)
  expect(read(await tab.pixels())).toEqual([['1', '2', '(', 'ג', 'ב', ')', 'א'].join('')])
})

test.each(RENDERERS)(
  'with the %s renderer, a long label is sharp wherever it has scrolled to',
  async (renderer) => {
    function build(k, { lines, rich }) {
      const text = 'Sharp words\n'.repeat(lines)
      const style = { size: 16, align: 'left', anchorY: 0, outline: 1, outlineColor: 0x0000ff, alpha: 0.9 }
      const setup = (world) =>
        world.spawn(
          k.Transform({ x: 20 }),
          rich ? k.RichText({ ...style, spans: [text] }) : k.Text({ ...style, text }),
        )
      const scroll = (world, _name, y) => world.each([k.Transform], (transform) => (transform.y = -y))
      return k.game({
        start: k.scene('main', { setup, onMessage: scroll }),
        width: 200,
        height: 200,
        background: 0,
      })
    }
    async function scrolledTo(y) {
      await tab.run((kit, to) => (window.app.send('scroll', to), kit.step(2)), y)
      return tab.pixels()
    }
    await tab.open()
    await tab.mount(build, { lines: 30 }, { renderer })
    const short = await scrolledTo(100)
    expect(inkOf(short).count).toBeGreaterThan(2000)
    for (const rich of [false, true]) {
      await tab.open()
      await tab.mount(build, { lines: 1500, rich }, { renderer })
      // Lines are 20 pixels apart, so each of these shows the same.
      for (const y of [100, 400, 900, 25_000]) expect(worstGap(await scrolledTo(y), short)).toBeLessThan(4)
      // Halfway through a jump is far from both of its ends.
      await tab.run((kit) => (window.app.send('scroll', 5000), kit.step(), kit.frame(1000 / 120)))
      const between = await tab.pixels()
      save(`long-${renderer}`, between)
      expect(inkOf(between).count).toBeGreaterThan(inkOf(short).count * 0.8)
    }
  },
)
