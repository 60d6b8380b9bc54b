import {
  bitmapFont,
  bounds,
  Box,
  button,
  charactersOf,
  dialog,
  measureText,
  scene,
  sheet,
  Sprite,
  Text,
  textField,
  Theme,
  Transform,
  widgets,
} from 'kata2d'
import { describe, expect, test } from 'vitest'
import { WorldRenderer } from '../../systems/render/render.js'
import { wrap } from '../../src/text/wrap.js'
import { dataUrl, ENCODINGS, FONT, PAGE } from '../support/fonts.js'
import { BLUE, GREEN, oneScene, play, range, RED, WHITE, YELLOW } from '../support/games.js'
import { colorAt, colorsIn, differences, extentOf } from '../support/pixels.js'

const page = dataUrl(PAGE, 'image/png')
const font = bitmapFont(dataUrl(ENCODINGS.text(FONT)), { files: { 'page.png': page } })
const rect = (x, y, width, height) => ({ x, y, width, height })

async function show(style) {
  const { player, world } = await oneScene({ assets: [font] })
  const entity = world.spawn(Transform({ x: 100, y: 100 }), Text({ font, ...style }))
  await player.step()
  return { player, world, entity, shot: await player.screenshot() }
}

/** What a picture of the square font shows from (100, 100): # for white, and ? or … for those glyphs. */
function cellsOf(shot) {
  const signs = { [WHITE]: '#', [GREEN]: '?', [BLUE]: '…', 0: ' ' }
  const line = (row) =>
    range(10)
      .map((column) => signs[colorAt(shot, 105 + column * 10, 105 + row * 10)])
      .join('')
      .trimEnd()
  return range(10).map(line).join('\n').trimEnd().split('\n')
}
const CORNER = { anchorX: 0, anchorY: 0, align: 'left' }

