import { expect, test } from 'vitest'
import { violations } from './axe.js'
import { useTab } from './page.js'

const tab = useTab()
const PHONE = { width: 390, height: 640 }

const open = (path, screen = PHONE) => tab.open({ path: `/demo/${path}`, ...screen })

const started = () =>
  tab.run(async (kit) => {
    await window.app.ready
    await kit.settle()
    kit.frame()
    kit.step()
  })

async function show(name) {
  await tab.run(async (kit, wanted) => {
    location.hash = wanted
    await kit.until(() => document.querySelector('#file').textContent === `exhibits/${wanted}.ts`)
  }, name)
  await started()
}

/** A real touch, on the place where a screen reader is told that the button is. */
async function press(name) {
  const { x, y, width, height } = await tab.page.getByRole('button', { name, exact: true }).boundingBox()
  await tab.tap(x + width / 2, y + height / 2)
}

test('the front page has no violation', async () => {
  await open('')
  expect(await violations(tab)).toEqual([])
})

// The other games' menus are checked where those games are played.
test('Mole Patrol has none, and names its holes', async () => {
  await open('mole/', { width: 240, height: 400 })
  await started()
  expect(await violations(tab)).toEqual([])
  await tab.page.keyboard.press('ArrowDown')
  await tab.step()
  await tab.page.keyboard.press('Enter')
  await tab.step()
  await tab.run((kit) => kit.until(() => window.app.scenes.join() === 'play'))
  await tab.step()
  expect(await tab.page.getByRole('button', { name: /^Hole \d$/ }).count()).toBe(9)
  expect(await violations(tab)).toEqual([])
})

test('no exhibit has one, and each replaces the last', async () => {
  await open('gallery/')
  const names = await tab.run(() => Array.from(document.querySelectorAll('option'), ({ value }) => value))
  expect(names.length).toBeGreaterThan(10)
  for (const name of names) {
    await show(name)
    expect(await tab.page.locator('canvas').count()).toBe(1)
    expect(await tab.page.locator('#error').textContent()).toBe('')
    // The source's spans are slow to check, and the desktop test does that.
    expect([name, ...(await violations(tab, ['code']))]).toEqual([name])
  }

  await show('dialog')
  await press('Delete save')
  expect(await tab.run(() => window.app.scenes)).toEqual(['saves', 'dialog'])
  expect(await violations(tab, ['code'])).toEqual([])
})

test('on a desktop, a link shows an exhibit and its source, and gives it the keys', async () => {
  // A new hash alone would not load the page again.
  await open('gallery/index.html#dialog', { width: 1000, height: 520 })
  await started()
  await tab.page.getByRole('link', { name: 'Buttons' }).press('Enter')
  await tab.run((kit) => kit.until(() => window.app.scenes.join() === 'buttons'))
  await started()
  const { default: source } = await import('../../demo/gallery/exhibits/buttons.ts?raw')
  expect(await tab.page.locator('code').textContent()).toBe(source.replace('// prettier-ignore\n', ''))
  await tab.page.keyboard.press('ArrowDown')
  await tab.step()
  expect(await tab.page.getByRole('button', { name: 'Play' }).and(tab.page.locator(':focus')).count()).toBe(1)
  expect(await violations(tab)).toEqual([])
})

test('axe catches a control in a game that has no name', async () => {
  await tab.open()
  await tab.mount(({ game, scene, slider, widgets }) => {
    const start = scene('start', { setup: (world) => world.spawn(slider({ label: ' ', x: 200, y: 200 })) })
    return game({ start, width: 400, height: 400, use: [widgets] })
  })
  expect((await violations(tab)).join()).toMatch(/label: <input type="range"/)
})
