import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { loadImage } from '@napi-rs/canvas'
import * as kata2d from 'kata2d'
import { atlas, sheetFrame } from 'kata2d'
import { parseGdxAtlas } from 'kata2d/extend'
import { launch } from 'kata2d/testing'
import { describe, expect, test } from 'vitest'
import { corpus } from '../support/corpus.js'
import { folderOf, isClearError, mutated } from '../support/files.js'
import { play } from '../support/games.js'
import { fade, lineUp, newAtlas, oldAtlas, turnedPng, TURNS } from '../support/gdx.js'
import { colorsIn, differences, largestDifference } from '../support/pixels.js'
import { blankPng, gallery, loosePng, picture, withAsset } from '../support/sheets.js'

const load = (text, options, files = { 'pack.png': turnedPng }) =>
  withAsset(atlas('a.atlas', options), { 'a.atlas': text, ...files })

async function shotOf(build, argument, assets) {
  const player = await launch(build(kata2d, argument), { assets })
  await player.step()
  return player.screenshot()
}

describe.each([
  ['new', newAtlas],
  ['old', oldAtlas],
])('in the %s syntax', (_, text) => {
  test.each(TURNS)('a trimmed region that is turned by %i is drawn as the loose image', async (degrees) => {
    const assets = folderOf({ 'a.atlas': text, 'pack.png': turnedPng, 'loose.png': loosePng })
    const loose = await shotOf(gallery, { kind: 'sheet', url: 'loose.png', frame: 0 }, assets)
    const packed = await shotOf(gallery, { kind: 'atlas', url: 'a.atlas', frame: `by${degrees}` }, assets)
    expect(colorsIn(loose).size).toBeGreaterThan(96)
    expect(differences(packed, loose)).toBe(0)
  })
})

test('every turn is undone in a mesh and an icon, and under a light', async () => {
  const { Ambient, Light, lighting, Mesh, RichText, scene, Sprite, Transform, withNormalMap } = kata2d
  const normals = picture(64, 16, (context) =>
    Object.assign(context, { fillStyle: '#e0a0c0' }).fillRect(0, 0, 64, 16),
  )
  const assets = folderOf({ 'a.atlas': newAtlas, 'pack.png': turnedPng, 'n.png': normals.encodeSync('png') })
  const sheet = withNormalMap(atlas('a.atlas'), 'n.png')
  const middle = Transform({ x: 100, y: 100, scaleX: 5, scaleY: 5 })
  const corners = [
    [0, 0],
    [1, 0],
    [0, 1],
  ].map(([u, v]) => ({ x: u * 20, y: v * 16, u, v }))
  const uses = {
    mesh: (world, frame) =>
      world.spawn(middle, Mesh({ sheet, frame, vertices: corners, triangles: [0, 1, 2] })),
    icon: (world, frame) => world.spawn(middle, RichText({ spans: [{ icon: sheet, frame }], size: 16 })),
    light(world, frame) {
      world.local(Ambient).color = 0x202020
      world.spawn(middle, Sprite({ sheet, frame }))
      world.spawn(Transform({ x: 190, y: 60 }), Light({ radius: 400 }))
    },
  }
  for (const [name, use] of Object.entries(uses)) {
    const shots = []
    for (const degrees of TURNS) {
      const start = scene('main', { assets: [sheet], setup: (world) => use(world, `by${degrees}`) })
      const player = await play(start, { smooth: false, use: [lighting] }, { assets })
      await player.step()
      shots.push(await player.screenshot())
    }
    expect(colorsIn(shots[0]).size, name).toBeGreaterThan(30)
    // A pixel whose centre is on the edge of a texel may take either side.
    for (const shot of shots) expect(differences(shot, shots[0]), name).toBeLessThan(700)
  }
})

