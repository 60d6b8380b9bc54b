// A project with the built package installed, as it is served by `kata2d serve` and by `vite dev`, and played in real browsers.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cp, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as wait } from 'node:timers/promises'
import { build, createServer } from 'vite'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { projectWith } from '../support/project.js'
import { chromiumPath, sharedChromium } from './chromium.js'
import { firefoxPath, launchFirefox } from './firefox.js'
import { launchWebKit, webkitPath } from './webkit.js'

const FILES = {
  'package.json': '{ "type": "module" }',
  'index.html': '<!doctype html><link rel="icon" href="data:,"><script type="module" src="main.js"></script>',
  'vite.config.js': `import { kata2d } from 'kata2d/vite'\nexport default { plugins: [kata2d({ serve: 'game.js', inspector: false })] }`,
  'main.js': `
    import { feature, system, Transform, game as define } from 'kata2d'
    import { mount } from 'kata2d/browser'
    import { matchOf, Room } from 'kata2d/net'
    import game, { Pilot } from './game.js'
    const look = system('look', (world) => {
      const arena = matchOf(world)?.world
      const places = arena?.find([Pilot]).map((pilot) => arena.get(pilot, Transform).x) ?? []
      window.seen = { scene: world.scene.name, places, ...world.shared(Room) }
    })
    const { begin, ...settings } = game
    const element = document.body.appendChild(document.createElement('div'))
    element.style.cssText = 'width:150px;height:250px'
    const app = mount(define({ ...settings, use: [...game.use, feature('look', { local: true, beforeRender: [look] })] }), element)
    window.key = (type, code) => app.canvas.parentElement.dispatchEvent(new KeyboardEvent(type, { code }))`,
}

const PEERS = [
  'vite',
  'express',
  '@electric-sql/pglite',
  ...['core', 'ws-transport', 'schema', 'sdk'].map((name) => `@colyseus/${name}`),
]

let project

beforeAll(async () => {
  if (!chromiumPath) return
  project = await projectWith(PEERS)
  await cp('tests/server/project/game.js', join(project, 'game.js'))
  for (const [name, text] of Object.entries(FILES)) await writeFile(join(project, name), text)
})
afterAll(() => project && rm(project, { recursive: true, maxRetries: 5 }))

/** Waits until an expression of what a page's game has seen is true, and gives what it has seen. */
async function until(page, expression) {
  for (const deadline = Date.now() + 120_000; ; await wait(100)) {
    const seen = await page.evaluate(`window.seen`).catch(() => {})
    if (seen && expression(seen)) return seen
    if (Date.now() > deadline)
      throw new Error(`Waited in vain for ${expression}, with ${JSON.stringify(seen)}`)
  }
}

async function open(url) {
  const page = await (
    await sharedChromium()
  ).newPage({ viewport: { width: 200, height: 300 }, hasTouch: true })
  onTestFinished(() => page.close())
  await page.goto(url)
  return page
}

async function tap(page, name) {
  const control = page.getByRole('button', { name, exact: true })
  await control.waitFor({ timeout: 120_000 })
  // A scene that has just come takes no tap at once.
  await wait(700)
  const { x, y, width, height } = await control.boundingBox()
  await page.touchscreen.tap(x + width / 2, y + height / 2)
}

