import { expect, test } from 'vitest'
import { useTab } from './page.js'
import { difference, save } from './pictures.js'

const tab = useTab()

/** The window is half the game's size. */
const tap = (x, y) => tab.tap(x / 2, y / 2)

const scenes = () => tab.run(() => window.app.scenes)

/** The top scene's texts, each with its position. */
const texts = () =>
  tab.run(({ Text, Transform }) => {
    const { world } = window.app
    return world
      .find([Text])
      .map((entity) => ({ ...world.get(entity, Transform), text: world.get(entity, Text).text }))
  })

const words = async () => (await texts()).map(({ text }) => text)

async function press(label) {
  const { x, y } = (await texts()).find(({ text }) => text === label)
  await tap(x, y)
  await tab.run((kit) => kit.until(() => !window.app.scenes.includes('loading')))
}

/** Runs ticks five to a frame, which spares the software GPU, until a mole is up. */
const nextMole = () =>
  tab.run((kit) => {
    const { world } = window.app
    for (let frame = 0; frame < 100; frame++, kit.frame(5000 / 30)) {
      for (const entity of world.find([kit.Hole])) {
        const { state, golden } = world.get(entity, kit.Hole)
        if (state === 'up') return { ...world.get(entity, kit.Transform), golden }
      }
    }
    throw new Error('No mole came up.')
  })

test('Mole Patrol is played through by touch', async () => {
  // The demo takes its seed from here.
  await tab.page.addInitScript(() => (Math.random = () => 0.25))
  await tab.open({ path: '/demo/mole/', width: 240, height: 400 })
  // A string, because vitest rewrites the imports in a function.
  await tab.page.evaluate(`Promise.all([import('/index.ts'), import('/demo/mole/holes.ts'), app.ready])
    .then((modules) => { Object.assign(kit, ...modules); kit.frame() })`)
  expect(await scenes()).toEqual(['menu'])
  expect(await tab.run(() => !!window.app.canvas.getContext('webgl2'))).toBe(true)
  save('mole-menu', await tab.pixels())

  await press('Play')
  expect(await scenes()).toEqual(['play'])
  let score = 0
  for (let whack = 0; whack < 3; whack++) {
    const { x, y, golden } = await nextMole()
    await tap(x, y)
    score += golden ? 5 : 1
    expect(await words()).toContain(`${score}`)
  }
  save('mole-play', await tab.pixels())

  await tap(434, 44)
  expect(await scenes()).toEqual(['play', 'pause'])
  await tab.step(2)
  const paused = await tab.pixels()
  save('mole-pause', paused)
  await tap(90, 650)
  await tab.frame(5000 / 30)
  expect(difference(paused, await tab.pixels(), 20).mean).toBe(0)
  await tab.step(15)
  await press('Resume')
  expect(await scenes()).toEqual(['play'])

  await tab.run((kit) => {
    for (let frame = 0; frame < 400 && window.app.scenes.length === 1; frame++) kit.frame(5000 / 30)
  })
  expect(await scenes()).toEqual(['play', 'game-over'])
  expect(await words()).toContain(`Score: ${score}`)
  save('mole-over', await tab.pixels())
  await tab.step(15)
  await press('Menu')
  expect(await words()).toContain(`Best: ${score}`)
})
