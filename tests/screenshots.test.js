import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createCanvas, loadImage } from '@napi-rs/canvas'
import { Box, Text, Transform } from 'kata2d'
import { expectScreenshot } from 'kata2d/testing'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { folderOf } from './support/files.js'
import { oneScene } from './support/games.js'

beforeEach(() => vi.stubEnv('CI', '').stubEnv('UPDATE_SCREENSHOTS', '') && undefined)
afterEach(() => vi.unstubAllEnvs())

async function shoot({ x = 100, color = 0x808080, words = '', ...options } = {}) {
  const { player } = await oneScene({
    setup(world) {
      world.spawn(Transform({ x, y: 100 }), Box({ width: 20, height: 10, color }))
      world.spawn(Transform({ x: 100, y: 40 }), Text({ text: words, outline: 2 }))
    },
  })
  return player.screenshot(options)
}

/** A folder whose reference is the plain picture, or with `false`, an empty one. */
async function place(filled = true) {
  const folder = folderOf(filled ? { 'a.png': (await shoot()).png } : {})
  return { folder, path: join(folder, 'a.png'), files: () => readdirSync(folder).toSorted() }
}

test('a difference rejects, and leaves the screenshot and a picture with just those pixels red', async () => {
  const { folder, path, files } = await place()
  const moved = await shoot({ x: 101 })
  await expect(expectScreenshot(moved, path)).rejects.toThrow(
    /20 of 40000 pixels .* by up to 128.*a\.diff\.png/,
  )
  expect(readFileSync(join(folder, 'a.actual.png')).equals(moved.png)).toBe(true)
  const context = createCanvas(200, 200).getContext('2d')
  context.drawImage(await loadImage(join(folder, 'a.diff.png')), 0, 0)
  const { data } = context.getImageData(0, 100, 200, 1)
  expect([...Array(200).keys()].filter((x) => data[x * 4] === 255 && !data[x * 4 + 1])).toEqual([90, 110])

  await expectScreenshot(shoot(), pathToFileURL(path))
  expect(files()).toEqual(['a.png'])
})

test.each([
  [{ color: 0x808088 }, {}, true],
  [{ color: 0x808089 }, {}, false],
  [{ color: 0x818080 }, { tolerance: 0 }, false],
  [{ x: 101 }, { maxPixels: 20 }, true],
  [{ x: 101 }, { maxPixels: 19 }, false],
  [{ scale: 0.5 }, { maxPixels: 1e6 }, false],
  [{ words: 'Hello' }, {}, false],
  [{ words: 'Hello', text: false }, { tolerance: 0 }, true],
])('%j with %j matches: %s', async (picture, options, matches) => {
  const { path } = await place()
  const outcome = await expectScreenshot(shoot(picture), path, options).catch(({ message }) => message)
  expect(outcome?.slice(0, 22)).toBe(matches ? undefined : 'The screenshot differs')
})

test('a reference may be a file URL, or the text of one', async () => {
  const url = pathToFileURL((await place()).path)
  vi.stubEnv('CI', '1')
  for (const reference of [url, url.href])
    await expect(expectScreenshot(shoot(), reference)).resolves.toBeUndefined()
})

test('a missing reference is written, and fails once', async () => {
  const path = join((await place(false)).folder, 'new/a.png')
  await expect(expectScreenshot(shoot(), path)).rejects.toThrow(/no reference/)
  await expectScreenshot(shoot(), path)
})

test('in CI a missing reference fails every time', async () => {
  vi.stubEnv('CI', 'true')
  const { path, files } = await place(false)
  for (let run = 0; run < 2; run++)
    await expect(expectScreenshot(shoot(), path)).rejects.toThrow(/is missing/)
  expect(files()).toEqual(['a.actual.png'])
})

test('a damaged reference fails, and is kept', async () => {
  const { path } = await place()
  writeFileSync(path, readFileSync(path).subarray(0, 100))
  await expect(expectScreenshot(shoot(), path)).rejects.toThrow(/is damaged/)
  expect(readFileSync(path)).toHaveLength(100)
})

test('update mode rewrites only what does not match', async () => {
  vi.stubEnv('UPDATE_SCREENSHOTS', '1')
  const { path, files } = await place()
  const [near, far] = [await shoot({ color: 0x818181 }), await shoot({ x: 50 })]
  await expectScreenshot(near, path)
  expect(readFileSync(path).equals(near.png)).toBe(false)
  await expectScreenshot(far, path)
  expect(readFileSync(path).equals(far.png)).toBe(true)
  expect(files()).toEqual(['a.png'])
})

test('refuses misuse', async () => {
  await expect(expectScreenshot({}, 'a.png')).rejects.toThrow(/player\.screenshot/)
  await expect(expectScreenshot(shoot(), 'menu')).rejects.toThrow(/\.png/)
  await expect(expectScreenshot(shoot(), 'a.png', { tolerance: 255 })).rejects.toThrow(/0 to 254/)
  await expect(expectScreenshot(shoot(), 'a.png', { threshold: 1 })).rejects.toThrow(/no option/)
})
