// The packed package in a folder of its own: with the README's example as written, and with what `create` writes.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { cp, mkdir, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { gzipSync } from 'node:zlib'
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core'
import { createCanvas, loadImage } from '@napi-rs/canvas'
import { publint } from 'publint'
import { build, preview } from 'vite'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { pack, writeExample } from '../support/example.js'
import { folderOf } from '../support/files.js'
import { run } from '../support/tools.js'
import { chromiumPath, sharedChromium } from './chromium.js'

const NOTICES = /## bitecs[^]*Mozilla Public License[^]*## kata2d[^]*github.com\/NateTheGreatt/
const STARTERS = readdirSync('tools/cli/starters')

let project
let tarball

const tool = (name, ...args) => run(project, resolve('node_modules/.bin', name), ...args)

/** Linking only what the package declares needs no network, and still catches a missing dependency. */
async function install(file, folder, tools) {
  const installed = join(folder, 'node_modules/kata2d')
  await mkdir(installed, { recursive: true })
  await run(folder, 'tar', '-xzf', file, '-C', installed, '--strip-components=1')
  const { dependencies } = JSON.parse(await readFile(join(installed, 'package.json'), 'utf8'))
  for (const name of [...Object.keys(dependencies), ...tools, '.bin']) {
    await mkdir(dirname(join(folder, 'node_modules', name)), { recursive: true })
    await symlink(resolve('node_modules', name), join(folder, 'node_modules', name))
  }
}

beforeAll(async () => {
  project = await mkdtemp(join(tmpdir(), 'kata2d-example-'))
  tarball = await pack(project)
  await install(tarball, project, [...Object.keys(manifest.peerDependencies), 'vitest'])
  await writeExample(project)
})

afterAll(() => rm(project, { recursive: true }))

test('the example type-checks against the published declarations', async () => {
  await writeFile(join(project, 'inspect.ts'), `export { inspect } from 'kata2d/devtools'`)
  const options = '--noEmit --strict --module nodenext --target es2022 game.ts main.ts inspect.ts'
  expect(await tool('tsc', ...options.split(' '))).toBe('')
})

test("the example's test passes in Node", async () => {
  expect(await tool('vitest', 'run')).toMatch(/Tests +1 passed/)
})

test('publint and are-the-types-wrong find nothing', async () => {
  const bytes = new Uint8Array(await readFile(tarball))
  expect((await publint({ pack: { tarball: bytes.buffer } })).messages).toEqual([])
  const { problems, entrypoints } = await checkPackage(createPackageFromTarballData(bytes))
  expect(Object.keys(entrypoints)).toContain('./browser')
  // The package is ES modules only, as in the tool's own `esm-only` profile.
  expect(problems.filter(({ resolutionKind }) => !['node10', 'node16-cjs'].includes(resolutionKind))).toEqual(
    [],
  )
})

// bitecs keeps two symbol-keyed entries there, which no name can collide with.
test('on a server, importing any entry adds no global names, as it is or bundled', async () => {
  const { exports } = JSON.parse(await readFile('package.json', 'utf8'))
  const entries = Object.keys(exports).flatMap((path) =>
    exports[path].types ? `kata2d${path.slice(1)}` : [],
  )
  const source = entries.map((entry, index) => `export * as entry${index} from '${entry}'`).join('\n')
  await writeFile(join(project, 'server.js'), source)
  await build({
    root: project,
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true, external: Object.keys(manifest.peerDependencies) },
    build: { ssr: 'server.js', outDir: 'bundled', rolldownOptions: { treeshake: false } },
  })
  const script = `
    const before = new Set(Object.getOwnPropertyNames(globalThis))
    for (const file of ['./server.js', './bundled/server.js']) console.log(typeof (await import(file)).entry${entries.indexOf('kata2d/browser')}.mount)
    console.log(Object.getOwnPropertyNames(globalThis).filter((key) => !before.has(key)))`
  expect(await run(project, 'node', '--input-type=module', '-e', script)).toBe('function\nfunction\n[]\n')
})

