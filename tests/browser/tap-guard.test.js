import { expect, test } from 'vitest'
import { useTab } from './page.js'

const tab = useTab()

/** A dialog's one button is in the middle of the screen. In a menu, a button there opens it. */
function build(kit, menu) {
  kit.ask = (world) => world.push(kit.dialog, { title: 'Game over' })
  const setup = (world) =>
    world.spawn(kit.button({ text: 'Ask', x: 200, y: 200, width: 400, height: 400, onClick: kit.ask }))
  const start = kit.scene('main', { menu, setup })
  return kit.game({ start, width: 400, height: 400, use: [kit.widgets] })
}

async function open(menu) {
  await tab.open({ width: 400, height: 400 })
  await tab.mount(build, menu, { renderer: 'canvas' })
}

const interrupt = () => tab.run((kit) => (kit.ask(window.app.world), kit.step()))
const isOpen = () => tab.run(() => window.app.scenes.includes('dialog'))
const tapOk = () => tab.tap(200, 230)

test('a dialog that interrupts play outlasts a burst of taps, and takes the next after a pause', async () => {
  await open(false)
  await interrupt()
  for (let taps = 0; taps < 7; taps++) {
    await tab.step(3)
    await tapOk()
    expect(await isOpen()).toBe(true)
  }
  await tab.step(10)
  await tapOk()
  expect(await isOpen()).toBe(false)
})

test('a player who never stops gets through after two seconds', async () => {
  await open(false)
  await interrupt()
  let taps = 0
  for (; taps < 20 && (await isOpen()); taps++) await tapOk().then(() => tab.step(4))
  expect(taps).toBe(11)
})

test('a finger that was held back does nothing as it lifts, however late', async () => {
  await open(false)
  await interrupt()
  await tab.down(200, 230)
  await tab.step(40)
  await tab.up()
  await tab.step(2)
  expect(await isOpen()).toBe(true)
})

test('the jump key does not dismiss it either', async () => {
  await open(false)
  await interrupt()
  await tab.press('Space', 'Space', 'Space')
  expect(await isOpen()).toBe(true)
  await tab.step(20)
  await tab.press('Space', 'Space')
  expect(await isOpen()).toBe(false)
})

test('from a menu, only the second half of a double tap is held back', async () => {
  await open(true)
  await tapOk()
  await tapOk()
  expect(await isOpen()).toBe(true)
  await tab.tap(280, 230)
  expect(await isOpen()).toBe(false)
})
