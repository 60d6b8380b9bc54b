// Builds contenders for production, serves them, and opens each in a page of its own.
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { build, preview } from 'vite'
import { launchChromium } from '../../tests/browser/chromium.js'
import { HEIGHT, WIDTH } from '../work/screen.js'
import { readGrids } from './grid-files.js'

const BENCH = resolve(import.meta.dirname, '..')
const CONFIG = { configFile: false, root: BENCH, logLevel: 'error' }
const START_LIMIT_MS = 180_000

/** An isolated page gets a timer that is twenty times finer. */
const HEADERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
}

/** A `readable` build keeps its names and has source maps, for the profiler. */
export async function openStage({ readable }) {
  const folder = await mkdtemp(join(tmpdir(), 'kata2d-bench-'))
  await writeFile(join(folder, 'index.html'), '<!doctype html><body style="margin:0">')
  await writeFile(join(folder, 'grids.json'), JSON.stringify(readGrids(process.env.KATA2D_CORPUS)))
  const server = await preview({
    ...CONFIG,
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0, headers: HEADERS },
  })
  const browser = await launchChromium(['--enable-precise-memory-info'])
  const context = await browser.newContext({ viewport: { width: WIDTH, height: HEIGHT } })
  // This tab keeps the window open, which is slow to make. Every other tab still gets a process of its own.
  const blank = await context.newPage()
  const built = new Map()

  /** `checkout` is the copy of kata2d to build with. */
  async function bundle({ entry, checkout = resolve(BENCH, '..') }) {
    const key = `${checkout} ${entry}`
    if (built.has(key)) return built.get(key)
    const name = String(built.size)
    const alias = [
      { find: /^kata2d$/, replacement: join(checkout, 'index.ts') },
      { find: /^kata2d\/(browser|extend)$/, replacement: join(checkout, 'src/$1/index.ts') },
      { find: /^kata2d\/(rigid|spine)$/, replacement: join(checkout, 'systems/$1/index.ts') },
    ]
    const rolldownOptions = { input: join(BENCH, `${entry}.js`), output: { entryFileNames: 'main.js' } }
    await build({
      ...CONFIG,
      base: `/${name}/`,
      resolve: { alias },
      build: { outDir: join(folder, name), minify: !readable, sourcemap: readable, rolldownOptions },
    })
    built.set(key, name)
    return name
  }

  async function open(contender) {
    const name = await bundle(contender)
    const page = await context.newPage()
    const failed = new Promise((_, reject) => {
      const fail = (cause) => reject(new Error(`${contender.entry}: ${cause}`))
      page.on('pageerror', (error) => fail(error.stack))
      page.on('crash', () => fail('the page crashed.'))
      // An engine that catches its own error stops working, and would then be very fast.
      page.on('console', (message) => {
        if (message.type() === 'error' && !message.location().url.endsWith('favicon.ico'))
          fail(message.text())
      })
    })
    const unlessFailed = (work) => Promise.race([failed, work])
    const query = new URLSearchParams({ options: JSON.stringify(contender.options) })
    await unlessFailed(page.goto(`${server.resolvedUrls.local[0]}?${query}`))
    await unlessFailed(page.addScriptTag({ url: `/${name}/main.js`, type: 'module' }))
    await unlessFailed(
      page.waitForFunction('!!window.contender', null, { polling: 50, timeout: START_LIMIT_MS }),
    )
    return {
      /** Calls a method of `contender` in page.js. */
      call: (...args) =>
        unlessFailed(page.evaluate(([method, value]) => window.contender[method](value), args)),
      devtools: await context.newCDPSession(page),
    }
  }

  return {
    folder,
    version: browser.version(),
    /** Opens the contenders for as long as `work` takes. */
    async with(contenders, work) {
      try {
        const pages = []
        for (const contender of contenders) pages.push(await open(contender))
        return await work(pages)
      } finally {
        for (const page of context.pages()) if (page !== blank) await page.close()
      }
    },
    async close() {
      await browser.close()
      await server.close()
      await rm(folder, { recursive: true })
    },
  }
}