test('a region that is half turned is upright as a background', async () => {
  const shot = async (region) => {
    const background = atlas('a.atlas')
    const assets = folderOf({ 'a.atlas': `pack.png\nback\n${region}`, 'pack.png': turnedPng })
    const start = kata2d.scene('main', { assets: [background], background })
    return (await play(start, { smooth: false }, { assets })).screenshot()
  }
  const upright = await shot('bounds: 1, 2, 12, 8')
  expect(colorsIn(upright).size).toBe(64)
  expect(differences(await shot('bounds: 33, 2, 12, 8\nrotate: 180'), upright)).toBe(0)
})

test('pages, indices and splits', async () => {
  const region = (name, more = '') => `${name}\nbounds: 0, 0, 10, 12\n${more}`
  const text =
    `format: 2\n\none.png\nsize: 64, 64\n${region('walk', 'index: 10\n')}${region('ui/big box', 'split: 1, 2, 3, 4\npad: 0, 0, 0, 0\n')}` +
    `\n\nC:\\art\\two.png\nsize: 32, 32\n${region('walk', 'index: 2\n')}${region('hit1')}${region('hit0')}`
  const { data } = await load(text, { resolution: 2 }, { 'one.png': blankPng(), 'two.png': blankPng(32, 32) })
  expect(data.frames.map(({ name, texture }) => `${name} ${texture.url}`)).toEqual([
    'walk_10 one.png',
    'ui/big box one.png',
    'walk_2 two.png',
    'hit1 two.png',
    'hit0 two.png',
  ])
  expect(Object.fromEntries(data.clips)).toEqual({
    walk: { frames: [2, 0] },
    hit: { frames: ['hit0', 'hit1'] },
  })
  expect(data.names.get('walk')).toBe(2)
  expect(data.frames[1]).toMatchObject({ width: 5, height: 6, borders: [1.5, 1, 2, 0.5] })
})

test('the parser gives a plugin the regions as they are written', () => {
  const [page] = parseGdxAtlas(`${newAtlas}\torigin: 4, 5\n`)
  expect(page).toMatchObject({ image: 'pack.png', width: 64, height: 16, premultiplied: false })
  expect(page.fields.get('filter')).toBe('Linear, Linear')
  const last = {
    name: 'by270',
    index: -1,
    x: 49,
    y: 2,
    width: 12,
    height: 8,
    degrees: 270,
    offsetX: 3,
    offsetY: 6,
  }
  expect(page.regions[3]).toMatchObject({ ...last, originalWidth: 20, originalHeight: 16 })
  expect(page.regions[3].fields.get('origin')).toBe('4, 5')
})

test('a premultiplied page has neither dark nor bright edges', async () => {
  const shot = ({ text, png }) =>
    shotOf(
      lineUp,
      { kind: 'atlas', url: 'a.atlas', width: 256, height: 1 },
      folderOf({ 'a.atlas': text, 'fade.png': png }),
    )
  const plain = await shot(fade(false))
  // A canvas gives back the faintest pixels rounded.
  expect(largestDifference(await shot(fade(true)), plain)).toBeLessThanOrEqual(12)
  expect(largestDifference(await shot({ ...fade(true), text: fade(false).text }), plain)).toBeGreaterThan(60)
})

test.each([
  [
    'cut inside a field',
    newAtlas.slice(0, 66),
    /the bounds of 'by0' on line 4 should be 4 whole numbers, but is '1, 2,'/,
  ],
  ['cut after a name', `${newAtlas}by`, /'by' on line 19 has no bounds, so the file is cut short/],
  ['cut before its regions', newAtlas.slice(0, 22), /it has no frames/],
  [
    'turned by another angle',
    newAtlas.replace('rotate: 90', 'rotate: 45'),
    /the rotate of 'by90' .* but is '45'/,
  ],
  [
    'with a stray blank line',
    newAtlas.replace('by90', '\nby90'),
    /'by90' on line 8 is a region, where a page should/,
  ],
  ['with a region outside', newAtlas.replace('49, 2', '59, 2'), /frame 'by270' .* is not inside its image/],
  ['with too many pages', 'a.png\nsize: 1, 1\n\n'.repeat(257), /more than 256 pages/],
  ['with too many regions', newAtlas + 'a\n'.repeat(70_000), /more than 65536 frames/],
  ['with too many lines', newAtlas + '\n'.repeat(2_000_000), /more than 1048576 lines/],
  [
    'cut inside its first line',
    'pack.p',
    /it is not an atlas in JSON, XML or libGDX's text, or is cut short/,
  ],
])('a file %s is refused', async (_, text, cause) => {
  await expect(load(text)).rejects.toThrow(new RegExp(`^Could not load 'a.atlas': .*${cause.source}`))
})

