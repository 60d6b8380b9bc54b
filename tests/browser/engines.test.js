// Each demo game is played by real touches in Chromium, and its recording is replayed in Node and in Firefox.
import { replay } from 'kata2d/testing'
import { afterAll, describe, expect, inject, test } from 'vitest'
import { dice, range } from '../support/games.js'
import { firefoxPath, launchFirefox } from './firefox.js'
import { installKit } from './kit.js'
import { useTab } from './page.js'

const tab = useTab()
const PORTRAIT = { width: 240, height: 400 }
const LANDSCAPE = { width: 400, height: 225 }
const SAVE = JSON.stringify({ format: 1, version: 1, data: { Volume: { music: 0.25 } } })

let firefox
afterAll(async () => (await firefox)?.browser().close())

async function openFirefox() {
  const [page] = await (await launchFirefox()).pages()
  await page.evaluateOnNewDocument(installKit)
  await page.setViewport({ width: 400, height: 400 })
  await page.goto(`${inject('origin')}/tests/browser/blank.html`)
  return page
}

const firefoxTab = () => (firefox ??= openFirefox())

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

describe.each([
  ['mole', PORTRAIT, ['Play'], '', []],
  ['jumper', PORTRAIT, ['Play'], 'wick', ['storage']],
  ['match3', PORTRAIT, ['Play', 'Level 1'], 'moon-gems', ['storage', 'pan']],
  ['platformer', LANDSCAPE, ['Play'], 'ember-trail', ['storage']],
])('a recording of %s', (name, screen, route, saveName, types) => {
  const folder = `/demo/${name}/`
  let recording

  test('gives the same hash in Node', async () => {
    await tab.open()
    await tab.run(
      (_, [key, text]) => (localStorage.clear(), localStorage.setItem(key, text)),
      [`kata2d:${saveName}`, SAVE],
    )
    await tab.open({ path: folder, ...screen })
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

  test.skipIf(!firefoxPath)('gives the same hash in Firefox', async () => {
    const page = await firefoxTab()
    // A string, because vitest rewrites the imports in a function.
    const hash = await page.evaluate(`(async () => {
      const [{ default: game }, { replay }] = await Promise.all([import('${folder}game.ts'), import('/src/browser/index.ts')])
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
})
