import { expect, test } from 'vitest'
import { useTab } from './page.js'

const tab = useTab()

const place = () => tab.run((kit) => kit.heroPlace(window.app.world))

async function press(label) {
  const { x, y, width, height } = await tab.page.getByLabel(label, { exact: true }).boundingBox()
  await tab.tap(x + width / 2, y + height / 2)
  await tab.run((kit) => kit.until(() => !window.app.scenes.includes('loading')))
  await tab.step(2)
}

test('in Night Garden a thumb steers from wherever it lands, and can still press Pause', async () => {
  await tab.open({ path: '/demo/survivors/', width: 240, height: 400 })
  // A string, because vitest rewrites the imports in a function.
  await tab.page.evaluate(`Promise.all([import('/demo/survivors/hero.ts'), app.ready])
    .then(([{ heroPlace }]) => { kit.heroPlace = heroPlace; kit.frame() })`)
  await press('Play')
  const start = await place()
  await tab.down(200, 120)
  await tab.step(3)
  expect(await place()).toEqual(start)
  await tab.move(150, 120)
  await tab.step(15)
  await tab.up()
  await tab.step()
  const end = await place()
  expect(start.x - end.x).toBeGreaterThan(50)
  expect(end.y).toBe(start.y)
  await press('Pause')
  expect(await tab.run(() => window.app.scenes)).toEqual(['play', 'pause'])
})