describe('kata2d create', () => {
  async function kata2d(cwd, ...args) {
    const { bin } = JSON.parse(await readFile('package.json', 'utf8'))
    return run(cwd, 'node', join(project, 'node_modules/kata2d', bin.kata2d), ...args)
  }

  test('refuses a folder that is not empty, a file and a wrong command, and writes nothing', async () => {
    const folder = folderOf({ '.keep': '' })
    await expect(kata2d(folder, 'create', '.')).rejects.toThrow('. is not empty')
    await expect(kata2d(folder, 'create', '.keep')).rejects.toThrow('.keep is a file')
    await expect(kata2d(folder, 'make', 'game')).rejects.toThrow('Usage: kata2d create <folder>')
    for (const name of ['racing', 'constructor', '../template', ''])
      await expect(kata2d(folder, 'create', 'game', '--template', name)).rejects.toThrow(
        `There is no template '${name}'. Choose one of: basic, platformer, top-down, physics, online.`,
      )
    expect(await readdir(folder)).toEqual(['.keep'])
  })

  test('--help lists the starters', async () => {
    const listed = (await kata2d(project, '--help')).match(/(?<=^ {4})\S+/gm)
    expect(listed.toSorted()).toEqual(STARTERS.toSorted())
  })

  test('writes a project that is named for its folder, and has its own kata2d', async () => {
    const parent = folderOf({})
    expect(await kata2d(parent, 'create', "Zoë's Game")).toContain(`cd "Zoë's Game"`)
    const game = join(parent, "Zoë's Game")
    const read = (file) => readFile(join(game, file), 'utf8')
    const { name, dependencies, devDependencies } = JSON.parse(await read('package.json'))
    expect(name).toBe('zoe-s-game')
    expect(await read('src/game.ts')).toContain(`saves('zoe-s-game'`)
    expect(await readdir(game)).not.toContain('node_modules')

    await install(dependencies.kata2d.replace('file:', ''), game, Object.keys(devDependencies))
    await run(
      game,
      'diff',
      '-r',
      '-x',
      'package.json',
      'node_modules/kata2d',
      join(project, 'node_modules/kata2d'),
    )
  })

  /** A new project, with only the packages that it lists. */
  async function created(template) {
    const game = folderOf({})
    await kata2d(game, 'create', '.', '--template', template)
    const { dependencies, devDependencies } = JSON.parse(await readFile(join(game, 'package.json'), 'utf8'))
    const { kata2d: own, ...others } = { ...dependencies, ...devDependencies }
    await install(own.replace('file:', ''), game, Object.keys(others))
    return game
  }

  test.each(STARTERS)(
    "%s passes its tests and its guide's, type-checks, and builds with the notices",
    async (template) => {
      const game = await created(template)
      const read = (file) => readFile(join(game, file), 'utf8')
      const guide = await read('AGENTS.md')
      await writeFile(join(game, 'src/look.test.ts'), /```ts\n([^]*?)```/.exec(guide)[1])
      expect(await run(game, 'npm', 'test', '--', '--no-isolate', '--maxWorkers=1')).toMatch(
        /Test Files +2 passed/,
      )
      const pictures = await Promise.all(
        ['phone', 'desktop'].map((name) => loadImage(join(game, `${name}.actual.png`))),
      )
      expect(pictures.map(({ width, height }) => width > height)).toEqual([false, true])
      await run(game, 'npm', 'run', 'build')
      expect(await read('dist/licenses.md')).toMatch(NOTICES)

      const art = (await read('src/assets.ts')).match(/\w+\.(svg|wav)/g)
      expect((await readdir(join(game, 'public'))).toSorted()).toEqual(art.toSorted())
      const pages = `${guide}${await read('README.md')}`.match(/node_modules\/kata2d\/[\w/-]+\.md/g)
      expect(pages.filter((page) => !existsSync(join(game, page)))).toEqual([])
    },
  )

  test.skipIf(!chromiumPath)(
    "online's dev server starts the game's own unasked, and a page joins a room",
    async () => {
      const game = await created('online')
      const vite = spawn('node', ['node_modules/vite/bin/vite.js', '--host', '127.0.0.1', '--port', '0'], {
        cwd: game,
        env: { PATH: process.env.PATH, NO_COLOR: '1' },
        stdio: ['pipe', 'pipe', 'inherit'],
      })
      const closed = once(vite, 'close')
      try {
        let printed = ''
        vite.stdout.on('data', (text) => (printed += text))
        await expect.poll(() => existsSync(join(game, '.kata2d'))).toBe(true)
        const [url] = /http:\S+/.exec(printed)
        expect((await fetch(`${url}kata2d/health`)).status).toBe(200)
        expect(await readFile(join(game, '.gitignore'), 'utf8')).toContain('.kata2d/')

        const page = await (await sharedChromium()).newPage({ viewport: { width: 120, height: 200 } })
        onTestFinished(() => page.close())
        await page.goto(url)
        await page.getByRole('button', { name: 'Play with friends' }).press('Enter', { timeout: 60_000 })
        await page.getByRole('button', { name: 'Invite' }).waitFor({ state: 'attached' })
      } finally {
        vite.kill()
        await closed
      }
    },
  )
})

