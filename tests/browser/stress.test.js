import { expect, test } from 'vitest'
import { violations } from './axe.js'
import { useTab } from './page.js'

const tab = useTab()

const click = (selector) => tab.page.locator(selector).dispatchEvent('click')
const shown = (...ids) =>
  tab.run((kit, wanted) => wanted.map((id) => document.getElementById(id).textContent), ids)

test('the stress page adds sprites, and times the game and nothing else, also after the tab has slept', async () => {
  await tab.open({ path: '/demo/stress/', width: 360, height: 560 })
  await tab.run(async (kit) => {
    await kit.until(() => window.app)
    // On this clock, time passes only in the game's draw, which is too slow to do in software.
    let nowMs = 0
    performance.now = () => nowMs
    WebGL2RenderingContext.prototype.drawElements = () => void (nowMs += 3)
    document.dispatchEvent(new Event('visibilitychange'))
  })
  await click('button[value="1000"]')
  await tab.run((kit) => Array.from({ length: 63 }, () => kit.frame(1000 / 60)))
  expect(await shown('count', 'rate', 'frame', 'tick', 'between')).toEqual([
    '6,000',
    '60',
    '16.7 ms',
    '3.0 ms',
    '3.0 ms',
  ])

  await click('#reset')
  await tab.step(4)
  expect(await shown('count')).toEqual(['5,000'])

  expect(await violations(tab)).toEqual([])
})
