import { onPath } from './on-path.js'

/** `FIREFOX_PATH`, or else the first Firefox on `PATH`. */
export const firefoxPath = process.env.FIREFOX_PATH || onPath(['firefox-esr', 'firefox'])

/** Playwright drives only its own builds of Firefox. Puppeteer drives a stock one, by WebDriver BiDi. */
export async function launchFirefox() {
  const { launch } = await import('puppeteer-core')
  return launch({ browser: 'firefox', executablePath: firefoxPath, timeout: 90_000 })
}