describe.skipIf(!chromiumPath)('kata2d serve', () => {
  let server, url

  beforeAll(async () => {
    await build({ root: project, logLevel: 'error' })
    const command = join(project, 'node_modules/kata2d/dist/tools/cli/main.js')
    server = spawn(process.execPath, [command, 'serve', '--port', '0'], {
      cwd: project,
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    const failed = once(server, 'exit').then(() => Promise.reject(new Error('It did not start.')))
    const [printed] = await Promise.race([once(server.stdout, 'data'), failed])
    url = /^Serving game\.js at (http:\/\/127\.0\.0\.1:\d+)/.exec(printed)[1]
  })
  afterAll(() => server?.kill('SIGKILL'))

  test('under npm, it stops when the shell that ran it has died', async () => {
    const command = join(project, 'node_modules/kata2d/dist/tools/cli/main.js')
    const shell = spawn(
      'sh',
      [
        '-c',
        '"$@" & echo $!; wait',
        'sh',
        process.execPath,
        command,
        'serve',
        '--port',
        '0',
        '--data',
        'orphan',
      ],
      {
        cwd: project,
        env: { ...process.env, npm_command: 'run-script' },
        stdio: ['ignore', 'pipe', 'inherit'],
      },
    )
    let printed = ''
    shell.stdout.on('data', (text) => (printed += text))
    onTestFinished(() => void (shell.stdout.closed || process.kill(parseInt(printed), 'SIGKILL')))
    await expect.poll(() => printed).toContain('Serving')
    const health = `${/http:\S+/.exec(printed)[0]}/kata2d/health`
    expect((await fetch(health)).ok).toBe(true)

    shell.kill('SIGKILL')
    // The server holds the shell's pipe until it exits.
    await expect.poll(() => shell.stdout.closed).toBe(true)
    expect(printed).toContain('Stopping')
    await expect(fetch(health)).rejects.toThrow('fetch failed')
  })

  test('a link takes a friend to the room, and a reload keeps their seat', async () => {
    const host = await open(`${url}/?secret=1`)
    const fetched = () => host.evaluate(() => performance.getEntriesByType('resource').length)
    await until(host, ({ scene }) => scene === 'menu')
    const before = await fetched()
    await tap(host, 'Private')
    const { link, code } = await until(host, (seen) => seen.link)
    expect([link, (await fetched()) > before + 1]).toEqual([`${url}/#room=duel.${code}`, true])

    const friend = await open(link)
    expect((await until(friend, ({ status }) => status === 'waiting')).players[0].name).toBe('<i>Host')
    for (const page of [host, friend]) await tap(page, 'Ready')
    await until(friend, ({ places }) => places.length)
    await friend.evaluate(`key('keydown', 'ArrowRight')`)
    // The host's guess may be up to 90 pixels ahead of where the friend stops.
    await until(host, ({ places }) => places[1] > 220)
    await friend.reload()
    expect(await until(friend, ({ places }) => places[1] > 130)).toMatchObject({ seat: 1, code, mends: 0 })
    await friend.evaluate(`key('keydown', 'KeyW')`)
    await until(host, ({ scene }) => scene === 'results')
  })

  test.skipIf(!firefoxPath || !webkitPath)(
    'Chromium, Firefox and WebKit end a match with one hash',
    async () => {
      const [firefox, webkit] = await Promise.all([launchFirefox(), launchWebKit()])
      onTestFinished(() => Promise.all([firefox.close(), webkit.close()]))
      const pages = [await open(url), (await firefox.pages())[0], webkit]
      for (const page of pages.slice(1)) await page.goto(url)
      for (const page of pages) await until(page, ({ scene }) => scene === 'menu')
      for (const page of pages) await page.evaluate(`document.querySelector('[aria-label="Quick"]').click()`)
      for (const page of pages) {
        await until(page, ({ places }) => places.length)
        await page.evaluate(`key('keydown', 'ArrowRight')`)
      }
      for (const page of pages) await until(page, ({ places }) => places.every((x) => x > 200))
      await webkit.evaluate(`key('keydown', 'KeyW')`)
      // A peer leaves for the results only if its hash of the last tick is the server's, or once it has been mended.
      for (const page of pages) expect((await until(page, ({ scene }) => scene === 'results')).mends).toBe(0)
    },
  )

  test('a page that was built from other code is refused', async () => {
    const file = join(project, 'game.js')
    await writeFile(file, (await readFile(file, 'utf8')).replace('random() / 10', 'random() / 11'))
    await build({ root: project, logLevel: 'error' })
    const page = await open(url)
    await tap(page, 'Private')
    expect((await until(page, ({ reason }) => reason)).reason).toMatch(/another version of its code/)
  })
})

test.skipIf(!chromiumPath)('vite dev runs the server at its own origin', async () => {
  // The first start of a database is slow, so this takes the one that is there.
  await cp(join(project, '.kata2d/data'), join(project, '.kata2d/dev'), { recursive: true }).catch(() => {})
  const vite = await createServer({
    root: project,
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0 },
  })
  onTestFinished(() => vite.close())
  const page = await open((await vite.listen()).resolvedUrls.local[0])
  await tap(page, 'Private')
  expect(await until(page, ({ status }) => /waiting|failed/.test(status))).toMatchObject({
    status: 'waiting',
    seat: 0,
  })
})
