// Playwright turns the back-forward cache off, and loses a page that comes out of it. Puppeteer does neither.
import puppeteer from 'puppeteer-core'
import { expect, inject, test } from 'vitest'
import { chromiumPath } from './chromium.js'
import { installKit } from './kit.js'

async function openGame(browser, address) {
  const page = await browser.newPage()
  await page.evaluateOnNewDocument(installKit)
  await page.goto(address)
  await page.evaluate(async () => {
    const { component, game, saves, scene, start } = window.kit
    const Progress = component('Progress', { level: 1, coins: 0 })
    const use = [saves('back', { components: [Progress] })]
    const app = await start(game({ start: scene('main'), width: 9, height: 9, use }), { renderer: 'canvas' })
    window.change = (fields) => {
      Object.assign(app.world.shared(Progress), fields)
      window.kit.step(3)
      return { ...app.world.shared(Progress) }
    }
  })
  return page
}

test.skipIf(!chromiumPath)('a page that returns from the cache keeps what another tab has saved', async () => {
  const browser = await puppeteer.launch({
    executablePath: chromiumPath,
    headless: /headless.shell/.test(chromiumPath) ? 'shell' : true,
    args: ['--no-sandbox', '--disable-gpu'],
  })
  try {
    const address = `${inject('origin')}/tests/browser/blank.html`
    const first = await openGame(browser, address)
    await first.evaluate(() => window.change({ level: 2 }))
    await first.goto(`${inject('origin')}/package.json`)
    const second = await openGame(browser, address)
    expect(await second.evaluate(() => window.change({ level: 7 }))).toEqual({ level: 7, coins: 0 })
    await second.close()
    await first.goBack()
    // A page that had been loaded afresh would have no `change`.
    expect(await first.evaluate(() => window.change({ coins: 1 }))).toEqual({ level: 7, coins: 1 })
    const { data } = JSON.parse(await first.evaluate(() => localStorage.getItem('kata2d:back')))
    expect(data.Progress).toEqual({ level: 7, coins: 1 })
  } finally {
    await browser.close()
  }
})
