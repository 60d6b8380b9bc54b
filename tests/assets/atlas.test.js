import * as kata2d from 'kata2d'
import { AnimationFrames, atlas, contains, panel, sheet, sheetFrame, Sprite, widgets } from 'kata2d'
import { launch } from 'kata2d/testing'
import { describe, expect, test } from 'vitest'
import { folderOf, isClearError, mutated } from '../support/files.js'
import { range } from '../support/games.js'
import { colorsIn, differences } from '../support/pixels.js'
import {
  blankPng,
  dataUrl,
  gallery,
  loosePng,
  packedJson,
  packedPng,
  packedXml,
  withAsset,
} from '../support/sheets.js'

const listed = Object.entries(packedJson.frames).map(([filename, frame]) => ({ filename, ...frame }))
const box = (x = 0, more = {}) => ({ frame: { x, y: 0, w: 10, h: 10 }, ...more })
const pageOf = (frames, meta = {}, more = {}) => ({ frames, meta: { image: 'pack.png', ...meta }, ...more })
const load = (content, options, files = { 'pack.png': packedPng }) =>
  withAsset(atlas('a.json', options), { 'a.json': content, ...files })

describe.each([
  ['a hash', JSON.stringify(packedJson)],
  ['an array', JSON.stringify(pageOf(listed))],
  ['textures', JSON.stringify({ textures: [{ image: 'pack.png', frames: listed }] })],
  ['XML', packedXml],
])('%s', (_, text) => {
  test.each(['upright', 'turned'])('draws and hits a frame that is %s as the loose image', async (frame) => {
    const assets = folderOf({ 'a.txt': text, 'pack.png': packedPng, 'loose.png': loosePng })
    const [loose, packed] = await Promise.all(
      [
        { kind: 'sheet', url: 'loose.png', frame: 0 },
        { kind: 'atlas', url: 'a.txt', frame },
      ].map(async (art) => {
        const player = await launch(gallery(kata2d, art), { assets })
        await player.step()
        const { world } = player
        const hits = world
          .find([Sprite])
          .map((entity) =>
            range(1600).filter((i) =>
              contains(world, entity, { x: (i % 40) * 5, y: Math.floor(i / 40) * 5 }),
            ),
          )
        return { shot: await player.screenshot(), hits }
      }),
    )
    expect(colorsIn(loose.shot).size).toBeGreaterThan(96)
    expect(differences(packed.shot, loose.shot)).toBe(0)
    expect(packed.hits).toEqual(loose.hits)
  })

  test('reads the same with a byte-order mark, CRLF and a Windows path to a stale name', async () => {
    const path = text.startsWith('<') ? 'C:\\My Art\\old.png' : 'C:\\\\My Art\\\\old.png'
    const untidy = `\uFEFF\r\n${text.replace('pack.png', path).replaceAll('\n', '\r\n')}`
    const { data } = await withAsset(atlas('my art/épée.txt'), {
      'my art/épée.txt': untidy,
      'my art/épée.png': packedPng,
    })
    const shapes = ({ frames }) => frames.map((frame) => ({ ...frame, texture: null }))
    expect(shapes(data)).toEqual(shapes((await load(text)).data))
  })

  test('when damaged, draws or gives a clear error', async () => {
    const image = dataUrl(packedPng, 'image/png')
    const errors = []
    for (const seed of range(200)) {
      const art = atlas(dataUrl(mutated(text, seed)), { image })
      const loaded = await withAsset(art, '.').catch((error) => void errors.push(error))
      if (!loaded) continue
      for (const frame of loaded.data.frames.keys()) loaded.world.spawn(Sprite({ sheet: art, frame }))
      await loaded.player.step()
      await loaded.player.screenshot()
    }
    expect(errors.filter((error) => !isClearError(error))).toEqual([])
    expect(errors.length).toBeGreaterThan(20)
    expect(errors.length).toBeLessThan(200)
  })
})

test('linked pages are read once each, and an animation may cross them', async () => {
  const { data } = await load(
    pageOf({ a: box() }, { related_multi_packs: ['b.json'] }, { animations: { go: ['b', 'a'] } }),
    {},
    {
      'b.json': pageOf({ b: box() }, { image: 'b.png', related_multi_packs: ['old\\a.json', 'b.json'] }),
      'pack.png': packedPng,
      'b.png': blankPng(),
    },
  )
  expect(data.frames.map(({ name, texture }) => [name, texture.url])).toEqual([
    ['a', 'pack.png'],
    ['b', 'b.png'],
  ])
  expect(data.clips.get('go').frames).toEqual(['b', 'a'])
})

test('inlined pages find each other through the files option', async () => {
  const first = dataUrl(pageOf({ a: box() }, { related_multi_packs: ['b.json'] }))
  const second = dataUrl(pageOf({ b: box() }, { related_multi_packs: ['a.json'] }))
  await expect(withAsset(atlas(first))).rejects.toThrow("files: { 'b.json': url }")
  const files = { 'a.json': first, 'b.json': second, 'pack.png': dataUrl(packedPng, 'image/png') }
  expect([...(await withAsset(atlas(first, { files }))).data.names.keys()]).toEqual(['a', 'b'])
})

test('pivots and borders are read in each spelling, and follow the resolution', async () => {
  const frames = {
    pixi: box(0, { anchor: { x: 0, y: 1 }, borders: { left: 1, top: 2, right: 3, bottom: 0 } }),
    phaser: box(0, { pivot: { x: 0.2, y: 0.4 }, scale9Borders: { x: 1, y: 2, w: 6, h: 8 } }),
  }
  const { data } = await withAsset(atlas('a@2x.json'), { 'a@2x.json': pageOf(frames), 'pack.png': packedPng })
  expect(data.frames).toMatchObject([
    { width: 5, pivotX: 0, pivotY: 1, borders: [1, 1.5, 0, 0.5] },
    { width: 5, pivotX: 0.2, pivotY: 0.4, borders: [1, 1.5, 0, 0.5] },
  ])
})

