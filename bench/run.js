// Builds each contender for production, opens them side by side, and times them in alternating bursts.
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build, preview } from 'vite'
import { launchChromium } from '../tests/browser/chromium.js'
import { HEIGHT, WIDTH } from './scene.js'

const ROUNDS = 21
const STEPS = 12
const ROWS = [
  { name: 'sprites/pixi-sprite', ours: 'sprites/kata2d', peer: 'sprites/pixi-sprite', count: 50_000 },
]

/** The built package, as a user gets it. */
const alias = ['kata2d/browser', 'kata2d'].map((name) => ({
  find: name,
  replacement: fileURLToPath(
    new URL(name === 'kata2d' ? '../dist/index.js' : '../dist/src/browser/index.js', import.meta.url),
  ),
}))

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

async function serve(entries, outDir) {
  const config = { configFile: false, root: import.meta.dirname, logLevel: 'error', resolve: { alias } }
  const input = Object.fromEntries(entries.map((entry) => [entry, join(import.meta.dirname, `${entry}.js`)]))
  await build({
    ...config,
    build: { outDir, emptyOutDir: true, rolldownOptions: { input, output: { entryFileNames: '[name].js' } } },
  })
  // An isolated page gets a timer that is twenty times finer.
  const headers = {
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Embedder-Policy': 'require-corp',
  }
  await writeFile(join(outDir, 'index.html'), '<!doctype html><body style="margin:0">')
  return preview({ ...config, build: { outDir }, preview: { host: '127.0.0.1', port: 0, headers } })
}

async function open(browser, origin, entry, count) {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } })
  page.on('pageerror', (error) => console.error(`${entry}:`, error))
  await page.goto(`${origin}?count=${count}`)
  await page.addScriptTag({ url: `/${entry}.js`, type: 'module' })
  await page.waitForFunction('window.contender', null, { polling: 100, timeout: 120_000 })
  return page
}

async function measure(browser, origin, { name, ours, peer, count }) {
  const pages = [await open(browser, origin, ours, count), await open(browser, origin, peer, count)]
  const burst = (page, steps) => page.evaluate((n) => window.contender.burst(n), steps)
  const lit = []
  for (const page of pages) {
    lit.push(await page.evaluate(() => window.contender.litShare()))
    await burst(page, STEPS * 5)
  }
  if (!(lit[0] > 0.01 && Math.abs(lit[0] / lit[1] - 1) < 0.02)) {
    throw new Error(
      `${name}: the contenders draw different pictures. They light ${lit.join(' and ')} of the screen.`,
    )
  }
  const times = [[], []]
  for (let round = 0; round < ROUNDS; round++) {
    for (const side of round % 2 ? [1, 0] : [0, 1]) times[side].push(await burst(pages[side], STEPS))
  }
  for (const page of pages) await page.close()
  return {
    name,
    'kata2d ms': +median(times[0]).toFixed(2),
    'peer ms': +median(times[1]).toFixed(2),
    'peer ÷ kata2d': +median(times[0].map((time, round) => times[1][round] / time)).toFixed(2),
    'lit share': lit.map((share) => share.toFixed(3)).join(' / '),
  }
}

const outDir = await mkdtemp(join(tmpdir(), 'kata2d-bench-'))
const server = await serve(
  ROWS.flatMap(({ ours, peer }) => [ours, peer]),
  outDir,
)
const browser = await launchChromium()
try {
  const results = []
  for (const row of ROWS) results.push(await measure(browser, server.resolvedUrls.local[0], row))
  console.log(`Chromium ${browser.version()} on SwiftShader, ${cpus().length} × ${cpus()[0].model}`)
  console.table(results)
} finally {
  await browser.close()
  await server.close()
  await rm(outDir, { recursive: true })
}
