import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** `FIREFOX_PATH`, or else the first Firefox on `PATH`. */
export const firefoxPath =
  process.env.FIREFOX_PATH ||
  ['firefox-esr', 'firefox']
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync)

/** Playwright drives only its own builds of Firefox. Puppeteer drives a stock one, by WebDriver BiDi. */
export async function launchFirefox() {
  const { launch } = await import('puppeteer-core')
  return launch({ browser: 'firefox', executablePath: firefoxPath, timeout: 90_000 })
}
