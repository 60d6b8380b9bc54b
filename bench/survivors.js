// Times Night Garden's ticks in Chromium, with the processor throttled: `node bench/survivors.js [ENEMIES...] [--profile]`.
import { readFile, writeFile } from 'node:fs/promises'
import { SourceMap } from 'node:module'
import { basename, join } from 'node:path'
import { build, preview } from 'vite'
import { launchChromium } from '../tests/browser/chromium.js'
import { installKit } from '../tests/browser/kit.js'

const source = (path) => join(import.meta.dirname, '..', path)
const outDir = source('node_modules/.cache/survivors')
const alias = { 'kata2d/browser': source('src/browser/index.ts'), kata2d: source('index.ts') }

const THROTTLE = 4
const KEYS = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp']
const profiling = process.argv.includes('--profile')
const sizes = process.argv.slice(2).map(Number).filter(Boolean)

async function serve() {
  const config = {
    configFile: false,
    logLevel: 'error',
    resolve: { alias },
    preview: { host: '127.0.0.1', port: 0 },
    build: {
      outDir,
      emptyOutDir: true,
      minify: false,
      sourcemap: profiling,
      rolldownOptions: { input: source('bench/survivors-page.js'), output: { entryFileNames: 'page.js' } },
    },
  }
  await build(config)
  await writeFile(join(outDir, 'index.html'), '<!doctype html><script type="module" src="page.js"></script>')
  return preview(config)
}

/** Each side of the square takes a second. */
async function walk(page, sides) {
  const samples = []
  for (let side = 0; side < sides; side++) {
    await page.keyboard.down(KEYS[side % 4])
    samples.push(...(await page.evaluate(() => window.bench.run(30))))
    await page.keyboard.up(KEYS[side % 4])
  }
  return samples
}

/** Own time by source file. The browser's functions go by name. */
async function printProfile({ nodes }) {
  const map = new SourceMap(JSON.parse(await readFile(join(outDir, 'page.js.map'), 'utf8')))
  const nameOf = ({ functionName, lineNumber, columnNumber, url }) =>
    url.endsWith('/page.js')
      ? map.findEntry(lineNumber, columnNumber).originalSource?.replaceAll('../', '')
      : basename(url) || functionName
  const hits = new Map()
  for (const { callFrame, hitCount } of nodes) {
    const name = nameOf(callFrame)
    if (name !== '(idle)') hits.set(name, (hits.get(name) ?? 0) + hitCount)
  }
  const total = [...hits.values()].reduce((sum, count) => sum + count)
  for (const [name, count] of [...hits].toSorted((a, b) => b[1] - a[1]).slice(0, 40))
    console.log(`${((count / total) * 100).toFixed(1).padStart(6)}%  ${name}`)
}

async function measure(browser, url, enemies) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } })
  const cdp = await page.context().newCDPSession(page)
  page.on('pageerror', console.error)
  await page.addInitScript(installKit)
  await page.goto(url)
  await page.evaluate((count) => window.bench.begin(count), enemies)
  await walk(page, 8)
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE })
  if (profiling) await cdp.send('Profiler.enable').then(() => cdp.send('Profiler.start'))
  const samples = await walk(page, 15)
  const sorted = (key) => samples.map((sample) => sample[key]).toSorted((a, b) => a - b)
  const median = (key) => sorted(key)[samples.length >> 1]
  console.log(
    `${enemies} enemies: median ${median('ms').toFixed(1)} ms, worst ${sorted('ms').at(-1).toFixed(1)} ms`,
    `(${samples.length} ticks, with a median of ${median('enemies')} enemies and ${median('shots')} shots)`,
  )
  if (profiling) await printProfile((await cdp.send('Profiler.stop')).profile)
  await page.close()
}

const server = await serve()
const browser = await launchChromium(['--use-angle=swiftshader-webgl'])
try {
  for (const enemies of sizes.length ? sizes : [3000, 10_000])
    await measure(browser, server.resolvedUrls.local[0], enemies)
} finally {
  await browser.close()
  await server.close()
}
