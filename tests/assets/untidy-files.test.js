import { aseprite, asset, atlas, bitmapFont, imageFont, json, tiledMap } from 'kata2d'
import { expect, test } from 'vitest'
import { FONT, PAGE } from '../support/fonts.js'
import { dataUrl, packedJson, packedPng, packedXml, withAsset } from '../support/sheets.js'

const naming = (image) => ({ ...packedJson, meta: { image } })
const littleEndian = (text) => Buffer.from(`\ufeff${text}`, 'utf16le')
const inlined = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, data]) => [path, dataUrl(data)]))

const MAP = {
  type: 'map',
  orientation: 'orthogonal',
  width: 1,
  height: 1,
  tilewidth: 8,
  tileheight: 8,
  tilesets: [],
  layers: [{ type: 'objectgroup', name: 'café 字', objects: [] }],
}

test.each([
  ['atlas JSON', atlas, JSON.stringify(packedJson)],
  ['atlas XML', atlas, packedXml],
  ['Aseprite', aseprite, JSON.stringify(packedJson)],
  ['font', bitmapFont, JSON.stringify(FONT)],
  ['map', tiledMap, JSON.stringify(MAP)],
  ['JSON', json, '["café 字"]'],
])('UTF-16 %s reads as UTF-8 does', async (_name, define, text) => {
  const read = async (content) => {
    const { data } = await withAsset(define('a.txt'), {
      'a.txt': content,
      'pack.png': packedPng,
      'page.png': PAGE,
    })
    return data.frames ?? data.layers ?? [...(data.glyphs?.keys() ?? data)]
  }
  const clean = await read(text)
  expect(await read(littleEndian(text))).toEqual(clean)
  expect(await read(littleEndian(text).swap16())).toEqual(clean)
})

test.each([
  [json, Buffer.from('["café"]', 'latin1'), /some of its characters are not UTF-8/],
  [json, '{\n  "a":\n  NaN\n}', /^[^\n]*not valid JSON[^\n]*$/],
  [json, '<!-- A licence -->\n<!doctype html>', /the server sent a web page/],
  [atlas, packedPng, /it is not text. Give the data file/],
])('wrong file %# is refused with its cause', async (define, content, cause) => {
  await expect(withAsset(define('a.json'), { 'a.json': content })).rejects.toThrow(cause)
})

test.each([
  ['he\u0301ro.png', 'h\u00e9ro.png'],
  ['h\u00e9ro.png', 'he\u0301ro.png'],
  ['old_0.png', 'new_0.png'],
  ['old_0.png', 'new.png'],
  ['old.webp', 'new.webp'],
])('an image named %s is found as %s', async (named, saved) => {
  const { data } = await withAsset(atlas('new.json'), { 'new.json': naming(named), [saved]: packedPng })
  expect(data.frames[0].texture.url.normalize()).toBe(saved.normalize())
})

test('a font’s pages are found after being renamed with it', async () => {
  const chars = [FONT.chars[0], { ...FONT.chars[1], page: 1 }]
  const font = { ...FONT, chars, pages: ['old_0.png', 'old_1.png'] }
  const { data } = await withAsset(bitmapFont('b.fnt'), { 'b.fnt': font, 'b_0.png': PAGE, 'b_1.png': PAGE })
  expect([...'Aa'].map((key) => data.glyphs.get(key).texture.url)).toEqual(['b_0.png', 'b_1.png'])
})

test.each([
  ['x.txt', 'beside'],
  ['../X.TXT', 'above'],
  ['..\\b\\x.txt', 'b'],
  ['C:\\old\\b\\x.txt', 'b'],
  ['gone/x.txt', 'beside'],
])('of files with one base name, %s leads to the right one', async (path, wanted) => {
  const files = inlined({
    './other/b/x.txt': 'other',
    './art/x.txt': 'above',
    './art/b/x.txt': 'b',
    './art/a/x.txt': 'beside',
    './art/a/list.txt': path,
  })
  const read = async (file) => file.sibling(await file.text()).text()
  expect((await withAsset(asset(files['./art/a/list.txt'], read, { files }))).data).toBe(wanted)
})

test('a renamed image beside the file beats a namesake in another folder', async () => {
  const files = inlined({ 'a/new.json': packedJson, 'a/new.png': packedPng, 'b/pack.png': PAGE })
  const { data } = await withAsset(atlas(files['a/new.json'], { files }))
  expect(data.frames[0].texture.url).toBe(files['a/new.png'])
})

test('the keys of files name what fails', async () => {
  const files = inlined({ 'art/a.json': packedJson, 'art/pack.png': packedPng.subarray(0, 90) })
  await expect(withAsset(atlas(files['art/a.json'], { files }))).rejects.toThrow(
    "Could not load 'art/pack.png': the file is cut short. It is needed by 'art/a.json'.",
  )
})

test('@2x halves fonts, and inlined files that are listed in files', async () => {
  const files = inlined({ 'a@2x.json': packedJson, 'pack.png': packedPng })
  expect((await withAsset(atlas(files['a@2x.json'], { files }))).data.frames[0].width).toBe(10)
  expect((await withAsset(bitmapFont('a@2x.fnt'), { 'a@2x.fnt': FONT, 'page.png': PAGE })).data.size).toBe(5)
  const grid = imageFont('a@2x.png', { characters: 'AB', glyphWidth: 5, glyphHeight: 5 })
  const { data } = await withAsset(grid, { 'a@2x.png': PAGE })
  expect(data.glyphs.get('B')).toMatchObject({ source: { x: 10, width: 10 }, advance: 5 })
})
