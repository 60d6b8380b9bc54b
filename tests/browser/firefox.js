import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { onPath } from './on-path.js'

/** `FIREFOX_PATH`, or else the first Firefox on `PATH`. */
export const firefoxPath = process.env.FIREFOX_PATH || onPath(['firefox-esr', 'firefox'])

/** On Linux, even a headless Firefox has WebGL only where there is a display, such as this makes. */
export const xvfbPath = onPath(['Xvfb'])

/** Playwright drives only its own builds of Firefox. Puppeteer drives a stock one, by WebDriver BiDi. */
export async function launchFirefox() {
  const { launch } = await import('puppeteer-core')
  // Optimising a shader takes Mesa far longer than drawing one frame with it.
  const env = { ...process.env, GALLIVM_PERF: 'nopt' }
  const display =
    xvfbPath &&
    spawn(xvfbPath, ['-displayfd', '1', '-nolisten', 'tcp'], { stdio: ['ignore', 'pipe', 'ignore'] })
  try {
    if (display) env.DISPLAY = `:${parseInt(await once(display.stdout, 'data'))}`
    const browser = await launch({ browser: 'firefox', executablePath: firefoxPath, timeout: 90_000, env })
    browser.process().once('exit', () => display?.kill())
    return browser
  } catch (error) {
    display?.kill()
    throw error
  }
}
