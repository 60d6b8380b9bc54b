import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { heroAse } from '../support/ase.js'
import { folderOf } from '../support/files.js'
import { oldAtlas, turnedPng } from '../support/gdx.js'
import { intGrid, level, project, separated } from '../support/ldtk.js'
import { packedJson, packedPng } from '../support/sheets.js'
import { filled, layer, TEAL, TILES, tileset, tmx } from '../support/tiled.js'
import { violations } from './axe.js'
import { useTab } from './page.js'

const tab = useTab()
const sample = (name) => readFileSync(new URL(`../../demo/viewer/samples/${name}`, import.meta.url))

async function open(screen) {
  await tab.open({ path: '/demo/viewer/', ...screen })
}

/** Waits for a file to load or fail, and returns what the page says of it. */
const shown = (path) =>
  tab.run(async (kit, wanted) => {
    const [title, screen, facts, error] = ['title', 'screen', 'facts', 'error'].map((id) =>
      document.getElementById(id),
    )
    await kit.until(() => title.textContent === wanted && screen.ariaBusy === 'false')
    kit.frame()
    kit.step()
    return error.textContent || facts.textContent
  }, path)

/** How many of the canvas's pixels have exactly this colour. */
const pixelsOf = (color) =>
  tab.run((kit, wanted) => {
    const { data } = kit.pixels()
    let count = 0
    for (let i = 0; i < data.length; i += 4)
      count += ((data[i] << 16) | (data[i + 1] << 8) | data[i + 2]) === wanted
    return count
  }, color)

const camera = () => tab.run(() => ['x', 'y', 'zoom'].map((field) => window.app.world.camera[field]))
const click = (selector) => tab.page.locator(selector).dispatchEvent('click')

test('on a phone, each sample is drawn, fingers move the camera, and the picker opens files', async () => {
  await open({ width: 360, height: 560 })
  expect(await shown('samples/slime.json')).toBe('Aseprite · 10 frames · 3 clips')
  expect(await pixelsOf(0x3ddc97)).toBeGreaterThan(1000)
  expect(await violations(tab)).toEqual([])

  const choose = async (name) => {
    await tab.page.selectOption('select', `samples/${name}`, { force: true })
    return shown(`samples/${name}`)
  }
  expect(await choose('golden.mp3')).toBe('Sound')
  // Without input, the controls reach the page only every few ticks.
  await tab.run((kit) => [1, 2, 3].forEach(() => kit.frame(170)))
  expect(await tab.page.getByRole('button', { name: 'Play' }).count()).toBe(1)
  expect(await choose('tiny.fnt')).toMatch(/^Bitmap font · 42 glyphs/)
  await click('#views button:last-child')
  const inkOf = async (text) => {
    await tab.page.fill('#words', text, { force: true })
    await tab.step()
    return pixelsOf(0xffffff)
  }
  expect(await inkOf('')).toBe(0)
  expect(await inkOf('HI')).toBeGreaterThan(100)

  expect(await choose('island.tmx')).toMatch(/^Tiled map · orthogonal · 16×12 cells/)
  expect(await pixelsOf(0x17694a)).toBeGreaterThan(50)
  await click('label:has-text("Plants") input')
  await tab.step()
  expect(await pixelsOf(0x17694a)).toBe(0)
  expect(await violations(tab)).toEqual([])

  const home = await camera()
  await tab.down(150, 280)
  await tab.down(210, 280, 1)
  for (const x of [240, 270, 300]) {
    await tab.move(x, 280, 1)
    await tab.step()
  }
  await tab.upAll()
  await tab.step()
  const [x, , zoom] = await camera()
  expect(zoom).toBeGreaterThan(home[2] * 1.5)
  expect(x).toBeLessThan(home[0])
  await click('#fit')
  expect(await camera()).toEqual(home)

  // A phone's picker gives one folder's files at a time.
  const pick = (name, buffer) => tab.page.setInputFiles('#files', { name, buffer, mimeType: 'text/plain' })
  await pick('pack.json', Buffer.from(JSON.stringify(packedJson)))
  expect(await shown('pack.json')).toMatch(/^Could not load 'pack.json': it needs 'pack.png'/)
  await pick('pack.png', packedPng)
  await tab.run((kit) => kit.until(() => !document.querySelector('#error').textContent))
  expect(await shown('pack.json')).toBe('Atlas · 3 frames · 0 clips')
})

test('a Spine skeleton opens with its atlas, and says so when that is missing', async () => {
  await open({ width: 700, height: 520 })
  await shown('samples/slime.json')
  const pick = (...names) =>
    tab.page.setInputFiles(
      '#files',
      names.map((name) => `demo/gallery/art/${name}`),
    )
  await pick('fox.json')
  expect(await shown('fox.json')).toMatch(/^Could not load 'fox.json': it needs 'fox.atlas'/)
  await pick('fox.json', 'fox.atlas', 'fox.png')
  await tab.run((kit) => kit.until(() => !document.querySelector('#error').textContent))
  expect(await shown('fox.json')).toBe('Spine skeleton · 4.2.00 · 27 bones · 5 animations · 4 skins')
  expect(await pixelsOf(0xf08238)).toBeGreaterThan(500)
  await click('#views button:has-text("Skins")')
  await tab.step()
  expect(await pixelsOf(0x76689e)).toBeGreaterThan(100)
})

