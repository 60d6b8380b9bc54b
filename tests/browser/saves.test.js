import { expect, test } from 'vitest'
import { useTab } from './page.js'

const tab = useTab()

function counter({ component, game, saves, SaveStatus, scene, system, notes }) {
  const Count = component('Count', { taps: 0, filler: '' })
  const count = system('count', (world) => {
    world.shared(Count).taps += world.input.events.filter(({ type }) => type === 'down').length
    world.shared(Count).filler = 'x'.repeat(window.filler ?? 0)
    notes[0] = { taps: world.shared(Count).taps, problem: world.shared(SaveStatus).problem }
  })
  const use = [saves('counter', { components: [Count] })]
  return game({ start: scene('count', { systems: [count] }), width: 200, height: 200, use })
}

async function start(prepare = () => {}) {
  await tab.open()
  await tab.run(() => (localStorage.clear(), delete window.filler))
  await tab.run(prepare)
  await tab.mount(counter)
}

test('a save outlives the app, and follows what another tab stores', async () => {
  await start()
  await tab.tap(50, 50)
  await tab.run((kit) => kit.reset())
  await tab.mount(counter)
  expect(await tab.notes(1)).toEqual([{ taps: 1, problem: '' }])
  await tab.run(async (kit) => {
    const heard = new Promise((resolve) => addEventListener('storage', resolve, { once: true }))
    // A frame is another document of the same origin, as a tab is.
    const other = kit.element('').appendChild(document.createElement('iframe')).contentWindow.localStorage
    other.setItem('kata2d:counter', other.getItem('kata2d:counter').replace('"taps":1', '"taps":8'))
    await heard
  })
  expect(await tab.notes(1)).toEqual([{ taps: 8, problem: '' }])
})

test('the game is told when the real quota is reached', async () => {
  await start(() => {
    localStorage.setItem('other', 'x'.repeat(5_000_000))
    window.filler = 1_000_000
  })
  expect(await tab.notes(2)).toEqual([{ taps: 0, problem: 'full' }])
  // Another tab's save clears the problem, and the next write that fails must raise it again.
  await tab.run(() => {
    const save = { format: 'kata2d-save', version: 1, gameVersion: 1, data: {} }
    localStorage.setItem('kata2d:counter', JSON.stringify(save))
    dispatchEvent(new StorageEvent('storage', { key: 'kata2d:counter' }))
  })
  await tab.tap(50, 50)
  expect(await tab.notes(1)).toEqual([{ taps: 1, problem: 'full' }])
})

test('the game runs where naming localStorage throws', async () => {
  await start((kit) => {
    kit.replace(window, 'localStorage')
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError')
      },
    })
  })
  await tab.tap(50, 50)
  expect(await tab.notes(1)).toEqual([{ taps: 1, problem: 'blocked' }])
})

test('persistent storage is asked for once, at the first save', async () => {
  await start((kit) => (window.asked = kit.spy(navigator.storage, ['persist'])))
  await tab.step(2)
  expect(await tab.run(() => window.asked)).toEqual([])
  await tab.tap(50, 50)
  await tab.tap(50, 50)
  expect(await tab.run(() => window.asked)).toEqual(['persist'])
})

test('a player exports a save with one button, and imports it with another', async () => {
  await tab.open()
  await tab.run(() => localStorage.clear())
  await tab.mount(({ button, component, game, saves, scene, system, notes }) => {
    const Count = component('Count', { taps: 0 })
    const main = scene('main', {
      systems: [system('note', (world) => (notes[0] = world.shared(Count).taps))],
      setup(world) {
        const size = { x: 100, width: 180, height: 50 }
        world.spawn(button({ text: 'Add', y: 30, ...size, onClick: () => world.shared(Count).taps++ }))
        world.spawn(button({ text: 'Export', y: 100, ...size, request: 'exportSave' }))
        world.spawn(button({ text: 'Import', y: 170, ...size, request: 'importSave' }))
      },
    })
    return game({ start: main, width: 200, height: 200, use: [saves('counter', { components: [Count] })] })
  })
  await tab.tap(100, 30)
  const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.tap(100, 100)])
  expect(download.suggestedFilename()).toBe('counter-save.json')
  await tab.tap(100, 30)
  expect(await tab.notes(1)).toEqual([2])
  const [chooser] = await Promise.all([tab.page.waitForEvent('filechooser'), tab.tap(100, 170)])
  await chooser.setFiles(await download.path())
  await expect.poll(() => tab.notes(1)).toEqual([1])
})