describe('bitmap text', () => {
  // A height that is never reached changes nothing, but keeps a label off the short way for plain lines.
  test.each([
    { text: 'AV^ AVa' },
    { text: 'AV 你好', size: 15, align: 'right', offsetX: 2.5, offsetY: -7 },
    { text: 'VAV', size: 20, align: 'left', anchorX: 0.3, anchorY: 1, color: YELLOW, alpha: 0.5 },
    { text: 'a\u0301A€V' },
  ])('%j looks the same with and without a box', async (style) => {
    const [free, boxed, none] = await Promise.all(
      [style, { ...style, height: 999 }, { text: '' }].map(async (each) => (await show(each)).shot),
    )
    expect(differences(free, boxed)).toBe(0)
    expect(differences(free, none)).toBeGreaterThan(0)
  })
  test.each([
    [{ text: 'abc' }, rect(85, 95, 30, 10)],
    [{ text: 'abc', size: 20, align: 'right' }, rect(40, 90, 60, 20)],
    [{ text: 'a\r\nbc', lineSpacing: 4, offsetX: 5 }, rect(95, 88, 20, 24)],
    [{ text: 'ab cd', width: 44, align: 'left', anchorX: 0.5 }, rect(78, 90, 20, 20)],
  ])('%j is drawn, bounded and measured alike', async (style, expected) => {
    const { shot, world, entity } = await show(style)
    expect(extentOf(shot, WHITE)).toEqual(expected)
    expect(bounds(world, entity)).toEqual(expected)
    expect(measureText(world, style.text, { font, ...style })).toEqual({
      width: expected.width,
      height: expected.height,
    })
  })

  test.each([
    [{ text: 'a\nabc', align: 'center' }, [' #', '###']],
    [{ text: 'a\nabc', align: 'right' }, ['  #', '###']],
    [{ text: '你好世。abc 界', width: 30 }, ['##', '##', '###', '#']],
    [{ text: 'ab cdef gh', width: 60, overflow: 'ellipsis' }, ['## ##…']],
    [{ text: 'ab cd ef gh', width: 40, height: 25, overflow: 'ellipsis' }, ['##', '##…']],
    [{ text: 'ab\ncd\nef', maxLines: 2, overflow: 'ellipsis' }, ['##', '##…']],
    [{ text: 'abcd', width: 40, overflow: 'ellipsis' }, ['####']],
    [{ text: 'ab cde', width: 50, align: 'right', reveal: 4.9 }, ['   ##', '  #']],
    [{ text: 'e\u0301😀a', reveal: 2 }, ['##']],
    [{ text: 'a👨‍👩‍👧🇫🇷😀\ufe0f\u200bb' }, ['#??##']],
  ])('%j is laid out as %j', async (style, cells) => {
    expect(cellsOf((await show({ ...CORNER, ...style })).shot)).toEqual(cells)
  })

  test('a missing glyph keeps the order, draws a fallback, and warns once without changing the game', async () => {
    const { player, world, shot } = await show({ ...CORNER, text: '497,00\u00a0€' })
    expect(cellsOf(shot)).toEqual(['###### ?'])
    measureText(world, '€€', { font })
    await player.step(2)
    expect(player.warnings).toEqual([expect.stringContaining("'€' (U+20AC)")])
    const hash = player.hash()
    measureText(world, '£', { font })
    await player.step(0)
    expect([player.warnings.length, player.hash()]).toEqual([2, hash])
  })

  test('an outline and a shadow have their own colours, whatever the colour of the glyph', async () => {
    const { shot } = await show({
      text: 'V',
      outline: 2,
      outlineColor: GREEN,
      shadowX: 20,
      shadowY: 1,
      shadowColor: BLUE,
    })
    expect([RED, GREEN, BLUE].map((color) => extentOf(shot, color))).toEqual([
      rect(95, 95, 10, 10),
      rect(93, 93, 14, 14),
      rect(113, 94, 14, 14),
    ])
  })

  test('a change to any one field draws as it would afresh', async () => {
    const style = { text: 'ab cd ef' }
    const { player, world, entity } = await show(style)
    let last = await player.screenshot()
    const edits = {
      text: 'ab Vd ef',
      size: 20,
      width: 50,
      lineSpacing: 6,
      height: 50,
      maxLines: 2,
      overflow: 'ellipsis',
      reveal: 1,
      color: YELLOW,
    }
    for (const [field, value] of Object.entries(edits)) {
      world.get(entity, Text)[field] = style[field] = value
      await player.step()
      const shot = await player.screenshot()
      expect(differences(shot, (await show(style)).shot), field).toBe(0)
      expect(differences(shot, last), field).toBeGreaterThan(0)
      last = shot
    }
  })

  test('shares a pass and a few textures with sprites', async () => {
    const art = sheet(page)
    const { player, world } = await oneScene({ assets: [font, art] })
    for (const index of range(50)) world.spawn(Sprite({ sheet: art }), Text({ font, text: `${index}` }))
    await player.step()
    expect(world.cached(WorldRenderer).passes.map(({ quads }) => quads.pictures.length)).toEqual([2])
  })

  test('sizes a button, and serves as the font of a theme', async () => {
    const { player, world } = await oneScene(
      { assets: [font] },
      { use: [widgets], shared: [Theme({ font, fontSize: 20 })] },
    )
    const own = world.spawn(button({ text: 'a'.repeat(17), font, x: 100, y: 30 }))
    world.spawn(button({ text: 'V', x: 100, y: 100 }))
    world.spawn(textField({ label: 'Name', y: 300 }))
    await player.step()
    expect(world.get(own, Box).width).toBe(190)
    expect(extentOf(await player.screenshot(), RED)).toEqual(rect(90, 90, 20, 20))
    world.push(dialog, { title: 'V' })
    await player.step()
    expect(colorsIn(await player.screenshot())).toContain(RED)
  })

  test("the loading screen offers a retry when it is the theme's font that failed", async () => {
    const lost = bitmapFont('lost.fnt')
    const player = await play(
      scene('main', { assets: [lost] }),
      { shared: [Theme({ font: lost })] },
      { loadTicks: 1 },
    )
    await expect(player.step()).rejects.toThrow('lost.fnt')
    await player.step()
    expect(player.controls.map(({ label }) => label)).toEqual(['Retry'])
  })

  test('misuse names the remedy', async () => {
    const { world } = await show({})
    expect(() => measureText(world, 'a', { font: '20px serif' })).toThrow(/Bake one/)
    expect(() => measureText(world, 'a', { font, wide: 1 })).toThrow("no field 'wide'")
    await expect(show({ text: 'a', font: sheet(page) })).rejects.toThrow('bitmapFont()')
  })
})

