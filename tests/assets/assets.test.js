import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { asset, atlas, json, scene, sheet, Sprite, system, Transform } from 'kata2d'
import { expect, test } from 'vitest'
import { Loader } from '../../src/assets/loader.js'
import importedUrl from '../fixtures/red dot.png'
import inlinedUrl from '../fixtures/red dot.png?inline'
import { folderOf } from '../support/files.js'
import { play, stripUrl } from '../support/games.js'
import { BAD_IMAGES, GOOD_IMAGES } from '../support/images.js'
import { colorAt } from '../support/pixels.js'
import { packedJson, packedPng, withAsset } from '../support/sheets.js'

test.each(Object.keys(GOOD_IMAGES))('%s loads and draws', async (name) => {
  const art = sheet(name)
  const { player, world, data } = await withAsset(art, GOOD_IMAGES)
  expect(data.frames).toMatchObject([{ width: 40, height: 20 }])
  world.spawn(Transform({ x: 20, y: 10 }), Sprite({ sheet: art }))
  await player.step()
  const shot = await player.screenshot()
  expect([38, 41].map((x) => (colorAt(shot, x, 18) & 0xff00) > 0xf000)).toEqual([true, false])
})

test('a grid whose frames are a fraction of the image keeps its last one', async () => {
  const art = sheet(stripUrl([0], 500), { frameWidth: 500 / 15, frameHeight: 500 / 15 })
  expect((await withAsset(art, {})).data.frames).toHaveLength(15 * 15)
})

test.each(BAD_IMAGES)('%s is refused', async (name, content, cause) => {
  await expect(withAsset(sheet(name), { [name]: content })).rejects.toThrow(
    `Could not load '${name}': ${cause}.`,
  )
})

test.each([
  ['imported', importedUrl],
  ['inlined', inlinedUrl],
  ['outside the project', `/@fs${new URL('../fixtures/red dot.png', import.meta.url).pathname}?t=1`],
  ['relative to a module', new URL('../fixtures/red dot.png', import.meta.url).href],
])('a URL that is %s loads', async (_, url) => {
  expect((await withAsset(sheet(url))).data.frames).toMatchObject([{ width: 6, height: 4 }])
})

test('json gives frozen data, and names a file that is not JSON', async () => {
  const { data } = await withAsset(json('a.json'), { 'a.json': '\uFEFF{"waves": [1, 2]}\r\n' })
  expect(data).toEqual({ waves: [1, 2] })
  expect(Object.isFrozen(data.waves)).toBe(true)
  await expect(withAsset(json('a.json'), { 'a.json': '{"wa' })).rejects.toThrow(
    "'a.json': it is not valid JSON",
  )
})

test('an asset of your own reads the files that it names, and its errors name it', async () => {
  const read = async (source) => (await source.sibling(await source.text()).text()).split(' ')
  const files = { 'a/list.txt': '..\\b\\words.txt', 'b/words.txt': 'one two', 'x1.txt': 'three' }
  expect((await withAsset(asset('a/list.txt', read), files)).data).toEqual(['one', 'two'])
  expect(
    (await withAsset(asset('a/list.txt', read, { files: { 'words.txt': 'x1.txt' } }), files)).data,
  ).toEqual(['three'])
  await expect(
    withAsset(
      asset('x1.txt', () => new Map()),
      files,
    ),
  ).rejects.toThrow("'x1.txt': its data cannot hold a Map")
})

test('scenes share an asset, which is read again only once it has been released', async () => {
  let reads = 0
  const counted = asset('data:,', () => ++reads)
  const [kept, dropped] = [true, false].map((keepAssets) =>
    scene(`${keepAssets}`, { assets: [counted], keepAssets }),
  )
  const player = await play(kept)
  const seen = []
  for (const next of [scene('empty'), kept, dropped, scene('empty'), kept]) {
    player.world.go(next)
    await player.step(2)
    seen.push(reads)
  }
  expect(seen).toEqual([1, 1, 1, 1, 2])
})

test('two assets share an image, which is freed with the last of them', async () => {
  const fetched = []
  const image = async (url) => (fetched.push(url), { width: 32, height: 20 })
  const loader = new Loader({ image, bytes: async () => Buffer.from(JSON.stringify(packedJson)) }, true)
  const both = [sheet('pack.png'), atlas('a.json')]
  await Promise.all(both.map((each) => loader.load(each)))
  expect(fetched).toEqual(['pack.png'])
  expect(both.map((each) => (loader.release(each), !!loader.valueAt('pack.png')))).toEqual([true, false])
})

test('a failed load does the game no harm, and a retry works once the file is mended', async () => {
  const assets = folderOf({ 'a.json': JSON.stringify(packedJson), 'pack.png': packedPng.subarray(0, 80) })
  let ticks = 0
  const player = await play(scene('main', { systems: [system('count', () => ticks++)] }), {}, { assets })
  player.world.push(scene('next', { assets: [atlas('a.json')], below: { tick: true } }))
  await expect(player.step()).rejects.toThrow(
    "Could not load 'pack.png': the file is cut short. It is needed by 'a.json'.",
  )
  await player.step(3)
  writeFileSync(join(assets, 'pack.png'), packedPng)
  await player.tap('Retry')
  await player.step(2)
  const before = ticks
  await player.step(3)
  expect(ticks).toBe(before + 3)
  expect(player.scenes).toEqual(['main', 'next'])
})