test('a dropped folder is listed and opened, with its names as text and no request', async () => {
  await open({ width: 1000, height: 520 })
  await shown('samples/slime.json')
  const markup = '<img src=x onerror=alert(1)> é#%.json'
  const folder = folderOf({
    [`art/a/${markup}`]: JSON.stringify(packedJson),
    'art/a/pack.png': packedPng,
    'art/b/cut.json': JSON.stringify(packedJson),
    'art/b/pack.png': packedPng.subarray(0, 90),
    'art/hero.json': sample('slime.json'),
    'art/hero.png': sample('slime.png'),
    'art/notes.json': '{}',
    'art/.hidden.png': packedPng,
  })
  const requests = []
  const note = (request) => requests.push(request.url())
  tab.page.on('request', note)
  const data = { items: [], files: [`${folder}/art`], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await tab.cdp.send('Input.dispatchDragEvent', { type, x: 500, y: 250, data })

  expect(await shown('art/hero.json')).toBe('Aseprite · 10 frames · 3 clips')
  expect(await tab.page.textContent('#note')).toBe('6 of 7 files can be opened.')
  const names = await tab.page.locator('nav button').allTextContents()
  expect(names).toEqual(['hero.json', markup, 'cut.json', 'pack.png', 'pack.png', 'hero.png'])
  const choose = async (path) => {
    await tab.page.getByTitle(path, { exact: true }).dispatchEvent('click')
    return shown(path)
  }
  expect(await choose(`art/a/${markup}`)).toBe('Atlas · 3 frames · 0 clips')
  expect(await tab.page.locator('img').count()).toBe(1)
  expect(await choose('art/a/pack.png')).toBe('Image · 32×20')
  const cut = "Could not load 'art/b/pack.png': the file is cut short."
  expect(await choose('art/b/pack.png')).toBe(cut)
  expect(await choose('art/b/cut.json')).toBe(`${cut} It is needed by 'art/b/cut.json'.`)
  expect(await violations(tab)).toEqual([])
  expect(await tab.page.locator('canvas').count()).toBe(1)
  tab.page.off('request', note)
  // The library fetches parts of itself as it needs them.
  expect(requests.filter((url) => !/^blob:|\.[jt]s(\?|$)/.test(url))).toEqual([])
})

test('an .aseprite file and a libGDX atlas open', async () => {
  await open({ width: 1000, height: 520 })
  await shown('samples/slime.json')
  const choose = (files) =>
    tab.page.setInputFiles(
      '#files',
      Object.entries(files).map(([name, content]) => ({ name, mimeType: '', buffer: Buffer.from(content) })),
    )
  await choose({ 'hero.ase': heroAse })
  expect(await shown('hero.ase')).toBe('Aseprite · 4 frames · 2 clips · 1 slice')
  expect(await pixelsOf(0xff0000)).toBeGreaterThan(100)
  await choose({ 'ui.atlas': oldAtlas, 'pack.png': turnedPng })
  expect(await shown('ui.atlas')).toBe('Atlas · 4 frames · 1 clip')
})

test('an LDtk project and a Tiled world show whole, and level by level', async () => {
  await open({ width: 600, height: 520 })
  await shown('samples/slime.json')
  const levels = [1, 2].map((value) => level(`L${value}`, [intGrid([[value]])], { worldX: value * 40 }))
  const files = {
    ...separated(project(levels)),
    'tiles.png': TILES,
    'a.tmx': tmx({}, tileset(), layer(filled(2, 2))),
    'land.world': JSON.stringify({ maps: [{ fileName: 'a.tmx', x: -50, y: 0 }] }),
  }
  await tab.page.setInputFiles(
    '#files',
    Object.entries(files).map(([path, content]) => ({
      name: path.split('/').at(-1),
      buffer: Buffer.from(content),
      mimeType: 'text/plain',
    })),
  )
  expect(await shown('world.ldtk')).toBe('LDtk project · 2 levels · 1 tileset · 0 objects')
  const seen = async () => [(await pixelsOf(0xff0000)) > 100, (await pixelsOf(0x0000ff)) > 100]
  expect(await seen()).toEqual([true, true])
  await click('#views button:last-child')
  await tab.step()
  expect(await seen()).toEqual([false, true])
  await tab.page.selectOption('select', 'land.world', { force: true })
  expect(await shown('land.world')).toBe('Tiled world · 1 level · 1 tileset · 0 objects')
  expect(await pixelsOf(TEAL)).toBeGreaterThan(1000)
})
