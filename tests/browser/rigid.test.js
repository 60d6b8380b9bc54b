// A project with the built package: without Rapier, and then with it in Node, in a build, in a single file and under vite dev.
// RIGID_TICKS=3000 runs the pile for longer than CI can afford.
import { readFileSync } from 'node:fs'
import { cp, mkdir, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build, createServer, preview } from 'vite'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { run } from '../support/tools.js'
import { chromiumPath, sharedChromium } from './chromium.js'
import { firefoxPath, launchFirefox } from './firefox.js'
import { launchWebKit, webkitPath } from './webkit.js'

const RAPIER = '@dimforge/rapier2d-deterministic'
const TICKS = Number(process.env.RIGID_TICKS ?? 150)
const POLICY = /^Content-Security-Policy: (.*)$/m.exec(readFileSync('docs/rigid-bodies.md', 'utf8'))[1]
const ADDRESS = { host: '127.0.0.1', port: 0 }

/**
 * The page's clock stands until `runTo` is called, which gives every body's place and speed at that tick. A hash also
 * covers the screen and the ticks that loading took, so `hashOf` plays a recording, to have the same of those.
 */
const MAIN = `
  import { mount, replay } from 'kata2d/browser'
  import { pile, seen } from './game.js'
  let frames = [], now = 0
  const frame = (ms) => { now += ms; for (const run of frames.splice(0)) run(now) }
  window.requestAnimationFrame = (run) => frames.push(run)
  window.faults = []
  window.app = mount(pile, document.body, { seed: 1 })
  app.on('error', ({ message }) => faults.push(message))
  window.runTo = async (tick, until = () => seen[tick]) => {
    while (!until() && faults.length === (window.forgiven ?? 0)) {
      frame(100)
      await new Promise((resolve) => setTimeout(resolve))
    }
    return faults.slice(window.forgiven).join() || seen[tick]
  }
  window.hashOf = async (recording) => {
    app.destroy()
    let playback
    replay(pile, recording, document.body, { check: false }).then((made) => (playback = made), (error) => faults.push(error))
    await runTo(0, () => playback)
    playback?.seek(recording.ticks)
    return (await runTo(0, () => playback?.tick === recording.ticks), faults.join() || playback.app.recording().hash)
  }`

const GAME = `
  import { game, system, scene, Transform } from 'kata2d'
  import { RigidBody, rigidBodies } from 'kata2d/rigid'
  import { heap } from './rigid-games.js'
  export const seen = {}
  const note = system('note', (world) => {
    if (world.tick % 50) return
    const all = []
    world.each([Transform, RigidBody], ({ x, y, rotation }, { velocityX }) => all.push(x, y, rotation, velocityX))
    seen[world.tick] = all.join()
  })
  export const pile = game({ width: 480, height: 800, use: [rigidBodies], start: scene('pile', { setup: heap, systems: [note] }) })`

let project

const write = (name, text) => writeFile(join(project, name), text)
const node = (script) => run(project, 'node', '--input-type=module', '-e', script)
const inNode = (ticks) =>
  node(`
    import { launch } from 'kata2d/testing'
    import { pile, seen } from './game.js'
    const player = await launch(pile, { seed: 1 })
    await player.step(${ticks})
    const recording = { ...player.recording(), hash: null }
    process.stdout.write(JSON.stringify({ bodies: seen[${ticks}], hash: player.hash(), recording }))`).then(
    JSON.parse,
  )

async function served(headers) {
  const config = { root: project, logLevel: 'silent', configFile: false }
  await build(config)
  return preview({ ...config, preview: { ...ADDRESS, headers } })
}

async function developed() {
  const options = { root: project, mode: 'development', logLevel: 'silent' }
  return (await createServer({ ...options, optimizeDeps: { force: true }, server: ADDRESS })).listen()
}

async function newPage() {
  const page = await (
    await sharedChromium()
  ).newPage({ viewport: { width: 120, height: 200 }, hasTouch: true })
  onTestFinished(() => page.close())
  return page
}

async function callIn(page, url, ...call) {
  await page.goto(url)
  return page.evaluate(async ([name, given]) => {
    while (!window[name]) await new Promise((done) => setTimeout(done, 20))
    return window[name](given)
  }, call)
}

const runIn = (page, url, ticks) => callIn(page, url, 'runTo', ticks)

beforeAll(async () => {
  project = await mkdtemp(join(tmpdir(), 'kata2d-rigid-'))
  const installed = join(project, 'node_modules/kata2d')
  await build({ logLevel: 'error', build: { outDir: join(installed, 'dist') } })
  await cp('package.json', join(installed, 'package.json'))
  for (const name of Object.keys(JSON.parse(await readFile('package.json', 'utf8')).dependencies)) {
    await mkdir(dirname(join(project, 'node_modules', name)), { recursive: true })
    await symlink(resolve('node_modules', name), join(project, 'node_modules', name))
  }
  await cp('tests/support/rigid-games.js', join(project, 'rigid-games.js'))
  await write('package.json', '{ "type": "module" }')
  await write(
    'index.html',
    '<!doctype html><link rel="icon" href="data:,"><script type="module" src="main.js"></script>',
  )
  await write('main.js', MAIN)
  await write('game.js', GAME)
})

afterAll(() => rm(project, { recursive: true }))

