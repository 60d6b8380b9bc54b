import { chromium } from 'playwright-core'
import { onPath } from './on-path.js'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome']

/** `CHROME_PATH`, or else the first Chromium on `PATH`. */
export const chromiumPath = process.env.CHROME_PATH || onPath(NAMES)

/** WebGL runs on the software rasteriser, so that every machine draws the same picture. */
export function launchChromium(args = []) {
  return chromium.launch({
    executablePath: chromiumPath,
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--no-first-run',
      ...args,
    ],
  })
}

let shared

/** One for all the files that a worker runs, which keeps its compiled shaders. It ends with the worker. */
export function sharedChromium() {
  return (shared ??= launchChromium())
}
