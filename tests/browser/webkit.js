// Drives WebKitGTK, which has Safari's JavaScript engine, layout and much of its DOM, but is not Safari. Playwright
// drives only its own builds of WebKit, so this speaks plain WebDriver to a stock one.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { xvfbPath } from './firefox.js'
import { onPath } from './on-path.js'

/**
 * `WEBKIT_DRIVER_PATH`, or else `WebKitWebDriver` on `PATH`. The driver knows where its own browser is. That has no
 * headless mode, so without Xvfb this is undefined.
 */
export const webkitPath = xvfbPath && (process.env.WEBKIT_DRIVER_PATH || onPath(['WebKitWebDriver']))

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/** Starts a display and the driver. `stop` ends them and the browser, as does the end of this process. */
async function startDriver() {
  const home = await mkdtemp(join(tmpdir(), 'kata2d-webkit-'))
  const children = []
  const start = (path, args, options) => {
    const child = spawn(path, args, options)
    children.push({ child, closed: once(child, 'close').catch(() => {}) })
    return child
  }
  // A browser that is still open ends with its display.
  const kill = () => children.forEach(({ child }) => child.kill())
  process.once('exit', kill)
  async function stop() {
    process.off('exit', kill)
    kill()
    await Promise.all(children.map(({ closed }) => closed))
    await rm(home, { recursive: true, force: true, maxRetries: 5 })
  }

  try {
    const screen = ['-screen', '0', '1280x1024x24', '-nolisten', 'tcp']
    const display = start(xvfbPath, ['-displayfd', '1', ...screen], { stdio: ['ignore', 'pipe', 'ignore'] })
    const env = {
      ...process.env,
      DISPLAY: `:${parseInt(await once(display.stdout, 'data'))}`,
      GDK_BACKEND: 'x11',
      // Optimising a shader takes Mesa far longer than drawing one frame with it.
      GALLIVM_PERF: 'nopt',
      NO_AT_BRIDGE: '1',
      XDG_CACHE_HOME: home,
      XDG_CONFIG_HOME: home,
      XDG_DATA_HOME: home,
    }
    const port = await freePort()
    const driver = start(webkitPath, ['--host=127.0.0.1', `--port=${port}`], { env, stdio: 'ignore' })
    const url = `http://127.0.0.1:${port}`
    while (!(await fetch(`${url}/status`).catch(() => {}))) {
      if (!driver.pid || driver.exitCode !== null) throw new Error(`${webkitPath} did not start.`)
      await sleep(50)
    }
    return { url, stop }
  } catch (error) {
    await stop()
    throw error
  }
}

/** Opens a browser with one page. Call `close` when done. */
export async function launchWebKit() {
  const { url, stop } = await startDriver()
  let session = `${url}/session`

  async function send(method, path, body) {
    const response = await fetch(`${session}${path}`, { method, body: body && JSON.stringify(body) })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`)
    return value
  }

  try {
    const capabilities = { alwaysMatch: { timeouts: { script: 170_000 } } }
    session += `/${(await send('POST', '', { capabilities })).sessionId}`
  } catch (error) {
    await stop()
    throw error
  }

  return {
    /** Any WebDriver command, by its path within the session. */
    send,

    goto: (address) => send('POST', '/url', { url: address }),

    /**
     * Calls a function in the page, or works out an expression given as a string, and awaits the result. The argument
     * and the result travel as JSON. Vitest rewrites `import()` in a function, so use a string for that.
     */
    async evaluate(work, argument) {
      const expression = typeof work === 'string' ? work : `(${work})(${JSON.stringify(argument)})`
      const script = `const done = arguments[0]
        ;(async () => JSON.stringify({ value: await (${expression}) }))()
          .then(done, (error) => done(JSON.stringify({ error: error + '\\n' + error?.stack })))`
      const { value, error } = JSON.parse(await send('POST', '/execute/async', { script, args: [] }))
      if (error) throw new Error(error)
      return value
    },

    /** Clicks the mouse at a point of the viewport. Asked for a touch, WebKitGTK's driver sends the mouse too. */
    click(x, y) {
      const actions = [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]
      return send('POST', '/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] })
    },

    /** The viewport, as a PNG. */
    screenshot: async () => Buffer.from(await send('GET', '/screenshot'), 'base64'),

    async close() {
      await send('DELETE', '').catch(() => {})
      await stop()
    },
  }
}
