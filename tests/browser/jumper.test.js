import { expect, test } from 'vitest'
import { violations } from './axe.js'
import { useTab } from './page.js'
import { save } from './pictures.js'

const tab = useTab()

const scenes = () => tab.run(() => window.app.scenes)
const loaded = () => tab.run((kit) => kit.until(() => !window.app.scenes.includes('loading')))

/** The window is half the game's size. */
async function open() {
  await tab.open({ path: '/demo/jumper/', width: 240, height: 400 })
  // A string, because vitest rewrites the imports in a function.
  await tab.page.evaluate(`Promise.all([import('/tests/support/jumper.js'), app.ready])
    .then(([bot]) => { kit.bot = bot; kit.frame() })`)
}

async function press(label) {
  // A scene that has just been pushed ignores fingers for half a second.
  if ((await scenes()).length > 1) await tab.step(15)
  const { x, y, width, height } = await tab.page.getByLabel(label, { exact: true }).boundingBox()
  await tab.tap(x + width / 2, y + height / 2)
  await loaded()
  await tab.step()
}

/** Holds a real finger on the side that the bot's plan asks for, until Wick is this high or is out. */
async function steer(plan, metres) {
  let side = 0
  for (let change = 0; change < 200; change++) {
    const wanted = await tab.run(
      ({ bot, step }, given) => {
        const { world } = window.app
        const over = () => bot.wickIn(world).state === 'out' || bot.reached(given.metres)(world)
        for (let tick = 0; tick < 300 && !over(); tick++) {
          step(1)
          if (bot[given.plan](world) !== given.side) break
        }
        return over() ? null : bot[given.plan](world)
      },
      { plan, metres, side },
    )
    if (side) await tab.up()
    if (wanted === null) return
    if ((side = wanted)) await tab.down(120 + side * 80, 330)
  }
  throw new Error(`The bot could not ${plan}.`)
}

test('Wick is played by touch to a high score, which is there after a reload', async () => {
  // The demo takes its seed from here.
  await tab.page.addInitScript(() => (Math.random = () => 0.25))
  await open()
  save('jumper-menu', await tab.pixels())
  expect(await violations(tab)).toEqual([])
  await press('Play')
  await steer('climb', 25)
  expect(await tab.run(({ bot }) => bot.reached(25)(window.app.world))).toBe(true)
  save('jumper-play', await tab.pixels())

  await press('Pause')
  expect(await scenes()).toEqual(['play', 'pause'])
  await press('Resume')
  await steer('dive', 1000)
  for (let frame = 0; frame < 8; frame++) await tab.frame(5000 / 30)
  await loaded()
  expect(await scenes()).toEqual(['play', 'name-entry'])
  await press('Your name')
  await tab.page.keyboard.type('Ada')
  await tab.step()
  await press('Save')
  expect(await scenes()).toEqual(['play', 'game-over'])
  save('jumper-over', await tab.pixels())

  await open()
  await press('High scores')
  expect(await tab.page.getByLabel(/^1\. Ada, \d+$/).count()).toBe(1)
})