test.skipIf(!chromiumPath)('a single file plays from a disk, with fetch and XHR made to throw', async () => {
  const root = join(project, 'single')
  await cp('tests/fixtures/single-file', root, { recursive: true })
  await cp('demo/viewer/samples', join(root, 'public/é #1'), { recursive: true })
  await cp('tools/cli/template/public', join(root, 'art'), { recursive: true })
  await cp(join(root, 'art/star.svg'), join(root, 'public/icon.svg'))
  await cp(join(root, 'art/chime.wav'), join(root, 'public/chime.wav'))
  await writeFile(join(root, 'public/print.css'), 'body { background: none !important }')
  await writeFile(join(root, 'public/late.js'), `document.querySelector('img').id = 'late'`)
  await tool('vite', 'build', root)
  expect(await readdir(join(root, 'dist'))).toEqual(['index.html'])
  const file = join(root, 'dist/index.html')
  expect(await readFile(file, 'utf8')).toMatch(NOTICES)

  const page = await (
    await sharedChromium()
  ).newPage({ viewport: { width: 120, height: 120 }, hasTouch: true })
  onTestFinished(() => page.close())
  const heard = []
  page.on('request', (request) => /^(blob|data):/.test(request.url()) || heard.push(request.url()))
  page.on('pageerror', ({ message }) => heard.push(message))
  page.on('console', (message) => message.type() === 'error' && heard.push(message.text()))
  await page.addInitScript(() => {
    window.fetch = window.XMLHttpRequest = function () {
      console.error('The page asked the network')
      throw new Error('No network')
    }
  })
  await page.goto(pathToFileURL(file).href)
  await page.evaluate(() => window.app.ready)
  await page.touchscreen.tap(60, 60)
  await page.waitForFunction(() => window.app.scenes[0] === 'done')
  expect(await page.evaluate(() => window.report())).toEqual({
    text: 'é </script> <!-- $&',
    missing: 404,
    picture: 168,
    icon: 'data:image/svg+xml',
    backdrop: 'url("data:image/svg+xml',
  })
  expect(heard).toEqual([pathToFileURL(file).href])
})

test.skipIf(!chromiumPath)('the example builds, and a touch on Play brings the hero', async () => {
  await tool('vite', 'build')
  const server = await preview({
    root: project,
    configFile: false,
    preview: { host: '127.0.0.1', port: 0 },
  })
  onTestFinished(() => server.close())
  const browser = await sharedChromium()
  const page = await browser.newPage({ viewport: { width: 240, height: 400 }, hasTouch: true })
  onTestFinished(() => page.close())
  const count = async (matches) => {
    const context = createCanvas(240, 400).getContext('2d')
    context.drawImage(await loadImage(await page.screenshot()), 0, 0)
    return new Uint32Array(context.getImageData(0, 0, 240, 400).data.buffer).filter(matches).length
  }
  const green = () => count((pixel) => pixel === 0xff00ff00)
  await page.goto(server.resolvedUrls.local[0])
  await expect.poll(() => count((pixel) => pixel === 0xffe0622f)).toBeGreaterThan(1000)
  expect(await green()).toBe(0)
  await page.touchscreen.tap(120, 150)
  await expect.poll(green).toBeGreaterThan(200)
})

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
  const browser = await sharedChromium()
  const page = await browser.newPage({ viewport: { width: 120, height: 200 } })
  try {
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
    await page.close()
    await server.close()
  }
}

