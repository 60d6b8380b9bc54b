import { expect, test } from 'vitest'
import { violations } from './axe.js'
import { useTab } from './page.js'
import { save } from './pictures.js'

const tab = useTab()

const scenes = () => tab.run(() => window.app.scenes)

const centerOf = (label) =>
  tab.run((_, name) => {
    const { x, y, width, height } = document.querySelector(`[aria-label="${name}"]`).getBoundingClientRect()
    return [x + width / 2, y + height / 2]
  }, label)

const fox = () =>
  tab.run(({ Hero, Transform, Attempt }) => {
    const { world } = window.app
    return { ...world.get(world.find([Hero])[0], Transform), acorns: world.local(Attempt).acorns }
  })

/** Runs ticks five to a frame, which spares the software GPU. */
async function run(ticks) {
  for (let done = 0; done < ticks; done += 5) await tab.frame(5000 / 30)
}

test('Ember Trail is played with two thumbs', async () => {
  await tab.open({ path: '/demo/platformer/', width: 400, height: 225 })
  // A string, because vitest rewrites the imports in a function.
  await tab.page.evaluate(`Promise.all([
    import('/index.ts'), import('/demo/platformer/hero.ts'), import('/demo/platformer/state.ts'), app.ready,
  ]).then((modules) => { Object.assign(kit, ...modules); kit.frame() })`)
  expect(await violations(tab)).toEqual([])
  await tab.tap(...(await centerOf('Play')))
  await tab.run((kit) => kit.until(() => window.app.scenes.join() === 'level-1'))
  await run(20)
  const start = await fox()

  await tab.down(...(await centerOf('Right')), 1)
  await run(40)
  const running = await fox()
  expect(running.x - start.x).toBeGreaterThan(140)
  expect(running.acorns).toBe(3)

  await tab.down(...(await centerOf('Jump')), 2)
  await run(10)
  const leaping = await fox()
  expect(running.y - leaping.y).toBeGreaterThan(48)
  expect(leaping.x - running.x).toBeGreaterThan(35)
  save('platformer', await tab.pixels())
  await tab.upAll()

  await tab.tap(...(await centerOf('Pause')))
  expect(await scenes()).toEqual(['level-1', 'pause'])
})