test('a missing page is named, with its atlas', async () => {
  await expect(load(newAtlas, {}, {})).rejects.toThrow(/'pack.png'.* It is needed by 'a.atlas'/)
})

test('a damaged file loads or fails clearly', async () => {
  const runs = Number(process.env.KATA2D_FUZZ ?? 1500)
  const image = async (url) => ({ url, width: 64, height: 16, smooth: true })
  let failures = 0
  for (let seed = 0; seed < runs; seed++) {
    const bytes = async () => mutated(seed % 2 ? newAtlas : oldAtlas, seed)
    const outcome = await atlas('a.atlas')
      .load({ bytes, image })
      .catch((error) => error)
    failures += outcome instanceof Error
    const sound = outcome.frames?.every(({ inner, source }) =>
      Object.values({ ...inner, ...source }).every(Number.isFinite),
    )
    if (!(sound ?? isClearError(outcome))) throw new Error(`Seed ${seed}`, { cause: outcome })
  }
  expect(failures / runs).toBeGreaterThan(0.2)
  expect(failures / runs).toBeLessThan(0.9)
})

describe.skipIf(!corpus)('real files', () => {
  test.each(['check-on', 'tree-plus', 'default-round.9', 'default-window.9'])(
    "libGDX's %s is its loose image",
    async (file) => {
      const sheet = atlas('uiskin.atlas')
      const { player, world } = await withAsset(sheet, join(corpus, 'libgdx'), { smooth: false })
      const [name, guides] = [file.replace('.9', ''), +file.endsWith('.9')]
      world.spawn(kata2d.Sprite({ sheet, frame: name, anchorX: 0, anchorY: 0 }))
      await player.step()
      const raw = await loadImage(readFileSync(join(corpus, `libgdx/raw/${file}.png`)))
      const { width, height, borders } = sheetFrame(world, sheet, name)
      expect([width, height]).toEqual([raw.width - 2 * guides, raw.height - 2 * guides])
      const wanted = picture(200, 200, (context) => {
        context.fillRect(0, 0, 200, 200)
        context.drawImage(raw, guides, guides, width, height, 0, 0, width, height)
      })
      expect(
        largestDifference(await player.screenshot(), wanted.getContext('2d').getImageData(0, 0, 200, 200)),
      ).toBeLessThan(2)

      const marks = picture(raw.width, raw.height, (context) => context.drawImage(raw, 0, 0)).getContext('2d')
      const alphas = (...area) => marks.getImageData(...area).data.filter((_, at) => at % 4 === 3)
      const [top, side] = [alphas(1, 0, width, 1), alphas(0, 1, 1, height)]
      const marked = [
        side.indexOf(255),
        top.toReversed().indexOf(255),
        side.toReversed().indexOf(255),
        top.indexOf(255),
      ]
      expect(borders).toEqual(guides ? marked : undefined)
    },
  )

  test('both Spineboy atlases give the same picture', async () => {
    const [plain, premultiplied] = await Promise.all(
      ['spineboy.atlas', 'spineboy-pma.atlas'].map((url) =>
        shotOf(lineUp, { kind: 'atlas', url, width: 900, height: 700 }, join(corpus, 'spine/spineboy')),
      ),
    )
    expect(colorsIn(plain).size).toBeGreaterThan(5000)
    expect(largestDifference(plain, premultiplied)).toBeLessThanOrEqual(12)
  })
})