test('an XML pivot is in pixels, and holds for the rest of its series', async () => {
  const tag = (name, more = '') => `<SubTexture name="${name}" x="0" y="0" width="10" height="20" ${more}/>`
  const { data } = await load(
    `<TextureAtlas imagePath="pack.png">${tag('run0000', 'pivotX="2" pivotY="20"')}${tag('run0001')}${tag('sit')}</TextureAtlas>`,
  )
  expect(data.frames.map(({ pivotX, pivotY }) => [pivotX, pivotY])).toEqual([
    [0.2, 1],
    [0.2, 1],
    [0.5, 0.5],
  ])
})

test('numbered frames make clips, which the clips option can retime or add to', async () => {
  const frames = { 'walk_10.png': box(), 'walk_2.png': box(), 'sit.png': box() }
  const { data } = await load(pageOf(frames), { clips: { walk: { ticksPerFrame: 5 }, rest: ['sit.png'] } })
  expect(Object.fromEntries(data.clips)).toEqual({
    walk: { frames: ['walk_2.png', 'walk_10.png'], ticksPerFrame: 5 },
    rest: { frames: ['sit.png'] },
  })
})

test('a panel takes its borders from its frame, unless it is given some', async () => {
  const borders = { top: 5, right: 7, bottom: 7, left: 6 }
  const files = {
    'a.json': pageOf({ card: { ...packedJson.frames.turned, borders } }),
    'pack.png': packedPng,
  }
  const [own, same, none] = await Promise.all(
    [undefined, [5, 7, 7, 6], 0].map(async (given) => {
      const art = atlas('a.json')
      const { player, world } = await withAsset(art, files, { use: [widgets] })
      world.spawn(panel({ x: 100, y: 100, width: 90, height: 60, sheet: art, frame: 'card', borders: given }))
      await player.step()
      return player.screenshot()
    }),
  )
  expect(differences(own, same)).toBe(0)
  expect(differences(own, none)).toBeGreaterThan(500)
})

test('an unknown name gives near matches, and accents match however they were saved', async () => {
  const art = atlas('a.json')
  const frames = { 'walk_1.png': box(), 'hero.png': box(), ['épée'.normalize('NFD')]: box(7) }
  const { player, world } = await withAsset(art, { 'a.json': pageOf(frames), 'pack.png': packedPng })
  for (const form of ['NFC', 'NFD']) expect(sheetFrame(world, art, 'épée'.normalize(form)).source.x).toBe(7)
  expect(() => sheetFrame(world, art, 'hero')).toThrow(
    "'a.json' has no frame 'hero'. Did you mean 'hero.png'?",
  )
  world.spawn(Sprite({ sheet: art }), AnimationFrames({ clip: 'walks' }))
  await expect(player.step()).rejects.toThrow("'a.json' has no clip 'walks'. Did you mean 'walk'?")
})

test('outlines are harmless while their rectangles stay apart', async () => {
  const outlined = (x) => box(x, { triangles: [[0, 1, 2]] })
  await load(pageOf({ a: outlined(0), same: outlined(0), b: outlined(10) }))
  await expect(load(pageOf({ a: outlined(0), b: outlined(9) }))).rejects.toThrow('packed as polygons')
})

test.each([
  ['{"frames": {"a": {"fra', 'not valid JSON'],
  ['', 'it is empty'],
  [{ layers: [] }, "frames should be a sprite sheet's list of frames, but is missing"],
  [pageOf({}), 'it has no frames'],
  [
    pageOf({ a: { frame: { x: 0, y: 0, w: 'wide', h: 1 } } }),
    "frames.a.frame.w should be a number, but is 'wide'",
  ],
  [pageOf({ a: box(30) }), "frame 'a' (10×10 at 30, 0) is not inside its image"],
  [pageOf({ a: box() }, { image: 'gone.png' }), "Could not load 'gone.png'"],
  [pageOf({ a: box() }, { related_multi_packs: ['gone.json'] }), "Could not load 'gone.json'"],
  [pageOf({ a: box() }, {}, { animations: { go: ['b'] } }), "has no frame 'b'"],
  [pageOf(range(65_537).map(() => 0)), 'the limit is 65536'],
  [{ textures: range(257).map(() => ({ frames: [] })) }, 'more than 256 pages'],
  ['<map/>', 'it holds <map>'],
  ['<!doctype html><p>', 'the server sent a web page'],
])('bad file %# is refused with its name and the cause', async (content, cause) => {
  const { message } = await load(content).catch((error) => error)
  expect(message).toContain(cause)
  expect(message).toContain("'a.json'")
})

test('options are checked', async () => {
  expect(() => atlas('a.json', { images: [] })).toThrow("has no option 'images'")
  expect(() => atlas('a.json', { resolution: 0 })).toThrow('must be a number above 0')
  await expect(load(packedJson, { image: ['a.png', 'b.png'] })).rejects.toThrow(
    'a URL for each page: 1, not 2',
  )
  await expect(load(packedJson, { clips: { go: { frames: [0], fps: 9 } } })).rejects.toThrow(
    "no option 'fps'",
  )
})

test.each([
  ['hero@2x.png', {}, 10],
  ['hero@4x-Bx3_k9Qa.png', {}, 5],
  ['hero@2x.png', { resolution: 1 }, 20],
  ['me@2x.art/hero.png', {}, 20],
])('sheet(%j, %j) is %i wide', async (url, options, width) => {
  expect((await withAsset(sheet(url, options), { [url]: loosePng })).data.frames[0].width).toBe(width)
})
