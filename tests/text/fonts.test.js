import { readFileSync } from 'node:fs'
import {
  bakedFont,
  bitmapFont,
  bounds,
  imageFont,
  measureText,
  scene,
  Text,
  Transform,
  webFont,
} from 'kata2d'
import { describe, expect, test } from 'vitest'
import { parseBmFont } from '../../src/text/bmfont.js'
import { casesOf, corpus } from '../support/corpus.js'
import { folderOf, isClearError, mutated } from '../support/files.js'
import { dataUrl, discFont, ENCODINGS, FONT, PAGE, pngOf, squareTtf } from '../support/fonts.js'
import { BLUE, GREEN, play, range, RED, WHITE } from '../support/games.js'
import { colorAt, colorsIn, differences, extentOf } from '../support/pixels.js'

/** Loads a font, and draws some text with its top left corner at (20, 20). */
async function show(font, assets, text, style, settings) {
  const setup = (world) =>
    world.spawn(Transform({ x: 20, y: 20 }), Text({ text, font, align: 'left', anchorY: 0, ...style }))
  const player = await play(scene('main', { assets: [font], setup }), settings, { assets })
  const measure = (words) => measureText(player.world, words, { font })
  return { player, measure, shot: await player.screenshot() }
}

const load = (content, files = { 'page.png': PAGE }, text = 'AV^', options = {}) =>
  show(bitmapFont('font.fnt', options), folderOf({ 'font.fnt': content, ...files }), text)

const rect = (x, y, width, height) => ({ x, y, width, height })

describe.each(Object.entries(ENCODINGS))('BMFont as %s', (_name, encode) => {
  test('draws offsets and kerning, and measures what it draws', async () => {
    const { shot, measure } = await load(encode(FONT))
    expect(extentOf(shot, RED)).toEqual(rect(27, 20, 10, 10))
    expect(extentOf(shot, BLUE)).toEqual(rect(35, 17, 10, 10))
    expect(measure('AV')).toEqual({ width: 17, height: 10 })
    expect(measure('VA😀').width).toBe(30)
  })

  test('takes glyphs from several pages, and the glyph -1 for missing ones', async () => {
    const chars = [...FONT.chars, { ...FONT.chars[0], id: -1, page: 1 }]
    const files = { 'page.png': PAGE, 'more.png': pngOf(10, 10, () => [0, 0, 255, 255]) }
    const { shot } = await load(encode({ ...FONT, pages: Object.keys(files), chars }), files, 'A€')
    expect(extentOf(shot, BLUE)).toEqual(rect(30, 20, 10, 10))
  })

  test('refuses packed channels, and a file that is cut short', async () => {
    await expect(load(encode({ ...FONT, common: { ...FONT.common, packed: 1 } }))).rejects.toThrow(
      /font\.fnt.*packed into/,
    )
    const whole = Buffer.from(encode(FONT))
    for (const length of range(12).map((step) => Math.floor((whole.length * step) / 13)))
      await expect(load(whole.subarray(0, length)), `${length}`).rejects.toThrow("Could not load 'font.fnt'")
  })

  test('when damaged, loads or gives a clear error', async () => {
    const seeds = range(200)
    const assets = folderOf({
      'page.png': PAGE,
      ...Object.fromEntries(seeds.map((seed) => [`${seed}.fnt`, mutated(encode(FONT), seed)])),
    })
    const errors = []
    for (const seed of seeds) {
      const font = bitmapFont(`${seed}.fnt`)
      const setup = (world) => world.spawn(Text({ text: 'AV a€ 你好', font, width: 40, height: 20 }))
      await play(scene('main', { assets: [font], setup }), {}, { assets }).catch((error) =>
        errors.push(error),
      )
    }
    expect(errors.filter((error) => !isClearError(error))).toEqual([])
    expect(errors.length).toBeGreaterThan(20)
  })
})

const { text: asText, xml: asXml, json: asJson } = ENCODINGS

