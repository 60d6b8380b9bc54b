// The demo games as they ship, built and under a strict Content-Security-Policy. Each is played by real touches in
// Chromium and in Firefox, and by the mouse in WebKit, and what it recorded and drew there is compared with a replay in Node.
import { readFileSync } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { replay } from 'kata2d/testing'
import { build, preview } from 'vite'
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest'
import { dice, range } from '../support/games.js'
import { chromiumPath } from './chromium.js'
import { firefoxPath, launchFirefox, xvfbPath } from './firefox.js'
import { installKit } from './kit.js'
import { useTab } from './page.js'
import { decode, difference, save, shrunk } from './pictures.js'
import { launchWebKit, webkitPath } from './webkit.js'

const tab = useTab()
const PORTRAIT = { width: 240, height: 400 }
const LANDSCAPE = { width: 400, height: 225 }
const SAVE = JSON.stringify({
  format: 'kata2d-save',
  version: 1,
  gameVersion: 1,
  data: { Volume: { music: 0.25 } },
})

const POLICY = /^Content-Security-Policy: (.*)$/m.exec(readFileSync('docs/page.md', 'utf8'))[1]

let outDir, server, origin

beforeAll(async () => {
  if (!chromiumPath) return
  outDir = await mkdtemp(join(tmpdir(), 'kata2d-demo-'))
  const config = { root: 'demo', mode: 'games-only', logLevel: 'error', build: { outDir } }
  await build(config)
  const headers = { 'Content-Security-Policy': POLICY }
  server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0, cors: true, headers } })
  origin = new URL(server.resolvedUrls.local[0]).origin
  await tab.page.addInitScript(prepare)
  // In Chromium, a frame has no WebGL2.
  await tab.page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype
    HTMLCanvasElement.prototype.getContext = function (type, options) {
      return type === 'webgl2' && window !== top ? null : getContext.call(this, type, options)
    }
  })
})

afterAll(() => Promise.all([server?.close(), outDir && rm(outDir, { recursive: true })]))

let firefox
afterAll(async () => (await firefox)?.browser().close())

async function openFirefox() {
  const [page] = await (await launchFirefox()).pages()
  await page.evaluateOnNewDocument(installKit)
  await page.evaluateOnNewDocument(prepare)
  await page.setViewport({ width: 400, height: 400 })
  await page.goto(`${inject('origin')}/tests/browser/blank.html`)
  return page
}

const firefoxTab = () => (firefox ??= openFirefox())

let webkit
afterAll(async () => (await webkit)?.close())

/** WebDriver cannot run a script before a page's own, so the game keeps real time until it is far enough in. */
async function playInWebKit(name, { width, height }, route) {
  const page = await (webkit ??= launchWebKit())
  // On a busy machine it would lower its resolution, and then differ from Node's picture.
  await page.goto(`${origin}/${name}/?sharp`)
  await page.evaluate(prepare)
  await page.evaluate(
    async (size) => {
      while (!window.app) await new Promise(requestAnimationFrame)
      window.app.on('error', ({ message }) => window.faults.push(message))
      Object.assign(window.app.canvas.parentElement.style, size)
      await window.app.ready
      window.wait = async (ticks, until = () => true) => {
        while (!until()) await new Promise(requestAnimationFrame)
        const end = window.app.recording().ticks + ticks
        while (window.app.recording().ticks < end) await new Promise(requestAnimationFrame)
      }
    },
    { width: `${width}px`, height: `${height}px` },
  )
  for (const label of route) {
    const { x, y } = await page.evaluate(async (wanted) => {
      const find = () => document.querySelector(`[aria-label="${wanted}"]`)
      await window.wait(20, find)
      const box = find().getBoundingClientRect()
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 }
    }, label)
    await page.click(x, y)
  }
  await page.evaluate(() => window.wait(20, () => /^(play|level-1)$/.test(window.app.scenes.join())))
  await page.click(width * 0.3, height * 0.7)
  const played = await page.evaluate(async () => {
    await window.wait(5)
    const { app, faults } = window
    const realFrame = requestAnimationFrame
    // From here on the clock stands, so that the picture is of the recording's last tick.
    const frame = await new Promise((resolve) => (window.requestAnimationFrame = resolve))
    let nowMs = performance.now()
    // This takes up the time since the last real frame, so that the next tick comes on a known millisecond.
    frame(nowMs)
    const tick = app.recording().ticks
    while (app.recording().ticks === tick) frame((nowMs += 1))
    frame(nowMs + 32)
    await new Promise(realFrame)
    return { faults, recording: app.recording() }
  })
  const whole = await decode(await page.screenshot())
  return { ...played, picture: cropped(whole, width, height) }
}