describe('without Rapier', () => {
  const REMEDY = `npm install --save-exact ${RAPIER}@0.20.0`

  test('Node says what to install', () => expect(inNode(50)).rejects.toThrow(REMEDY))

  test.skipIf(!chromiumPath).each(Object.entries({ served, developed }))(
    'so does a page that is %s',
    async (_, serve) => {
      const server = await serve()
      onTestFinished(() => server.close())
      expect(await runIn(await newPage(), server.resolvedUrls.local[0], 50)).toContain(REMEDY)
    },
  )
})

describe('with Rapier', () => {
  let expected, hash, recording, early, server, url

  beforeAll(async () => {
    await cp(`node_modules/${RAPIER}`, join(project, 'node_modules', RAPIER), { recursive: true })
    early = (await inNode(50)).bodies
    ;({ bodies: expected, hash, recording } = await inNode(TICKS))
    server = await served({ 'Content-Security-Policy': POLICY })
    url = server.resolvedUrls.local[0]
  }, 600_000)

  afterAll(() => server.close())

  test('the pile is 500 bodies that keep moving', () => {
    expect(expected.split(',')).toHaveLength(501 * 4)
    expect(expected).not.toBe(early)
    expect(hash).toMatch(/^[\da-f]{16}$/)
  })

  test("Rapier's memory does not grow over 1,000 scene changes and restores", async () => {
    const sizes = await node(`
      import { launch } from 'kata2d/testing'
      import { meddling, workshop } from './rigid-games.js'
      let memory
      const { instantiate } = WebAssembly
      WebAssembly.instantiate = (...given) => instantiate(...given).then((made) => ((memory = made.instance.exports.memory), made))
      // What is left for the garbage collector is a leak too.
      globalThis.FinalizationRegistry = undefined
      const player = await launch(meddling, { seed: 1 })
      await player.step(12)
      const snapshot = player.snapshot()
      const sizes = []
      for (let round = 0; round <= 1100; round++) {
        player.restore(snapshot)
        await player.step()
        player.snapshot()
        player.world.go(workshop)
        await player.step(2)
        if (round % 1000 === 100) sizes.push(memory.buffer.byteLength)
      }
      console.log(JSON.stringify(sizes))`)
    const [before, after] = JSON.parse(sizes)
    expect(after).toBe(before)
  })

  test.skipIf(!chromiumPath)(
    "Chromium offers Retry when the WebAssembly fails to come, and then has Node's result",
    async () => {
      const page = await newPage()
      await page.route('**/*.wasm', (route) => route.abort(), { times: 1 })
      expect(await runIn(page, url, 50)).toMatch(/^Could not load '.*rapier.*\.wasm'/)
      await page.evaluate(() => {
        window.forgiven = 1
        return window.runTo(0, () => document.querySelector('[aria-label="Retry"]'))
      })
      await page.getByRole('button', { name: 'Retry' }).evaluate((button) => button.click())
      expect(await page.evaluate(() => window.runTo(50))).toBe(early)
    },
  )

  test.skipIf(!chromiumPath)("Chromium has Node's hash", { timeout: 600_000 }, async () => {
    expect(await callIn(await newPage(), url, 'hashOf', recording)).toBe(hash)
  })

  test.skipIf(!firefoxPath)("Firefox has Node's hash", { timeout: 600_000 }, async () => {
    const browser = await launchFirefox()
    onTestFinished(() => browser.close())
    expect(await callIn((await browser.pages())[0], url, 'hashOf', recording)).toBe(hash)
  })

  test.skipIf(!webkitPath)("WebKit has Node's hash", { timeout: 600_000 }, async () => {
    const page = await launchWebKit()
    onTestFinished(() => page.close())
    expect(await callIn(page, url, 'hashOf', recording)).toBe(hash)
  })

  test.skipIf(!chromiumPath)(
    'a single file holds the WebAssembly and its licence, and plays from a disk',
    async () => {
      await write(
        'single.config.js',
        `import { kata2d } from 'kata2d/vite'\nexport default { plugins: [kata2d({ singleFile: true })] }`,
      )
      const outDir = join(project, 'single')
      await build({
        root: project,
        logLevel: 'silent',
        configFile: join(project, 'single.config.js'),
        build: { outDir },
      })
      expect(await readdir(outDir)).toEqual(['index.html'])
      expect(await readFile(join(outDir, 'index.html'), 'utf8')).toMatch(
        /## @dimforge\/rapier[^]*Apache License/,
      )
      expect(await runIn(await newPage(), pathToFileURL(join(outDir, 'index.html')).href, 50)).toBe(early)
    },
  )

  test.skipIf(!chromiumPath)('under vite dev, an edit keeps the run', async () => {
    await write(
      'vite.config.js',
      `import { kata2d } from 'kata2d/vite'\nexport default { plugins: [kata2d()] }`,
    )
    const dev = await developed()
    onTestFinished(() => dev.close())
    const page = await newPage()
    expect(await runIn(page, dev.resolvedUrls.local[0], 50)).toBe(early)
    await Promise.all([page.waitForEvent('load'), write('game.js', `${GAME}\n// An edit`)])
    await page.waitForFunction(() => window.runTo, undefined, { polling: 20 })
    const tick = await page.evaluate(
      async () => (
        await window.runTo(
          0,
          () =>
            window.app.scenes[0] === 'pile' &&
            document.querySelector('kata2d-devtools')?.shadowRoot.querySelector('.notice'),
        ),
        window.app.world.tick
      ),
    )
    expect(tick).toBeGreaterThanOrEqual(50)
    expect(await page.evaluate((ticks) => window.runTo(ticks), TICKS)).toBe(expected)
  })
})