test.each([
  ['a byte-order mark and CRLF', `\ufeff${asText(FONT).replaceAll('\n', '\r\n')}`],
  ['a byte-order mark before JSON', `\ufeff${asJson(FONT)}`],
  ['a bare quotation mark', asText(FONT).replaceAll(' x=', ' letter="""  x=')],
  [
    'unescaped letters in XML',
    asXml(FONT).replace(' x=', ' letter="<" x=').replace(' amount', ' letter=""" amount'),
  ],
  [
    'empty values and a wrong count',
    asText(FONT)
      .replace('info', 'info charset= unicode=')
      .replace(/count=\d+/, 'count=99'),
  ],
  ['a Windows path', asText({ ...FONT, pages: ['C:\\My Fonts\\page.png'] })],
  ['spaces and accents in a name', asText({ ...FONT, pages: ['é 字.png'] }), 'é 字.png'],
  ['a stale image name', asText({ ...FONT, pages: ['old.png'] }), 'font.png'],
  ['a TGA page saved again as PNG', asText({ ...FONT, pages: ['page.tga'] })],
])('a file with %s draws as a clean one', async (_name, content, page = 'page.png') => {
  const [clean, untidy] = await Promise.all([load(asText(FONT)), load(content, { [page]: PAGE })])
  expect(differences(clean.shot, untidy.shot)).toBe(0)
})

test.each([
  [asText({ ...FONT, pages: ['page.dds'] }), /'page.dds' is in a format.*'page.png'/, {}],
  [asText(FONT), /page\.png.*no file.*font\.fnt/, {}],
  [asText(FONT).replace('x=0', 'x=zero'), /line 5.*should be a number/],
  [asText(FONT).replace('x=0', 'x=40'), /'A'.*outside its image/],
  [asText({ ...FONT, pages: range(300).map(String) }), /300 pages.*limit/],
  [PAGE, /imageFont/],
  [squareTtf(), /webFont/],
  ['<!DOCTYPE html><html>', /web page/],
  ['{"frames":{}}', /not a BMFont file/],
])('a bad font says what is wrong: %#', async (content, message, files) => {
  await expect(load(content, files)).rejects.toThrow(message)
})

test('an opaque grey page is coverage, and draws no black around its glyphs', async () => {
  const assets = folderOf({
    'font.fnt': asText(FONT),
    'page.png': pngOf(40, 10, (x) => (x < 4 ? [255, 255, 255, 255] : [0, 0, 0, 255])),
  })
  const { shot } = await show(bitmapFont('font.fnt'), assets, 'A', { color: RED }, { background: BLUE })
  expect(colorsIn(shot)).toEqual(new Set([RED, BLUE]))
  expect(extentOf(shot, RED)).toEqual(rect(20, 20, 4, 10))
})

test.each([
  ['msdf', 'in three channels', (d) => [d, 255, d, 255]],
  ['msdf', 'with its sign reversed', (d) => [255 - d, 255 - d, 0, 255]],
  ['sdf', 'in alpha', (d) => [255, 255, 255, d]],
  ['sdf', 'in grey', (d) => [d, d, d, 255]],
])('an %s field %s stays sharp at ten times its size', async (type, _name, pixelOf) => {
  const { shot } = await show(bitmapFont(dataUrl(discFont(type, pixelOf))), undefined, 'o', {
    size: 160,
    color: RED,
  })
  expect(Math.abs(extentOf(shot, RED).width - 99)).toBeLessThan(3)
  expect(range(200).filter((x) => ![0, RED].includes(colorAt(shot, x, 100))).length).toBeLessThan(5)
})

describe('imageFont', () => {
  const url = dataUrl(PAGE, 'image/png')

  test('cuts a grid, with advances and kerning', async () => {
    const font = imageFont(url, {
      characters: 'ab\ncd',
      glyphWidth: 10,
      glyphHeight: 5,
      advance: { a: 12 },
      kerning: { ad: 3 },
    })
    const { shot, measure } = await show(font, undefined, 'ad')
    expect(extentOf(shot, RED)).toEqual(rect(35, 20, 10, 5))
    expect(measure('ad\nb')).toEqual({ width: 25, height: 10 })
  })

  test('takes listed rectangles, at a resolution', async () => {
    const glyphs = { i: { ...rect(5, 0, 2, 5), advance: 4 }, '🇫🇷': { ...rect(10, 0, 5, 3), offsetY: 2 } }
    const { shot, measure } = await show(imageFont(url, { glyphs, resolution: 2 }), undefined, 'i🇫🇷')
    expect([extentOf(shot, RED), extentOf(shot, GREEN)]).toEqual([rect(20, 20, 2, 5), rect(24, 22, 5, 3)])
    expect(measure('i🇫🇷')).toEqual({ width: 9, height: 5 })
  })

  test('draws a box for a missing glyph when it has no question mark, or the fallback that it is given', async () => {
    const grid = { characters: '01', glyphWidth: 10, glyphHeight: 10 }
    expect(colorsIn((await show(imageFont(url, grid), undefined, 'x', { size: 100 })).shot)).toContain(WHITE)
    expect(colorsIn((await show(imageFont(url, { ...grid, fallback: '1' }), undefined, 'x')).shot)).toContain(
      RED,
    )
  })

  test('refuses more characters than the image holds, and a missing size', async () => {
    await expect(
      show(imageFont(url, { characters: 'abcde', glyphWidth: 10, glyphHeight: 10 }), undefined, ''),
    ).rejects.toThrow(/'e'.*outside/)
    expect(() => imageFont(url, { characters: 'a' })).toThrow('glyphWidth')
  })
})

