// In WebKit, because the headless Chromium and the driven Firefox both go without a back-forward cache.
import { expect, inject, test } from 'vitest'
import { launchWebKit, webkitPath } from './webkit.js'

const OPEN_GAME = `(async () => {
  const [{ component, game, saves, scene }, { mount }] = await Promise.all([import('/index.ts'), import('/src/browser/index.ts')])
  const Progress = component('Progress', { level: 1, coins: 0 })
  const use = [saves('back', { components: [Progress] })]
  const app = mount(game({ start: scene('main'), width: 9, height: 9, use }), document.body)
  await app.ready
  window.change = async (fields) => {
    const { ticks } = app.recording()
    Object.assign(app.world.shared(Progress), fields)
    while (app.recording().ticks < ticks + 3) await new Promise(requestAnimationFrame)
    return { ...app.world.shared(Progress) }
  }
})()`

test.skipIf(!webkitPath)('a page that returns from the cache keeps what another has saved', async () => {
  const page = await launchWebKit()
  try {
    const address = `${inject('origin')}/tests/browser/blank.html`
    await page.goto(address)
    await page.evaluate(OPEN_GAME)
    await page.evaluate('change({ level: 2 })')
    await page.goto(`${address}?another`)
    await page.evaluate(OPEN_GAME)
    expect(await page.evaluate('change({ level: 7 })')).toEqual({ level: 7, coins: 0 })
    await page.send('POST', '/back', {})
    // A page that had been loaded afresh would have no `change`.
    await page.evaluate('change({})')
    expect(await page.evaluate('change({ coins: 1 })')).toEqual({ level: 7, coins: 1 })
    const { data } = JSON.parse(await page.evaluate(() => localStorage.getItem('kata2d:back')))
    expect(data.Progress).toEqual({ level: 7, coins: 1 })
  } finally {
    await page.close()
  }
})
