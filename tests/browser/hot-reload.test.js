// A project with the built package installed and the plugin in its config, under a real dev server.
import { mkdir, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { build, createServer } from 'vite'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { projectWith } from '../support/project.js'
import { chromiumPath, sharedChromium } from './chromium.js'

const FILES = {
  'package.json': '{ "type": "module" }',
  'index.html': '<!doctype html><link rel="icon" href="data:,"><script type="module" src="main.js"></script>',
  'vite.config.js': `import { kata2d } from 'kata2d/vite'\nexport default { plugins: [kata2d()] }`,
  'main.js': `
    import { mount } from 'kata2d/browser'
    import game from './game.js'
    // As React's StrictMode does.
    mount(game, document.body).destroy()
    window.app = mount(game, document.body)
    await app.ready
    window.ready = true`,
  'public/a.json': '1',
  'public/b.json': '10',
}

const gameWith = ({ add = '1', assets = 'a' } = {}) => `
  import { button, component, game, json, scene, system } from 'kata2d'
  const [a, b] = [json('a.json'), json('b.json')]
  const Score = component('Score', { points: 0 })
  const count = system('count', (world) => {
    if (world.input.pressed.includes('KeyX')) world.shared(Score).points += ${add}
  })
  const play = scene('play', { assets: [${assets}], systems: [count] })
  const menu = scene('menu', {
    setup: (world) => world.spawn(button({ text: 'Play', x: 100, y: 100, onClick: () => world.go(play) })),
  })
  window.points = () => app.world.shared(Score).points
  export default game({ start: menu, width: 200, height: 200 })`

let project

async function write(name, text) {
  await mkdir(dirname(join(project, name)), { recursive: true })
  await writeFile(join(project, name), text)
}

beforeAll(async () => {
  project = await projectWith()
  for (const [name, text] of Object.entries({ ...FILES, 'game.js': gameWith() })) await write(name, text)
})

afterAll(() => rm(project, { recursive: true }))

test('a production build has none of it, and is the same as one without the plugin', async () => {
  const bundle = async (options) => {
    const { output } = await build({ root: project, logLevel: 'error', build: { write: false }, ...options })
    const chunks = output.filter(({ type }) => type === 'chunk')
    return { code: chunks.map(({ code }) => code).join(), modules: chunks.flatMap((each) => each.moduleIds) }
  }
  const { code, modules } = await bundle()
  expect(modules.filter((id) => id.endsWith('/parts/core.js'))).toHaveLength(1)
  expect(modules.filter((id) => id.includes('/tools/'))).toEqual([])
  expect(code === (await bundle({ configFile: false })).code).toBe(true)
})

describe.skipIf(!chromiumPath)('under vite dev', () => {
  let server, page

  const until = (condition, argument) => page.waitForFunction(condition, argument, { polling: 20 })
  const part = (selector) => page.locator(`kata2d-devtools ${selector}`)
  const click = (name) => part(`[aria-label="${name}"]`).evaluate((button) => button.click())
  const state = () => page.evaluate(() => [...window.app.scenes, window.points()])

  /** Returns the inspector's notice. */
  async function edit(code) {
    await Promise.all([page.waitForEvent('load'), write('game.js', code)])
    await until(() => window.ready)
    await part('.notice').waitFor()
    return part('.notice').evaluate((notice) => notice.innerText.replace(/\s+/g, ' '))
  }

  async function score(points) {
    await page.evaluate(() => window.app.focus())
    await page.keyboard.press('x')
    await until((wanted) => window.points() === wanted, points)
  }

  beforeAll(async () => {
    const address = { host: '127.0.0.1', port: 0 }
    server = await createServer({ root: project, mode: 'development', logLevel: 'silent', server: address })
    await server.listen()
    const browser = await sharedChromium()
    page = await browser.newPage({ viewport: { width: 300, height: 300 }, hasTouch: true })
    // This page runs in real time, and nothing here looks at its picture.
    await page.addInitScript(() =>
      Object.assign(WebGL2RenderingContext.prototype, { clear() {}, drawElements() {} }),
    )
    await page.goto(server.resolvedUrls.local[0])
    await until(() => window.ready)
    await page.touchscreen.tap(150, 150)
    await until(() => window.app.scenes[0] === 'play')
    for (const points of [1, 2, 3]) await score(points)
  })

  afterAll(() => Promise.all([page?.context().close(), server?.close()]))

  // Each test goes on from the one before, as a developer would.
  test('an edited system is replayed, and the game goes on', async () => {
    expect(await edit(gameWith({ add: '2' }))).toMatch(/^Replayed \d+ ticks into the new code/)
    expect(await state()).toEqual(['play', 6])
    await score(8)
  })

  test('a scene can gain an asset', async () => {
    await edit(gameWith({ add: 'world.data(a) + world.data(b)', assets: 'b, a' }))
    expect(await state()).toEqual(['play', 44])
  })

  test('code that throws on the way stops before that tick, and once mended reaches the place', async () => {
    const notice = await edit(gameWith({ add: 'world.shared(Score).points < 2 ? 1 : oops' }))
    expect(notice).toMatch(/^The new code threw in tick \d+, in system 'count' oops is not defined/)
    expect(await state()).toEqual(['play', 2])
    await edit(gameWith({ add: '5' }))
    expect(await state()).toEqual(['play', 20])
    await score(25)
  })

  test('a file that is missing stops the replay, until that is mended', async () => {
    const broken = gameWith({ assets: `a, json('missing.json')` })
    await Promise.all([page.waitForEvent('load'), write('game.js', broken)])
    await part('.notice')
      .getByText(/Could not load 'missing.json'/)
      .waitFor()
    await edit(gameWith({ add: '6' }))
    expect(await state()).toEqual(['play', 30])
  })

  test('a rewound place outlasts an edit that does not parse', async () => {
    await click('Step back')
    await until(() => /Paused.* of /.test(document.querySelector('kata2d-devtools').shadowRoot.textContent))
    const before = await part('.readout').textContent()
    await Promise.all([page.waitForEvent('load'), write('game.js', 'export default {{')])
    await page.locator('vite-error-overlay').waitFor({ state: 'attached' })
    await edit(gameWith({ add: '7' }))
    expect(await part('.readout').textContent()).toBe(before)
  })

  test('a reload by hand starts afresh', async () => {
    await page.reload()
    await until(() => window.ready)
    expect(await state()).toEqual(['menu', 0])
  })

  test('a load that had failed is tried again once its name is mended', async () => {
    await edit(gameWith({ assets: `json('typo.json')` }))
    await page.touchscreen.tap(150, 150)
    await page.getByRole('button', { name: 'Retry', exact: true }).waitFor({ state: 'attached' })
    await edit(gameWith())
    expect(await state()).toEqual(['play', 0])
    await page.reload()
    await until(() => window.ready)
  })

  test('a game that resumes keeps its place, and says what its saved state holds back', async () => {
    const resumes = (options) =>
      gameWith(options)
        .replace('import { ', 'import { resuming, ')
        .replace('height: 200', `height: 200, use: [resuming('hot')], definitions: [play, Score]`)
    await edit(resumes())
    await page.touchscreen.tap(150, 150)
    await until(() => window.app.scenes[0] === 'play')
    await score(1)
    await page.reload()
    await until(() => window.ready)
    await score(2)
    expect(await edit(resumes({ add: '5' }))).toMatch(/began from a saved state, so an edit to the setup/)
    expect(await state()).toEqual(['play', 6])
    expect(await page.evaluate(() => localStorage.getItem('kata2d:hot:state'))).toBe('')
    expect(await edit(resumes().replace(`'play'`, `'game'`))).toMatch(/this code cannot open/)
  })
})
