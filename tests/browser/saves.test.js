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
  await tab.run(() => dispatchEvent(new StorageEvent('storage', { key: 'kata2d:counter' })))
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