function cropped(picture, width, height) {
  const rows = range(height).map((y) =>
    picture.data.subarray(y * picture.width * 4, (y * picture.width + width) * 4),
  )
  return { width, height, data: Buffer.concat(rows.map((row) => Buffer.from(row))) }
}

const frames = (count) => tab.run((kit, length) => Array.from({ length }, () => kit.frame(5000 / 30)), count)

/** Runs ticks until the control is there. Files arrive whenever they do, so loads take many ticks. */
async function press(name) {
  const control = tab.page.getByRole('button', { name, exact: true })
  while (!(await control.count())) await tab.step()
  await frames(4)
  const { x, y, width, height } = await control.boundingBox()
  await tab.tap(x + width / 2, y + height / 2)
}

/** Strokes of two thumbs, clear of the buttons along the top. */
async function fumble({ width, height }, roll) {
  for (const _ of range(5)) {
    const [x, y] = [width * (0.1 + roll(20) / 100), height * (0.6 + roll(20) / 100)]
    await tab.down(x, y)
    await tab.move(x + 25.3, y + roll(9))
    await frames(2)
    await tab.down(width * 0.87, height * 0.8, 1)
    await frames(2)
    await tab.upAll()
    await frames(2)
  }
}

/** Runs in every frame before its own scripts. */
function prepare() {
  // The demos take their seed from here.
  Math.random = () => 0.25
  const faults = (window.faults = [])
  addEventListener('securitypolicyviolation', (event) =>
    faults.push(`${event.effectiveDirective} ${event.blockedURI}`),
  )
  addEventListener('error', ({ message }) => faults.push(message))
  addEventListener('unhandledrejection', ({ reason }) => faults.push(`${reason}`))
}

/**
 * Plays the start of a game in a sandboxed frame of another origin, which has no storage either. The page is
 * Playwright's or Puppeteer's.
 */
async function playFramed(page, name, { width, height }, route) {
  const src = `${origin}/${name}/`
  await page.evaluate(
    (attributes) =>
      new Promise((resolve) => {
        const frame = Object.assign(document.createElement('iframe'), attributes)
        frame.addEventListener('load', resolve)
        document.body.replaceChildren(frame)
      }).then(() => {}),
    {
      src,
      width,
      height,
      sandbox: 'allow-scripts',
      allow: 'accelerometer; gyroscope; magnetometer',
      style: 'border:0;display:block',
    },
  )
  const frame = await (await page.$('iframe')).contentFrame()
  const run = (work, argument) => frame.evaluate(`(${work})(window.kit, ${JSON.stringify(argument)})`)
  await run(async (kit) => {
    window.app.on('error', ({ message }) => window.faults.push(message))
    await window.app.ready
    kit.frame()
  })
  for (const label of route) {
    const { x, y, touches } = await run(async (kit, wanted) => {
      kit.step(20)
      await kit.settle()
      const box = document.querySelector(`[aria-label="${wanted}"]`).getBoundingClientRect()
      return { x: box.x + box.width / 2, y: box.y + box.height / 2, touches: kit.touchEvents }
    }, label)
    await page.touchscreen.tap(x, y)
    // No tick runs during a load, so that every run has the same ticks.
    await run(async (kit, before) => {
      await kit.until(() => kit.touchEvents >= before + 2)
      kit.step()
      await kit.until(() => !window.app.scenes.includes('loading'))
    }, touches)
  }
  const played = await run(async (kit) => {
    const { app } = window
    kit.step(25)
    // This frame is all but at the last tick.
    kit.seen(() => kit.frame(33.3))
    await kit.settle()
    const backEnd = app.canvas.getContext('2d') ? 'Canvas2D' : 'WebGL2'
    return { backEnd, faults: window.faults, recording: JSON.stringify(app.recording()) }
  })
  const picture = await decode(Buffer.from(await page.screenshot({ clip: { x: 0, y: 0, width, height } })))
  await page.evaluate(() => document.body.replaceChildren())
  return { ...played, recording: JSON.parse(played.recording), picture }
}

/** What Node draws at the end of each game's run in a frame. */
const pictures = {}

