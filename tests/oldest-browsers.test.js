import { readFileSync } from 'node:fs'
import { build } from 'vite'
import { expect, test } from 'vitest'
import manifest from '../package.json' with { type: 'json' }
import { tooNew } from './support/too-new.js'

/** kata2d or a dependency uses each only where it is there, or sets it to no effect where it is not. */
const ALLOWED = `DeviceOrientationEvent Error.captureStackTrace currentCSSZoom exitFullscreen firesTouchEvents
  fullscreenElement identifier imageSmoothingQuality preservesPitch requestFullscreen requestPermission sourceCapabilities`.split(
  /\s+/,
)

test('what a page runs, with its dependencies, uses nothing that the oldest browsers lack', async () => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      minify: false,
      lib: { entry: ['index.ts', 'src/browser/index.ts'], formats: ['es'] },
    },
  })
  expect(tooNew(...output.map(({ code }) => code))).toEqual(ALLOWED)
})

test('the check finds a new global, a static, a method and a lookbehind', () => {
  const code = `new CompressionStream(); Object.groupBy([].toSorted()); text.isWellFormed(/(?<=a)b/)`
  expect(tooNew(code)).toEqual(['CompressionStream', 'Object.groupBy', 'isWellFormed', 'lookbehind'])
})

test.each(['docs/page.md', 'src/browser/too-old.ts'])('%s names the same browsers', (file) => {
  const [chrome, firefox, safari] = manifest.browserslist.map((entry) => entry.split(' ')[1])
  expect(readFileSync(file, 'utf8')).toContain(
    `Chrome or Edge ${chrome}, Firefox ${firefox}, or Safari or iOS ${safari}`,
  )
})
