// What the browser suites stand on. A file calls `useTab()` once.
import { afterAll, afterEach, beforeAll, beforeEach, inject } from 'vitest'
import { chromiumPath, sharedChromium } from './chromium.js'
import { installKit } from './kit.js'
import { decode } from './pictures.js'

export const RENDERERS = ['auto', 'canvas']

const BLANK = '/tests/browser/blank.html'

/**
 * One tab for a whole file, whose tests are skipped where there is no Chromium. A test fails if its page threw,
 * left a rejection unhandled or logged an error. The options are `sharedChromium`'s.
 */
export function useTab(options) {
  const tab = new Tab()
  if (!chromiumPath) {
    beforeEach(({ skip }) => skip())
    return tab
  }
  beforeAll(() => tab.launch(options))
  afterEach(async () => {
    const errors = await tab.finish()
    if (errors.length) throw new Error(`The page reported: ${errors.join('\n')}`)
  })
  afterAll(() => tab.page?.context().close())
  return tab
}

/**
 * Functions passed to a tab run in the page, so they can capture nothing. Each gets the kit (see kit.js) and
 * one JSON argument. No frame happens until a test asks for it.
 */
class Tab {
  /** A test that expects errors takes them out. */
  errors = []
  /** If a test sets it, touches carry this time, in seconds since 1970, in place of the wall clock's. */
  timestamp
  #fingers = new Map()
  #path

  async launch(options) {
    this.browser = await sharedChromium(options)
    this.page = await this.browser.newPage({ viewport: null, hasTouch: true })
    this.cdp = await this.page.context().newCDPSession(this.page)
    this.page.on('pageerror', (error) => this.errors.push(error.message))
    this.page.on('console', (message) => {
      const text = message.text()
      const bad = message.type() === 'error' || /INVALID_|Too many active WebGL/.test(text)
      if (bad && !text.startsWith('Failed to load resource')) this.errors.push(text)
    })
    await this.page.addInitScript(installKit)
    await this.page.evaluate(installKit)
  }

  /** Loading from source is slow, so the blank page is emptied between tests instead of loaded again. */
  async open({ path = BLANK, origin = inject('origin'), ...screen } = {}) {
    await this.resize(screen)
    if (path !== BLANK || this.#path !== BLANK) await this.page.goto(origin + path)
    this.#path = path
  }

  /** Leaves the page, with its fingers still down, and comes back to it on a screen of this size. */
  async reload(screen) {
    await this.page.goto(inject('origin') + BLANK)
    if (this.#fingers.size)
      await this.cdp.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] })
    this.#fingers.clear()
    await this.open({ path: this.#path, ...screen })
  }

  /** The insets are `{ top, right, bottom, left }`. `open` takes the same options. */
  async resize({ width = 200, height = 200, dpr = 1, insets }) {
    await this.cdp.send('Emulation.setDeviceMetricsOverride', {
      width,
      height,
      deviceScaleFactor: dpr,
      mobile: false,
    })
    await this.cdp.send('Emulation.setSafeAreaInsetsOverride', {
      insets: { top: 0, right: 0, bottom: 0, left: 0, ...insets },
    })
    const wanted = [width, height, dpr].join()
    await this.run(
      (kit, size) => kit.until(() => [innerWidth, innerHeight, devicePixelRatio].join() === size),
      wanted,
    )
    await this.settle()
  }

  run(work, argument) {
    return this.page.evaluate(`(${work})(window.kit, ${JSON.stringify(argument)})`)
  }

  /** Mounts the game that `build(kit, argument)` returns. The options are `mount`'s, and `css` for a parent. */
  async mount(build, argument, options = {}) {
    const game = `(${build})(window.kit, ${JSON.stringify(argument)})`
    await this.page.evaluate(`window.kit.start(${game}, ${JSON.stringify(options)}).then(() => {})`)
  }

  settle() {
    return this.run((kit) => kit.settle())
  }

  step(ticks = 1) {
    return this.run((kit, count) => kit.step(count), ticks)
  }

  frame(ms) {
    return this.run((kit, time) => kit.frame(time), ms)
  }

  /** Runs ticks, and returns what has been noted since the last call. */
  notes(ticks = 0) {
    return this.run((kit, count) => (kit.step(count), kit.notes.splice(0)), ticks)
  }

  /** The latest app's canvas, as `{ width, height, data }`. */
  async pixels() {
    const { base64, ...size } = await this.run((kit) => {
      const { width, height, data } = kit.pixels()
      let text = ''
      for (let i = 0; i < data.length; i += 8192) text += String.fromCharCode(...data.subarray(i, i + 8192))
      return { width, height, base64: btoa(text) }
    })
    return { ...size, data: Buffer.from(base64, 'base64') }
  }

  /** The whole page as the player sees it, in the same form. */
  async screenshot() {
    await this.run((kit) => kit.seen(kit.frame))
    return decode(await this.page.screenshot())
  }

  /** Real touches, in CSS pixels from the window's corner. Each resolves once the page has had the event. */
  down(x, y, id = 0) {
    this.#fingers.set(id, { x, y, id })
    return this.#touch('touchStart', [...this.#fingers.values()])
  }

  move(x, y, id = 0) {
    this.#fingers.set(id, { x, y, id })
    return this.#touch('touchMove', [...this.#fingers.values()])
  }

  up(id = 0) {
    const finger = this.#fingers.get(id)
    this.#fingers.delete(id)
    return this.#touch('touchEnd', [finger])
  }

  /** Lifts every finger in one event. */
  upAll() {
    this.#fingers.clear()
    return this.#touch('touchEnd', [])
  }

  /** The system takes every finger away. */
  cancel() {
    this.#fingers.clear()
    return this.#touch('touchCancel', [])
  }

  /** Presses for one tick and releases in the next. */
  async tap(x, y, id = 0) {
    await this.down(x, y, id)
    await this.step()
    await this.up(id)
    await this.step()
  }

  /** The real mouse: `move`, `down` or `up`, with Playwright's arguments. */
  async mouse(action, ...args) {
    await this.page.mouse[action](...args)
    await this.settle()
  }

  /** Presses and releases each key, with a tick after each. */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key)
      await this.step()
    }
  }

  /** The name of the element that has the page's focus, or else its id or its tag. */
  focused() {
    return this.run(() => {
      const { ariaLabel, id, localName } = document.activeElement
      return ariaLabel || id || localName
    })
  }

  /** The types of the listeners on the object that an expression names, as the browser lists them. */
  async listeners(expression) {
    const { result } = await this.cdp.send('Runtime.evaluate', { expression })
    const { listeners } = await this.cdp.send('DOMDebugger.getEventListeners', { objectId: result.objectId })
    return listeners.map(({ type }) => type).toSorted()
  }

  async finish() {
    if (this.#fingers.size) await this.cancel()
    this.timestamp = undefined
    await this.page.unrouteAll({ behavior: 'ignoreErrors' })
    await this.run((kit) => (kit.reset(), kit.settle()))
    return this.errors.splice(0)
  }

  async #touch(type, touchPoints) {
    const before = await this.run((kit) => kit.touchEvents)
    await this.cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: this.timestamp })
    await this.run((kit, count) => kit.until(() => kit.touchEvents > count), before)
  }
}