describe('outline fonts', () => {
  const square = webFont(dataUrl(squareTtf()))

  test('a web font draws, as an asset or by its family', async () => {
    const { shot } = await show(square, undefined, 'AA', { size: 40 })
    expect(extentOf(shot, WHITE)).toEqual(rect(20, 39, 40, 20))
    const named = await show(webFont(square.url, { family: 'My Square' }), undefined, 'AA', {
      font: '40px "My Square"',
    })
    expect(differences(shot, named.shot)).toBe(0)
  })

  test('a damaged or unlisted web font is an error', async () => {
    const assets = folderOf({ 'a.ttf': squareTtf().subarray(0, 100) })
    await expect(show(webFont('a.ttf'), assets, 'A')).rejects.toThrow(/a\.ttf.*not a font/)
    await expect(show(square, undefined, 'A', { font: webFont('b.ttf') })).rejects.toThrow(
      "'b.ttf' is not loaded",
    )
  })

  test('a baked web font draws where the web font does, and can be measured', async () => {
    const { shot, measure, player } = await show(
      bakedFont(square, { size: 40, resolution: 1 }),
      undefined,
      'AA',
    )
    expect(extentOf(shot, WHITE)).toEqual(rect(20, 39, 40, 20))
    expect(measure('AA')).toEqual({ width: 40, height: 50 })
    expect(bounds(player.world, player.world.find([Text])[0])).toEqual(rect(20, 20, 40, 50))
  })

  test('a baked system font keeps its kerning, and has the characters that it was given', async () => {
    const { measure, player } = await show(
      bakedFont('40px sans-serif', { characters: 'ñ' }),
      undefined,
      'ñ~ß',
    )
    expect(measure('AV').width).toBeLessThan(measure('A').width + measure('V').width - 1)
    expect(player.warnings).toEqual([expect.stringContaining('U+00DF')])
    await expect(show(bakedFont('900px serif'), undefined, '')).rejects.toThrow('do not fit')
  })
})

test.each(casesOf('bmfont'))('corpus: %s', async (_name, expected) => {
  for (const entry of [expected.entry, ...(expected.alsoAs ?? [])]) {
    const parsed = parseBmFont(readFileSync(`${corpus}/${entry}`))
    expect(new Set(parsed.glyphs.map(({ character }) => character)).size).toBe(expected.glyphCount)
    expect(new Set(parsed.kernings.map(([first, second]) => first + second)).size).toBe(expected.kerningCount)
    expect(parsed.size).toBe(expected.size)
    for (const { id, x, y, width, height, xoffset, yoffset, xadvance, page } of expected.glyphs) {
      const glyph = parsed.glyphs.findLast(({ character }) => character === String.fromCodePoint(id))
      // The offsets of an early distance-field font are moved from the baseline to the top of the line.
      const offsets = parsed.field ? {} : { offsetX: xoffset, offsetY: yoffset }
      expect(glyph).toMatchObject({ x, y, width, height, page, advance: xadvance, ...offsets })
    }
    const { measure, player, shot } = await show(
      bitmapFont(entry),
      corpus,
      expected.samples[0].text,
      {},
      { background: BLUE },
    )
    for (const { text, advance } of expected.samples) {
      expect(measure(text).width).toBeCloseTo(advance, 5)
      expect(measure(text).height).toBe(expected.lineHeight)
    }
    expect(player.warnings).toEqual([])
    expect(colorsIn(shot).size).toBeGreaterThan(1)
  }
})

test('a glyph with a null yoffset stands where the others do', () => {
  const glyph = (id, height, yoffset) => ({
    id,
    x: 0,
    y: 0,
    width: 4,
    height,
    xoffset: 0,
    yoffset,
    xadvance: 5,
  })
  const chars = [glyph(65, 10, 3), glyph(66, 10, 3), glyph(103, 9, 7), glyph(97, 6, null)]
  const text = JSON.stringify({ common: { lineHeight: 18, base: 12 }, pages: ['a.png'], chars })
  expect(parseBmFont(Buffer.from(text)).glyphs.map(({ offsetY }) => offsetY)).toEqual([3, 3, 7, 7])
})
