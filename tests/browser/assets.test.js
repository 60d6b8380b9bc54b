import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { heroAse } from '../support/ase.js'
import { corpus } from '../support/corpus.js'
import { fade, lineUp, newAtlas, turnedPng, TURNS } from '../support/gdx.js'
import { BAD_IMAGES, GOOD_IMAGES } from '../support/images.js'
import { colorsIn, differences, largestDifference } from '../support/pixels.js'
import { dataUrl, gallery, loosePng, packedJson, packedPng } from '../support/sheets.js'
import { RENDERERS, useTab } from './page.js'
import { colorAt, decode, save } from './pictures.js'

const tab = useTab()

/** Serves `{ name: content }` under /art/, and returns the names that are asked for. */
async function serve(files) {
  const asked = []
  await tab.page.route('**/art/*', (route) => {
    const name = route.request().url().split('/').at(-1)
    asked.push(name)
    return route.fulfill(name in files ? { body: files[name] } : { status: 404 })
  })
  return asked
}

test('WebGL2 draws a packed frame as it draws the loose image', async () => {
  await tab.open()
  const shots = []
  const options = { image: dataUrl(packedPng, 'image/png') }
  for (const art of [
    { kind: 'sheet', url: dataUrl(loosePng, 'image/png'), frame: 0 },
    ...['upright', 'turned', 'padded'].map((frame) => ({
      kind: 'atlas',
      url: dataUrl(packedJson),
      options,
      frame,
    })),
    ...TURNS.map((degrees) => ({
      kind: 'atlas',
      url: dataUrl(newAtlas),
      options: { image: dataUrl(turnedPng) },
      frame: `by${degrees}`,
    })),
  ]) {
    await tab.mount(gallery, art)
    await tab.step(2)
    shots.push(await tab.pixels())
    save(`packed-${art.frame}`, shots.at(-1))
    expect(await tab.run(() => !!window.app.canvas.getContext('webgl2'))).toBe(true)
    await tab.run((kit) => kit.reset())
  }
  expect(colorsIn(shots[0]).size).toBeGreaterThan(96)
  expect(shots.slice(1).map((shot) => differences(shot, shots[0]))).toEqual([0, 0, 0, 0, 0, 0, 0])
})

test('every kind of image has the size that it has in Node, and is fetched once', async () => {
  await tab.open()
  const names = Object.keys(GOOD_IMAGES)
  const asked = await serve(GOOD_IMAGES)
  await tab.mount((k, files) => {
    const assets = [...files, files[0]].map((name) => k.sheet(`/art/${name}`))
    const setup = (world) =>
      assets.forEach((sheet, index) => {
        const { width, height } = k.sheetFrame(world, sheet)
        k.notes.push({ width, height })
        world.spawn(k.Transform({ x: 20, y: 10 + index * 20 }), k.Sprite({ sheet }))
      })
    return k.game({ start: k.scene('main', { assets, setup }), width: 200, height: 200, background: 0 })
  }, names)
  expect(await tab.notes(1)).toEqual([...names, ''].map(() => ({ width: 40, height: 20 })))
  const shot = await tab.pixels()
  expect(names.filter((_, index) => (colorAt(shot, 38, 18 + index * 20) & 0xff00) < 0xf000)).toEqual([])
  expect(asked.toSorted()).toEqual(names.toSorted())
})

test('a bad image fails as it does in Node', async () => {
  await tab.open()
  await serve(Object.fromEntries(BAD_IMAGES))
  const cases = [...BAD_IMAGES, ['gone.png', '', 'the server answered 404']]
  const messages = await tab.run(
    async (k, names) => {
      const found = []
      for (const name of names) {
        const start = k.scene('main', { assets: [k.sheet(`/art/${name}`)] })
        const app = k.begin(k.game({ start, width: 200, height: 200 }), { renderer: 'canvas' })
        app.on('error', () => {})
        found.push(await app.ready.catch(({ message }) => message))
        k.reset()
      }
      return found
    },
    cases.map(([name]) => name),
  )
  expect(messages).toEqual(cases.map(([name, , cause]) => `Could not load '/art/${name}': ${cause}.`))
})

async function framesOf(art, options) {
  await tab.mount(lineUp, art, options)
  await tab.step()
  const shot = await tab.pixels()
  await tab.run((kit) => kit.reset())
  return shot
}

test('WebGL2 draws a premultiplied page exactly as it draws a plain one', async () => {
  const size = { width: 256, height: 4 }
  await tab.open(size)
  const shot = ({ text, png }) =>
    framesOf({ kind: 'atlas', url: dataUrl(text), options: { image: dataUrl(png) }, ...size })
  const plain = await shot(fade(false))
  expect(colorsIn(plain).size).toBeGreaterThan(100)
  expect(largestDifference(await shot(fade(true)), plain)).toBeLessThanOrEqual(1)
})

test.each(RENDERERS)('an .aseprite file is fetched once, and drawn by the renderer %s', async (renderer) => {
  const size = { width: 32, height: 8 }
  await tab.open(size)
  const asked = await serve({ 'hero.aseprite': heroAse })
  const shot = await framesOf({ kind: 'aseprite', url: '/art/hero.aseprite', ...size }, { renderer })
  expect([3, 11, 19, 27, 28].map((x) => colorAt(shot, x, 4))).toEqual([
    0xff0000, 0x00ff00, 0xff0000, 0x0000ff, 0x808080,
  ])
  expect(asked).toEqual(['hero.aseprite'])
})

describe.skipIf(!corpus)('real files', () => {
  test("WebGL2 draws each .aseprite file as it draws Aseprite's export", async () => {
    const folder = join(corpus, 'aseprite-native')
    const read = (name) => readFileSync(join(folder, name))
    const exports = readdirSync(folder).filter((name) => /^(?!.*_0[2-9]).*png$/.test(name))
    expect(exports).toHaveLength(8)
    await tab.open()
    for (const name of exports) {
      const { width, height } = await decode(read(name))
      await tab.resize({ width, height })
      const own = await framesOf({
        kind: 'aseprite',
        url: dataUrl(read(name.replace(/(_01)?.png/, '.aseprite'))),
        width,
        height,
      })
      const exported = await framesOf({ kind: 'sheet', url: dataUrl(read(name)), width, height })
      expect(colorsIn(own).size, name).toBeGreaterThan(1)
      expect(differences(own, exported), name).toBe(0)
    }
  })

  test('both Spineboy atlases give the same picture', async () => {
    const size = { width: 800, height: 600 }
    await tab.open(size)
    const url = (name) => dataUrl(readFileSync(join(corpus, 'spine/spineboy', name)))
    const shot = (name) =>
      framesOf({ kind: 'atlas', url: url(`${name}.atlas`), options: { image: url(`${name}.png`) }, ...size })
    const plain = await shot('spineboy')
    save('spineboy', plain)
    expect(colorsIn(plain).size).toBeGreaterThan(5000)
    expect(largestDifference(await shot('spineboy-pma'), plain)).toBeLessThanOrEqual(2)
  })
})
