import { chromium } from 'playwright-core'
import { onPath } from './on-path.js'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome']

/** The same engine without the browser's own windows, which cost more to open than most tests do to run. */
const shellPath = process.env.CHROME_PATH || onPath(['chromium-headless-shell', 'chrome-headless-shell'])

/** `CHROME_PATH`, or else the first Chromium on `PATH`. */
export const chromiumPath = process.env.CHROME_PATH || onPath(NAMES) || shellPath

/** WebGL runs on the software rasteriser, so that every machine draws the same picture. */
export function launchChromium(args = [], executablePath = chromiumPath) {
  return chromium.launch({
    executablePath,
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

/** Without these, each WebGL context compiles its shaders afresh, and does so whether or not it draws. */
const KEEP_SHADERS = [
  '--enable-angle-features=preferGlobalPipelineCache',
  '--disable-angle-features=warmUpPipelineCacheAtLink',
]

const shared = new Map()

/**
 * One for all the files that a worker runs, which ends with the worker. Only WebGL goes through the emulated GPU,
 * unless `accelerated` sends the page and Canvas2D through it too, as on a phone. That is several times slower.
 */
export function sharedChromium({ accelerated = false } = {}) {
  const args = [...KEEP_SHADERS, ...(accelerated ? [] : ['--use-angle=swiftshader-webgl'])]
  if (!shared.has(accelerated)) shared.set(accelerated, launchChromium(args, shellPath || chromiumPath))
  return shared.get(accelerated)
}
