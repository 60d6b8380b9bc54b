import { readFileSync } from 'node:fs'
import { expect, inject, onTestFinished, test } from 'vitest'
import { violations } from './axe.js'
import { useTab } from './page.js'
import { save } from './pictures.js'

const tab = useTab()

const scenes = () => tab.run(() => window.app.scenes)
const loaded = () => tab.run((kit) => kit.until(() => !window.app.scenes.includes('loading')))
const latestCall = () => tab.page.locator('aside').textContent()
const audioIs = (state) =>
  tab.run((kit, wanted) => kit.until(() => window.app.audioContext.state === wanted), state)

async function centerOf(locator) {
  const { x, y, width, height } = await locator.boundingBox()
  return [x + width / 2, y + height / 2]
}

const control = (label) => tab.page.getByLabel(label, { exact: true })

async function press(label) {
  // A scene that has just been pushed ignores fingers for half a second.
  await tab.step(15)
  await tab.tap(...(await centerOf(control(label))))
  await loaded()
  await tab.step()
}

/** The bot plays by the keys, which need no round trip for each turn. */
async function climbAndFall() {
  await tab.run(({ bot, step }) => {
    const { world } = window.app
    const key = (type, side) =>
      side &&
      document.activeElement.dispatchEvent(
        new KeyboardEvent(type, { code: side < 0 ? 'ArrowLeft' : 'ArrowRight', bubbles: true }),
      )
    let side = 0
    for (let tick = 0; tick < 2000 && bot.wickIn(world).state !== 'out'; tick++) {
      const wanted = bot.reached(30)(world) ? bot.dive(world) : bot.climb(world)
      if (wanted !== side)
        for (const type of ['keyup', 'keydown']) key(type, type === 'keyup' ? side : wanted)
      side = wanted
      step(1)
    }
    key('keyup', side)
    step(40)
  })
  await loaded()
}

test('during an ad, ticks, sound and input stop, and afterwards they come back', async () => {
  const requests = []
  const note = (request) => requests.push(request.url())
  tab.page.on('request', note)
  onTestFinished(() => tab.page.off('request', note))
  await tab.page.addInitScript(() => (Math.random = () => 0.25))
  await tab.open({ path: '/demo/portals/', width: 390, height: 844 })
  // A string, because vitest rewrites the imports in a function.
  await tab.page.evaluate(`Promise.all([import('/tests/support/jumper.js'), app.ready])
    .then(([bot]) => { kit.bot = bot; kit.frame(); kit.step() })`)
  expect(await latestCall()).toBe('gameLoadingFinished()')
  await press('Play')
  expect(await latestCall()).toBe('gameplayStart()')
  await audioIs('running')
  await climbAndFall()
  expect([await scenes(), await latestCall()]).toEqual([['play', 'revive-offer'], 'gameplayStop()'])
  save('portals-offer', await tab.screenshot())
  expect(await violations(tab)).toEqual([])

  const noThanks = await centerOf(control('No thanks'))
  await press('Watch ad')
  await audioIs('suspended')
  save('portals-ad', await tab.screenshot())
  const ticks = () => tab.run(() => window.app.recording().ticks)
  const before = await ticks()
  // A real SDK leaves the game uncovered while it looks for an ad, so the pretend one is moved out of the way.
  await tab.run(() => {
    const dialog = document.querySelector('dialog')
    dialog.replaceWith(dialog)
    dialog.style.cssText = 'position: fixed; top: 0'
    window.app.focus()
  })
  expect(await tab.run((_, at) => !!document.elementFromPoint(...at).closest('main'), noThanks)).toBe(true)
  await tab.tap(...noThanks)
  await tab.page.keyboard.down('ArrowLeft')
  onTestFinished(() => tab.page.keyboard.up('ArrowLeft'))
  await tab.step(30)
  expect([await ticks(), await tab.run(() => window.app.paused)]).toEqual([before, true])

  await tab.tap(...(await centerOf(tab.page.getByText('Finish the ad'))))
  await tab.run((kit) => kit.until(() => !window.app.paused))
  await audioIs('running')
  await tab.step(10)
  expect([await scenes(), await latestCall()]).toEqual([['play'], 'gameplayStart()'])
  expect(await ticks()).toBeGreaterThan(before)
  save('portals-revived', await tab.screenshot())
  const speed = () => tab.run(({ bot }) => bot.wickIn(window.app.world).velocityX)
  expect(await speed()).toBe(0)
  await tab.down(350, 600)
  await tab.step(3)
  expect(await speed()).toBeGreaterThan(100)
  expect(requests.filter((url) => url.startsWith('http') && !url.startsWith(inject('origin')))).toEqual([])
})

test.each([
  ['poki', 'window.mock = mocks.mockPoki(); window.PokiSDK = mock.sdk'],
  ['crazy-games', 'window.mock = mocks.mockCrazyGames(); window.CrazyGames = { SDK: mock.sdk }'],
])('the entry for %s finds its SDK, and starts the game', async (name, install) => {
  const script = `<script type="module">
    import * as mocks from '/tests/portals/mocks.js'
    ${install}
    import('./${name}-main.ts')
  </script>`
  const body = readFileSync('demo/portals/index.html', 'utf8').replace(/<script.*script>/, script)
  await tab.page.route('**/demo/portals/', (route) => route.fulfill({ body, contentType: 'text/html' }))
  await tab.open({ path: '/demo/portals/', width: 240, height: 400 })
  await tab.run((kit) => kit.until(() => (kit.step(), window.mock?.calls.includes('loaded'))))
  await tab.step(15)
  await tab.tap(...(await centerOf(control('Play'))))
  await tab.run((kit) => kit.until(() => (kit.step(), window.mock.calls.includes('start'))))
  expect(await tab.run(() => [window.mock.calls, window.mock.faults])).toEqual([
    ['init', 'loaded', 'start'],
    [],
  ])
})