async function expectAsInNode(name, { recording, picture, faults }, title, run = name) {
  expect(faults).toEqual([])
  const { default: game } = await import(`../../demo/${name}/game.ts`)
  const player = await replay(game, recording, { assets: '.' })
  expect([player.scenes.join(), player.hash()]).toEqual([
    expect.stringMatching(/^(play|level-1)$/),
    recording.hash,
  ])
  pictures[run] ??= await player.screenshot({ scale: picture.width / player.world.screen.width })
  save(`${name}-${title}`, picture)
  // Engines filter a shrunken image differently, and have their own fonts, so fine detail is averaged away.
  const { mean, worst } = difference(shrunk(picture, 5), shrunk(pictures[run], 5), 5)
  expect(mean).toBeLessThan(3)
  expect(worst).toBeLessThan(35)
}

describe.each([
  ['mole', PORTRAIT, ['Play'], 'mole-patrol', ['news']],
  ['jumper', PORTRAIT, ['Play'], 'wick', ['news']],
  ['match3', PORTRAIT, ['Play', 'Level 1'], 'moon-gems', ['news', 'pan']],
  ['platformer', LANDSCAPE, ['Play'], 'ember-trail', ['news']],
])('%s', (name, screen, route, saveName, types) => {
  let recording

  test('a recording from Chromium gives the same hash in Node', async () => {
    await tab.open({ origin, path: '/icon.svg' })
    await tab.run(
      (_, [key, text]) => (localStorage.clear(), localStorage.setItem(key, text)),
      [`kata2d:${saveName}`, SAVE],
    )
    await tab.open({ origin, path: `/${name}/`, ...screen })
    await tab.run(async (kit) => {
      await window.app.ready
      kit.frame()
    })
    for (const label of route) await press(label)
    await tab.step(2)
    while (await tab.run(() => window.app.scenes.includes('loading'))) await tab.step()
    await frames(12)
    const roll = dice(1)
    await fumble(screen, roll)
    const wider = { width: screen.width + 21, height: screen.height }
    await tab.resize({ ...wider, insets: { top: 7 } })
    await fumble(wider, roll)
    recording = await tab.run(() => window.app.recording())

    const { default: game } = await import(`../../demo/${name}/game.ts`)
    expect(recording.ticks).toBeGreaterThan(300)
    expect(recording.shapes.map(([type]) => type)).toEqual(
      expect.arrayContaining(['move', 'asset', ...types]),
    )
    expect((await replay(game, recording, { assets: '.' })).hash()).toBe(recording.hash)
  })

  test.skipIf(!firefoxPath)('and in Firefox', async () => {
    const page = await firefoxTab()
    // A string, because vitest rewrites the imports in a function.
    const hash = await page.evaluate(`(async () => {
      const [{ default: game }, { replay }] = await Promise.all([import('/demo/${name}/game.ts'), import('/src/browser/index.ts')])
      const playback = await replay(game, ${JSON.stringify(recording)}, document.body)
      playback.seek(playback.ticks)
      await new Promise((resolve, reject) => {
        playback.app.on('error', reject)
        kit.until(() => (kit.step(), playback.tick === playback.ticks)).then(resolve, reject)
      })
      const { hash } = playback.app.recording()
      playback.app.destroy()
      return hash
    })()`)
    expect(hash).toBe(recording.hash)
  })

  test.skipIf(!firefoxPath)('in a frame in Firefox, it takes touches and draws what Node does', async () => {
    const played = await playFramed(await firefoxTab(), name, screen, route)
    expect(xvfbPath ? ['WebGL2'] : ['WebGL2', 'Canvas2D']).toContain(played.backEnd)
    await expectAsInNode(name, played, 'firefox')
  })

  test.skipIf(!webkitPath)(
    'in WebKit, it takes clicks, draws what Node does, and gives the same hash',
    async () => {
      const played = await playInWebKit(name, screen, route)
      expect(played.recording.shapes.map(([type]) => type)).toContain('down')
      await expectAsInNode(name, played, 'webkit', `${name} in real time`)
    },
  )

  test('in a browser that is too old, it says so', async () => {
    const page = await tab.browser.newPage()
    await page.addInitScript(() => {
      for (const method of ['toSorted', 'toReversed', 'toSpliced', 'with', 'findLast', 'findLastIndex'])
        delete Array.prototype[method]
      delete Intl.Segmenter
    })
    await page.goto(`${origin}/${name}/`)
    expect(await page.getByRole('alert').textContent()).toMatch(/too old for this game/)
    await page.close()
  })

  test('in a frame in Chromium, without WebGL2, it takes touches and draws what Node does', async () => {
    await tab.open({ width: 400, height: 400 })
    const played = await playFramed(tab.page, name, screen, route)
    expect(played.backEnd).toBe('Canvas2D')
    await expectAsInNode(name, played, 'fallback')
  })
})