describe.each([
  ['bitmap', { font, size: 20 }],
  ['system', { font: 'bold 20px sans-serif' }],
])('%s text', (_name, face) => {
  const inkOf = async (style, color = WHITE) => extentOf((await show({ ...face, ...style })).shot, color)

  test('shrinks to one line, or ends it in an ellipsis', async () => {
    const style = { text: 'hhh hhh hhh hhh', width: 120 }
    const line = await inkOf({ text: 'h' })
    expect((await inkOf(style)).height).toBeGreaterThan(line.height * 1.5)
    const [shrunk, cut] = [
      await inkOf({ ...style, maxLines: 1 }),
      await inkOf({ ...style, overflow: 'ellipsis' }),
    ]
    expect(shrunk.height).toBeLessThan(line.height)
    expect(cut.height).toBe(line.height)
    expect(Math.max(shrunk.width, cut.width)).toBeLessThanOrEqual(120)
  })

  test('spaces its lines and casts a shadow', async () => {
    const plain = await inkOf({ text: 'h\nh' })
    expect((await inkOf({ text: 'h\nh', lineSpacing: 12 })).height).toBe(plain.height + 12)
    expect(await inkOf({ text: 'h\nh', shadowX: 40, shadowY: 3, shadowColor: RED }, RED)).toEqual({
      ...plain,
      x: plain.x + 40,
      y: plain.y + 3,
    })
  })

  test('is revealed in place', async () => {
    const { player, world, entity, shot: whole } = await show({ ...face, text: 'hi big hill', width: 90 })
    const counts = []
    for (const reveal of [0, 1, 5, 8, 11]) {
      world.get(entity, Text).reveal = reveal
      await player.step()
      const shot = await player.screenshot()
      expect(shot.data.some((value, at) => value > whole.data[at] + 8)).toBe(false)
      counts.push(differences(shot, whole))
    }
    expect(counts).toEqual([...new Set(counts)].toSorted((a, b) => b - a))
    expect(counts.at(-1)).toBe(0)
  })
})

test.each(['ｶﾞｷﾞｸﾞ', 'a-\u0301b-\u0301', '字。\u0301字', '👍🏽👨‍👩‍👧🇫🇷🇯🇵', 'か\u3099き\u3099'])(
  'wrapping never splits a character of %s',
  (text) => {
    for (const width of [1, 2, 3, 4])
      expect(wrap(text, width, (line) => line.length).flatMap(charactersOf)).toEqual(charactersOf(text))
  },
)

describe('a CSS font', () => {
  const widthOf = async (parts, settings) => {
    const { player } = await oneScene({ setup: (world) => world.spawn(parts) }, settings)
    return extentOf(await player.screenshot(), WHITE).width
  }
  const label = (css) => [Transform({ x: 50, y: 50 }), Text({ text: 'illili', font: css })]

  test('may have a line height and any weight', async () => {
    const plain = await widthOf(label('18px monospace'))
    expect(plain).toBeGreaterThan(await widthOf(label('sans-serif')))
    for (const css of ['18px/1.2 monospace', '450 18px monospace', 'lighter 18px monospace'])
      expect(Math.abs((await widthOf(label(css))) - plain), css).toBeLessThan(2)
  })

  test.each(['24pt serif', 'bold 2rem serif', '24px'])('%s is refused', (css) =>
    expect(widthOf(label(css))).rejects.toThrow('size in px, and then a family'),
  )

  test.each([
    ['serif', 'bold 26px serif'],
    ['20px serif', 'bold 26px serif'],
    ['italic serif', 'bold italic 26px serif'],
    ['300 serif', '300 26px serif'],
  ])('%s in a theme gives buttons %s', async (css, expected) => {
    const { world } = await oneScene({}, { shared: [Theme({ font: css })] })
    expect(world.get(world.spawn(button({ text: 'A' })), Text).font).toBe(expected)
  })
})

test('the mark that ends a right-to-left sentence is at its left', async () => {
  const text = (ending) => [
    Transform({ x: 50, y: 50 }),
    Text({ text: `שלום${ending}`, align: 'right', size: 16 }),
  ]
  const rightEnd = async (ending) => {
    const { player } = await oneScene({ setup: (world) => world.spawn(text(ending)) })
    const { data, width } = await player.screenshot()
    return data.filter((_, index) => (index >> 2) % width >= 40)
  }
  expect(await rightEnd('!!!!')).toEqual(await rightEnd('....'))
})

test('a wrapped line runs the way that its paragraph does, whatever word it starts with', async () => {
  const secondLine = async (text) => {
    const parts = [Transform({ x: 100, y: 0 }), Text({ text, size: 16, width: 100, anchorY: 0 })]
    const { player } = await oneScene({ setup: (world) => world.spawn(parts) })
    const { data, width } = await player.screenshot()
    return data.subarray(22 * width * 4, 40 * width * 4).join()
  }
  const latin = await secondLine('WW\nWWWWW!')
  expect((await secondLine('שלום\nWWWWW!')) === latin).toBe(true)
  expect((await secondLine('שלום WWWWW!')) === latin).toBe(false)
})
