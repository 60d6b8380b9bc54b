import { sheet } from 'kata2d'
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest'
import { oneScene } from '../support/games.js'
import { AWKWARD_IMAGES } from '../support/awkward-images.js'
import { useTab } from './page.js'
import { launchWebKit, webkitPath } from './webkit.js'

const tab = useTab()
const urls = AWKWARD_IMAGES.map(({ url }) => url)
const sizes = AWKWARD_IMAGES.map(({ size }) => size)

async function sizesOf(kit, addresses) {
  const assets = addresses.map((url) => kit.sheet(url))
  const app = kit.mount(
    kit.game({ start: kit.scene('main', { assets }), width: 9, height: 9 }),
    document.body,
  )
  await app.ready
  const found = assets.map(
    (asset) => app.world.data(asset).frames.map(({ width, height }) => [width, height])[0],
  )
  app.destroy()
  return found
}

describe('an awkward image has one size', () => {
  let page
  beforeAll(async () => (page = webkitPath && (await launchWebKit())) && undefined)
  afterAll(() => page?.close())

  test('in Node', async () => {
    const assets = urls.map((url) => sheet(url))
    const { world } = await oneScene({ assets })
    expect(
      assets.map((asset) => world.data(asset).frames.map(({ width, height }) => [width, height])[0]),
    ).toEqual(sizes)
  })

  test('in Chromium', async () => {
    await tab.open()
    expect(await tab.run(sizesOf, urls)).toEqual(sizes)
  })

  test.skipIf(!webkitPath)('in WebKit', async () => {
    await page.goto(`${inject('origin')}/tests/browser/blank.html`)
    const kit = `{ ...(await import('/index.ts')), ...(await import('/src/browser/index.ts')) }`
    expect(await page.evaluate(`(${sizesOf})(${kit}, ${JSON.stringify(urls)})`)).toEqual(sizes)
  })
})