const OPTIONAL =
  /\/(widgets|actions|tweens|physics|particles|camera|tilemaps|tiled|tiles|transitions|dragging|sound|saves|resume|gestures|devtools|hammerjs|fflate|fzstd|parse-xml|bidi-js|(components|systems)\/(paths|layers|views|lighting)|meshes|triangles|lab|libtess|svgpath)\/|\/(rewinder|tape|atlas|aseprite|canvas-2d|bitmap-font|rich-text|rich-flow)\.js/

/** What a game carries only if it names a component or a function that needs it. */
const ON_DEMAND =
  /\/(clip-area|follow-pointer|group|on-pointer|tell-listeners|screen-fixed|svg|snapshot|table-snapshot|source)\.js/

// The ceilings are a little above the figures in docs/performance.md. Lower them when those fall.
test.skipIf(!chromiumPath)(
  'the example keeps under its ceiling, and carries no optional feature',
  async () => {
    const { bytes, modules } = await fetchedBy(project, 'Play')
    expect(modules.filter((id) => OPTIONAL.test(id) || ON_DEMAND.test(id))).toEqual([])
    expect(modules.some((id) => id.endsWith('scene-manager.js'))).toBe(true)
    expect(bytes).toBeLessThan(63_500)
  },
)

test.skipIf(!chromiumPath)(
  'the jumper keeps under its ceiling, and carries only its own widgets',
  async () => {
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
    const controls = modules.flatMap(
      (id) =>
        /widgets\/(toggle|slider|text-field|scroll-list|radio-group|progress-bar)\.js/.exec(id)?.[1] ?? [],
    )
    expect(controls.toSorted()).toEqual(['slider', 'text-field', 'toggle'])
    expect(bytes).toBeLessThan(122_500)
  },
)

test.skipIf(!chromiumPath).each([
  ['', false],
  ['אב', true],
])('a bitmap font with the extra glyphs %j fetches bidi-js: %s', async (characters, fetches) => {
  const root = join(project, 'lettered')
  await mkdir(root, { recursive: true })
  await writeFile(join(root, 'index.html'), '<!doctype html><script type="module" src="main.ts"></script>')
  await writeFile(
    join(root, 'main.ts'),
    `import { bakedFont, button, game, scene } from 'kata2d'
    import { mount } from 'kata2d/browser'
    const font = bakedFont('20px serif', { characters: '${characters}' })
    const start = scene('start', { assets: [font], setup: (world) => world.spawn(button({ text: 'Play', font })) })
    mount(game({ start, width: 200, height: 200 }), document.body)`,
  )
  const { modules } = await fetchedBy(root, 'Play')
  expect(modules.some((id) => id.includes('/bidi-js/'))).toBe(fetches)
  expect(modules.filter((id) => /\/rich-[\w-]+\.js/.test(id))).toEqual([])
})

test.skipIf(!chromiumPath).each([
  ['tiledMap', 'tiled', /\/tilemaps\/ldtk\/|\/(level-set|tiled-world)\.js/],
  ['ldtk', 'ldtk', /\/(tilemaps\/tiled|parse-xml|fflate|fzstd)\//],
])('a game that uses %s carries no other loader of maps', async (define, folder, others) => {
  const root = join(project, define)
  await mkdir(root, { recursive: true })
  await writeFile(join(root, 'index.html'), '<!doctype html><script type="module" src="main.ts"></script>')
  await writeFile(
    join(root, 'main.ts'),
    `import { button, game, ${define}, scene, tilemap, tilemaps } from 'kata2d'
    import { mount } from 'kata2d/browser'
    const map = ${define}('level')
    const play = scene('play', { assets: [map], setup: (world) => world.spawn(tilemap({ map })) })
    const start = scene('start', { setup: (world) => world.spawn(button({ text: 'Play' })), onCommand: (world) => world.go(play) })
    mount(game({ start, width: 200, height: 200, use: [tilemaps] }), document.body)`,
  )
  const { modules } = await fetchedBy(root, 'Play')
  expect(modules.some((id) => id.includes(`/tilemaps/${folder}/`))).toBe(true)
  expect(modules.filter((id) => others.test(id))).toEqual([])
})
