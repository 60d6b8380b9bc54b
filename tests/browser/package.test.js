// The README's example, as written, against the packed package in a folder of its own.
import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { cp, mkdir, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { gzipSync } from 'node:zlib'
import { createCanvas, loadImage } from '@napi-rs/canvas'
import { build, preview } from 'vite'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { chromiumPath, launchChromium } from './chromium.js'

let project

async function run(command, args, cwd = project) {
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, NO_COLOR: '1' }
  const { stdout } = await promisify(execFile)(command, args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`)
  })
  return stdout
}

const tool = (name, ...args) => run(resolve('node_modules/.bin', name), args)

beforeAll(async () => {
  project = await mkdtemp(join(tmpdir(), 'kata2d-example-'))
  const installed = join(project, 'node_modules/kata2d')
  await mkdir(installed, { recursive: true })
  const tarball = (await run('npm', ['pack', '--silent', '--pack-destination', project], '.'))
    .trim()
    .split('\n')
    .at(-1)
  await run('tar', ['-xzf', tarball, '-C', installed, '--strip-components=1'])
  // Linking only what the package declares needs no network, and still catches a missing dependency.
  const { dependencies } = JSON.parse(await readFile(join(installed, 'package.json'), 'utf8'))
  for (const name of [...Object.keys(dependencies), '@napi-rs/canvas', 'vitest']) {
    await mkdir(dirname(join(project, 'node_modules', name)), { recursive: true })
    await symlink(resolve('node_modules', name), join(project, 'node_modules', name))
  }

  const readme = await readFile('README.md', 'utf8')
  for (const [, code, name] of readme.matchAll(/```ts\n(\/\/ ([\w.]+\.ts)[^]*?)```/g)) {
    await writeFile(join(project, name), code)
  }
  await writeFile(join(project, 'package.json'), '{ "type": "module" }')
  await writeFile(
    join(project, 'index.html'),
    '<!doctype html><link rel="icon" href="data:,"><script type="module" src="main.ts"></script>',
  )
  const hero = createCanvas(128, 32)
  Object.assign(hero.getContext('2d'), { fillStyle: '#0f0' }).fillRect(0, 0, 128, 32)
  await mkdir(join(project, 'public'))
  await writeFile(join(project, 'public/hero.png'), await hero.encode('png'))
}, 120_000)

afterAll(() => rm(project, { recursive: true }))

test('the example type-checks against the published declarations', async () => {
  await writeFile(join(project, 'inspect.ts'), `export { inspect } from 'kata2d/devtools'`)
  const options = '--noEmit --strict --module nodenext --target es2022 game.ts main.ts inspect.ts'
  expect(await tool('tsc', ...options.split(' '))).toBe('')
})

test("the example's test passes in Node", async () => {
  expect(await tool('vitest', 'run')).toMatch(/Tests +1 passed/)
})

// bitecs keeps two symbol-keyed entries there, which no name can collide with.
test('importing any entry in bare Node adds no global names', async () => {
  const script = `
    const before = new Set(Object.getOwnPropertyNames(globalThis))
    for (const entry of ['kata2d', 'kata2d/browser', 'kata2d/testing', 'kata2d/devtools', 'kata2d/vite']) await import(entry)
    console.log(Object.getOwnPropertyNames(globalThis).filter((key) => !before.has(key)).length)`
  expect(await run('node', ['--input-type=module', '-e', script])).toBe('0\n')
})

test.skipIf(!chromiumPath)(
  'the example builds, and a touch on Play brings the hero',
  async ({ onTestFinished }) => {
    await tool('vite', 'build')
    const server = await preview({
      root: project,
      configFile: false,
      preview: { host: '127.0.0.1', port: 0 },
    })
    onTestFinished(() => server.close())
    const browser = await launchChromium()
    onTestFinished(() => browser.close())
    const page = await browser.newPage({ viewport: { width: 240, height: 400 }, hasTouch: true })
    const count = async (matches) => {
      const context = createCanvas(240, 400).getContext('2d')
      context.drawImage(await loadImage(await page.screenshot()), 0, 0)
      return new Uint32Array(context.getImageData(0, 0, 240, 400).data.buffer).filter(matches).length
    }
    const green = () => count((pixel) => pixel === 0xff00ff00)
    await page.goto(server.resolvedUrls.local[0])
    await expect.poll(() => count((pixel) => pixel === 0xffe0622f), { timeout: 30_000 }).toBeGreaterThan(1000)
    expect(await green()).toBe(0)
    await page.touchscreen.tap(120, 150)
    await expect.poll(green, { timeout: 30_000 }).toBeGreaterThan(200)
  },
)

/** The package's core is many modules in one file, which names them in comments. */
function sourcesOf(id) {
  if (!id.endsWith('/parts/core.js')) return id
  return [...readFileSync(id, 'utf8').matchAll(/^\/\/ ([\w/-]+)\.ts$/gm)].map(([, path]) => `/${path}.js`)
}

/** Builds a page, and opens it. It returns the gzip size of the scripts that were fetched, and their modules. */
async function fetchedBy(root, ready) {
  const outDir = join(project, 'sized')
  const config = {
    root,
    configFile: false,
    logLevel: 'error',
    build: { outDir, emptyOutDir: true, assetsInlineLimit: 0 },
  }
  const { output } = await build(config)
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } })
  const browser = await launchChromium()
  try {
    const page = await browser.newPage({ viewport: { width: 120, height: 200 } })
    const urls = []
    page.on('request', (request) => urls.push(request.url()))
    await page.goto(server.resolvedUrls.local[0], { waitUntil: 'networkidle' })
    await page.getByRole('button', { name: ready }).waitFor({ state: 'attached' })
    const chunks = output.filter(({ code, fileName }) => code && urls.some((url) => url.endsWith(fileName)))
    return {
      bytes: chunks.reduce((sum, { code }) => sum + gzipSync(code, { level: 9 }).length, 0),
      modules: chunks
        .flatMap(({ modules }) => Object.keys(modules).filter((id) => modules[id].renderedLength))
        .flatMap(sourcesOf),
    }
  } finally {
    await browser.close()
    await server.close()
  }
}

const OPTIONAL =
  /\/(widgets|actions|tweens|physics|particles|camera|tilemaps|tiled|tiles|fonts|sound|saves|resume|gestures|devtools|hammerjs|fflate|fzstd|parse-xml)\/|\/(deck|tape|atlas|aseprite|draggable|transitions|canvas-2d|saves|gestures)\.js/

// The ceilings are a little above the figures in docs/performance.md. Lower them when those fall.
test.skipIf(!chromiumPath)(
  'the example keeps under its ceiling, and carries no optional feature',
  async () => {
    const { bytes, modules } = await fetchedBy(project, 'Play')
    expect(modules.filter((id) => OPTIONAL.test(id))).toEqual([])
    expect(modules.some((id) => id.endsWith('scene-manager.js'))).toBe(true)
    expect(bytes).toBeLessThan(51_000)
  },
)

test.skipIf(!chromiumPath)('the jumper keeps under its ceiling', async () => {
  const root = join(project, 'jumper')
  await cp('demo/jumper', root, { recursive: true })
  // The demo site's own page would bring its inspector.
  await writeFile(join(root, 'index.html'), '<!doctype html><script type="module" src="main.ts"></script>')
  await writeFile(
    join(root, 'main.ts'),
    `import { mount } from 'kata2d/browser'\nimport game from './game.js'\nmount(game, document.body)`,
  )
  const { bytes, modules } = await fetchedBy(root, 'Play')
  expect(modules.filter((id) => OPTIONAL.test(id)).length).toBeGreaterThan(10)
  expect(bytes).toBeLessThan(89_000)
})
