import { expect, test } from 'vitest'
import { useTab } from './page.js'

const tab = useTab()

const boxOf = (label) => tab.page.getByLabel(label, { exact: true }).boundingBox()
const look = () => tab.run((kit) => kit.look())

async function press(label) {
  const { x, y, width, height } = await boxOf(label)
  await tab.tap(x + width / 2, y + height / 2)
  await tab.step(20)
}

test('in Five More Minutes a thumb shoots, and drags time back to before the shot', async () => {
  await tab.open({ path: '/demo/catapult/', width: 240, height: 400 })
  // A string, because vitest rewrites the imports in a function.
  await tab.page
    .evaluate(`Promise.all([import('/index.ts'), import('/demo/catapult/state.ts'), import('/demo/catapult/pieces.ts'), app.ready])
    .then(([{ historyOf }, { Round }, { Piece }]) => {
      kit.look = () => {
        const { world, scrubbing } = historyOf(app.world)
        return { scrubbing, shots: world.local(Round).shots, pieces: world.find([Piece]).length }
      }
      kit.frame()
    })`)
  await tab.run((kit) => kit.until(() => window.app.scenes.includes('title')))
  await tab.step(20)
  await press('Play')
  await press('First Light, 0 stars')
  const start = await look()
  await tab.down(150, 150)
  await tab.move(96, 164)
  await tab.step(2)
  await tab.up()
  await tab.step(40)
  const wrecked = await look()
  expect(wrecked.shots).toBe(1)
  expect(wrecked.pieces).toBeLessThan(start.pieces)

  const { x, y, width, height } = await boxOf('Time, in seconds')
  await tab.down(x + width / 2, y + height / 2)
  await tab.step(2)
  expect(await look()).toMatchObject({ scrubbing: true, shots: 1 })
  await tab.move(x + 12, y + height / 2)
  await tab.step(2)
  expect(await look()).toEqual({ ...start, scrubbing: true })
  await tab.up()
  await tab.step(3)
  expect(await look()).toEqual(start)
})
