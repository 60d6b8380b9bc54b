// The site as `npm run build:demo` makes it, served from a folder of a host.
import { execFile } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { preview } from 'vite'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { PAGES } from '../docs/blocks.js'
import { violations } from './axe.js'
import { chromiumPath } from './chromium.js'
import { useTab } from './page.js'

const SCREENS = { phone: { width: 390, height: 700 }, desktop: { width: 1440, height: 800 } }

describe.skipIf(!chromiumPath)('the site', () => {
  const tab = useTab()
  let built, server, origin

  beforeAll(async () => {
    built = mkdtempSync(join(tmpdir(), 'kata2d-site-'))
    const env = { ...process.env, SITE_BASE: 'folder', NODE_ENV: 'production' }
    await promisify(execFile)('npm', ['run', 'build:demo', '--', '--outDir', built], { env })
    server = await preview({
      configFile: false,
      appType: 'mpa',
      base: '/folder/',
      build: { outDir: built },
      preview: { host: '127.0.0.1', port: 0 },
    })
    origin = new URL(server.resolvedUrls.local[0]).origin
  }, 400_000)

  afterAll(async () => {
    await server?.close()
    rmSync(built, { recursive: true, force: true })
  })

  const open = (path, screen = SCREENS.phone) => tab.open({ origin, path: `/folder/${path}`, ...screen })
  const linksIn = (selector) =>
    tab.page.locator(selector).evaluateAll((links) => links.map(({ href }) => href))
  const isBuilt = (url) => existsSync(join(built, new URL(url).pathname.replace('/folder', '')))
  const isTooWide = () => tab.run(() => document.documentElement.scrollWidth > innerWidth)

  test('has every page of the manual, and its Markdown in llms.txt', () => {
    const listed = readFileSync(join(built, 'llms.txt'), 'utf8').match(/(?<=\]\(manual\/)[^)]+/g)
    expect(listed).toEqual(expect.arrayContaining([...PAGES, 'docs/api/kata2d.md']))
    for (const page of listed) {
      expect(readFileSync(join(built, 'manual', page), 'utf8')).toBe(readFileSync(page, 'utf8'))
      const html = page.replace('README', 'index').replace(/md$/, 'html')
      expect(readFileSync(join(built, 'manual', html), 'utf8')).toContain('href="/folder/"')
    }
  })

  test('leads from the front to pages that exist, and from each demo back', async () => {
    await open('')
    expect((await linksIn('a')).filter((url) => !isBuilt(url))).toEqual([])
    const demos = await linksIn('.cards a:first-child')
    expect(demos.length).toBeGreaterThan(9)
    for (const url of demos) {
      await open(url.split('/folder/')[1])
      expect(await linksIn('a'), url).toContain(`${origin}/folder/`)
    }
  })

  test.each(
    ['', 'manual/', 'manual/docs/widgets.html', 'manual/docs/api/net.html'].flatMap((path) =>
      Object.keys(SCREENS).map((screen) => [path, screen]),
    ),
  )('/%s fits a %s, and breaks no rule of axe', async (path, screen) => {
    await open(path, SCREENS[screen])
    if (path) await tab.page.locator('.VPNavBar.top').waitFor()
    expect(await isTooWide()).toBe(false)
    expect(await violations(tab)).toEqual([])
    expect((await linksIn('header a')).filter((url) => !isBuilt(url))).toEqual([])
  })

  test("gives a table's sentences a phone's whole width, and keeps its columns on a desktop", async () => {
    async function cellsOn(screen) {
      await open('manual/docs/meshes.html', screen)
      const cells = await tab.page
        .getByRole('row', { name: /^tiled/ })
        .getByRole('cell')
        .all()
      return Promise.all(cells.map((cell) => cell.boundingBox()))
    }
    const [phone, desktop] = [await cellsOn(SCREENS.phone), await cellsOn(SCREENS.desktop)]
    expect(phone.map(({ width }) => width > 300)).toEqual([true, true, true])
    expect(desktop.map(({ y }) => y - desktop[0].y)).toEqual([0, 0, 0])
  })

  test('finds a recipe by search', async () => {
    await open('manual/', SCREENS.desktop)
    await tab.page.locator('.VPNavBar.top').waitFor()
    await tab.page.keyboard.press('/')
    await tab.page.locator('.search-input').fill('health bar')
    await expect.poll(async () => (await linksIn('.result'))[0]).toMatch(/recipes\.html#a-health-bar$/)
  })

  describe('playground', () => {
    const error = () => tab.page.locator('#error').textContent()

    async function run(source) {
      await tab.page.locator('.cm-content').waitFor({ state: 'attached' })
      if (source) {
        await tab.page.locator('.cm-content').focus()
        await tab.page.keyboard.press('Control+a')
        await tab.page.keyboard.insertText(source)
      }
      return tab.run(async (kit) => {
        const before = window.app
        document.querySelector('#error').textContent = ''
        document.querySelector('#run').click()
        await kit.until(() => window.app !== before || document.querySelector('#error').textContent)
        await window.app.ready
        await kit.settle()
        kit.step()
        return window.app.scenes
      })
    }

    test('runs the source of every exhibit', async () => {
      await open('gallery/?edit')
      await tab.page.locator('.cm-content').waitFor()
      const names = await tab.run(() => Array.from(document.querySelectorAll('option'), ({ value }) => value))
      for (const name of names) {
        const scenes = await tab.run(async (kit, wanted) => {
          location.hash = wanted
          await kit.until(() => document.querySelector('#file').textContent === `exhibits/${wanted}.ts`)
          await window.app.ready
          return window.app.scenes
        }, name)
        expect([name, await run(), await error()]).toEqual([name, scenes, ''])
      }
    })

    test('runs an edit, names a mistake, and keeps a draft without running it', async () => {
      const mine = `import { game, scene } from 'kata2d'
        const width: number = 200
        export default game({ start: scene('mine', {}), width, height: 200 })`
      await open('gallery/#buttons')
      await tab.page.locator('#edit').dispatchEvent('click')
      expect(await run(mine)).toEqual(['mine'])
      expect(await isTooWide()).toBe(false)
      expect(await violations(tab)).toEqual([])

      for (const [source, message] of [
        ['\nconst = 1', '(2:7)'],
        [`import { gme } from 'kata2d'\ngme()`, `no export named 'gme'`],
        [`import a from 'phaser'\na()`, `cannot import 'phaser'`],
        ['const a = 1', 'export default'],
      ]) {
        expect(await run(source)).toEqual(['mine'])
        expect(await error()).toContain(message)
      }

      await run(mine)
      await tab.page.reload()
      expect(await tab.page.locator('.cm-content').textContent()).toContain(`scene('mine'`)
      expect(await tab.run(() => window.app.ready.then(() => window.app.scenes))).not.toEqual(['mine'])
    })
  })
})
