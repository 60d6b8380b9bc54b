// A project that packs a folder of art: under tsc, vitest, a build and a dev server, in which files are then saved.
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build, createServer, preview } from 'vite'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import * as ase from '../support/ase.js'
import { ENCODINGS, FONT, PAGE, squareTtf } from '../support/fonts.js'
import { newAtlas } from '../support/gdx.js'
import { intGrid, level as ldtkLevel, project as ldtkProject, separated } from '../support/ldtk.js'
import { projectWith } from '../support/project.js'
import { loosePng, packedJson, packedPng, picture } from '../support/sheets.js'
import { filled, layer, TILES, tileset, tmx } from '../support/tiled.js'
import { run, tsc } from '../support/tools.js'
import { chromiumPath, sharedChromium } from './chromium.js'
import { colorAt, decode } from './pictures.js'

const solid = (fillStyle, side = 20, margin = 0) =>
  picture(side, side, (context) =>
    Object.assign(context, { fillStyle }).fillRect(margin, margin, side - 2 * margin, side - 2 * margin),
  ).encodeSync('png')

const sprite = (color) =>
  ase.ase([[ase.layer('a'), ase.cel(0, ase.square(color, 20), { width: 20 })]], { width: 20, height: 20 })
const level = (gid) => tmx({}, tileset(), layer(filled(2, gid)))
const cave = (value) => ldtkProject([ldtkLevel('Cave', [intGrid([[value]])], { pxWid: 10, pxHei: 10 })])
const caveFile = (value) => separated(cave(value))['world/Cave.ldtkl']

const GAME = `
  import * as k from 'kata2d'
  import art from './art.pack'
  import logoUrl from './logo.png'
  const [logo, crate, map] = [k.sheet(logoUrl), k.aseprite('crate.aseprite'), k.tiledMap('level.tmx')]
  const [whole, parts] = [k.ldtk('whole.ldtk'), k.ldtk('world.ldtk', { lazy: true })]
  const [font, face] = [k.bitmapFont('font.fnt'), k.webFont('face.ttf')]
  export const Score = k.component('Score', { points: 0 })
  const count = k.system('count', (world) => void (world.shared(Score).points += +world.input.pressed.includes('KeyX')))
  const at = (x: number, y: number, scale = 1) => k.Transform({ x, y, scaleX: scale, scaleY: scale })
  const start = k.scene('play', {
    assets: [art, logo, crate, map, font, face, whole, parts, parts.level('Cave')],
    systems: [count],
    setup(world) {
      world.spawn(k.tilemap({ map }))
      world.spawn(k.tilemap({ map: whole, y: 180 }))
      world.spawn(k.tilemap({ map: parts, level: 'Cave', x: 20, y: 180 }))
      world.spawn(at(50, 10), k.Sprite({ sheet: art, frame: art.frames['ui/coin'] }))
      world.spawn(at(90, 10, 2), k.Sprite({ sheet: art }), k.AnimationFrames({ clip: art.clips['hero/rest'], paused: true }))
      world.spawn(at(130, 10), k.Sprite({ sheet: logo }))
      world.spawn(at(170, 10), k.Sprite({ sheet: crate }))
      world.spawn(at(50, 100), k.Text({ text: 'A', font, size: 40 }))
      world.spawn(at(150, 100), k.Text({ text: 'A', font: face, size: 40 }))
    },
  })
  export default k.game({ start, width: 200, height: 200, background: 0, smooth: false, use: [k.tilemaps] })`

const page = (script) =>
  `<!doctype html><link rel="icon" href="data:,"><script type="module" src="${script}"></script>`

const FILES = {
  'package.json': '{ "type": "module" }',
  'index.html': page('main.js'),
  'vite.config.js': `import { kata2d } from 'kata2d/vite'
    export default ({ mode }) => ({ plugins: [kata2d({ singleFile: mode === 'single' })] })`,
  'main.js': `
    import { mount } from 'kata2d/browser'
    import game, { Score } from './src/game.ts'
    window.app = mount(game, document.body, { fixedResolution: true })
    window.points = () => app.world.shared(Score).points
    app.ready.then(() => (window.ready = true))`,
  'src/game.ts': GAME,
  'src/logo.png': solid('#00f'),
  'src/art/ui/coin@2x.png': solid('#ff0', 40, 10),
  'src/art/hero.aseprite': ase.heroAse,
  'src/art/walk_10.png': loosePng,
  'src/art/walk_9.png': loosePng,
  'src/art/nothing.png': solid('#0000'),
  'src/art/wide.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" width="2100" height="4"><rect width="2100" height="4"/></svg>',
  'src/art/notes.txt': '',
  'src/art/.drafts/half.png': loosePng.subarray(0, 40),
  'public/crate.aseprite': sprite(ase.WHITE),
  'public/level.tmx': level(1),
  'public/whole.ldtk': JSON.stringify(cave(1)),
  'public/world.ldtk': separated(cave(1))['world.ldtk'],
  'public/world/Cave.ldtkl': caveFile(1),
  'public/tiles.png': TILES,
  'public/font.fnt': ENCODINGS.text(FONT),
  'public/page.png': PAGE,
  'public/face.ttf': squareTtf(),
}

const PROBES = {
  map: [10, 10],
  coin: [50, 10],
  margin: [57, 10],
  hero: [90, 10],
  logo: [130, 10],
  crate: [170, 10],
  whole: [5, 185],
  cave: [25, 185],
}
const FIRST = {
  map: 0x808080,
  coin: 0xffff00,
  margin: 0,
  hero: 0xff0000,
  logo: 0x0000ff,
  crate: 0xffffff,
  whole: 0xff0000,
  cave: 0xff0000,
}

let project

async function write(name, content) {
  await mkdir(dirname(join(project, name)), { recursive: true })
  await writeFile(join(project, name), content)
}

async function visit(url) {
  const tab = await (await sharedChromium()).newPage({ viewport: { width: 200, height: 200 } })
  await tab.goto(url)
  await tab.waitForFunction(() => window.ready)
  return tab
}

/** The inspector is left out of the picture. */
const pictureOf = async (tab) =>
  decode(await tab.screenshot({ style: 'kata2d-devtools { display: none !important }' }))

async function probed(tab) {
  const shot = await pictureOf(tab)
  return Object.fromEntries(Object.entries(PROBES).map(([name, place]) => [name, colorAt(shot, ...place)]))
}

beforeAll(async () => {
  project = await projectWith(['@napi-rs/canvas', 'vite', 'vitest'])
  for (const [name, content] of Object.entries(FILES)) await write(name, content)
})

afterAll(() => rm(project, { recursive: true }))

test('under vitest, a folder is a sheet of trimmed frames and clips', async () => {
  await write(
    'art.test.js',
    `import { game, scene, sheetFrame } from 'kata2d'
    import { launch } from 'kata2d/testing'
    import { expect, test } from 'vitest'
    import art from './src/art.pack.js'
    import played from './src/game.ts'

    test('the art', async () => {
      const player = await launch(played)
      const { data } = await player.screenshot()
      const colors = Object.entries(${JSON.stringify(PROBES)}).map(([name, [x, y]]) => [name, Buffer.from(data).readUIntBE((y * 200 + x) * 4, 3)])
      expect(Object.fromEntries(colors)).toEqual(${JSON.stringify(FIRST)})
      const frame = (name) => sheetFrame(player.world, art, name)
      expect(Object.keys(art.frames).join(' ')).toBe('hero hero/0 hero/1 hero/2 hero/3 hero/head nothing ui/coin walk_10 walk_9 wide')
      expect(() => art.frames['ui/cion']).toThrow("no frame 'ui/cion'. Did you mean 'ui/coin'?")
      expect(art.clips).toEqual({ hero: 'hero', 'hero/rest': 'hero/rest', 'hero/run': 'hero/run', walk: 'walk' })
      expect(frame('ui/coin')).toMatchObject({ width: 20, source: { width: 22 }, inner: { x: 4.5, width: 11 } })
      expect(frame('walk_9').source).toEqual(frame('walk_10').source)
      expect(frame('wide').texture).toMatchObject({ width: 2100, height: 4 })
      expect(frame('hero/head')).toMatchObject({ width: 4, height: 2, pivotX: 0.25 })
      expect(Object.fromEntries(player.world.data(art).clips)).toMatchObject({
        walk: { frames: ['walk_9', 'walk_10'] },
        hero: { frames: [0, 1, 2, 3], durationsMs: [100, 200, 100, 50] },
        'hero/rest': { frames: [2, 3], mode: 'pingpong', repeat: 2 },
      })

      const crisp = art.with({ smooth: false, resolution: 4, clips: { blink: ['hero/1'] } })
      const { world } = await launch(game({ start: scene('main', { assets: [crisp] }), width: 9, height: 9 }))
      expect(sheetFrame(world, crisp, 'walk_9')).toMatchObject({ width: 5, texture: { smooth: false } })
      expect([sheetFrame(world, crisp, 'ui/coin').width, world.data(crisp).clips.has(crisp.clips.blink)]).toEqual([20, true])
    })`,
  )
  expect(await run(project, process.execPath, resolve('node_modules/vitest/vitest.mjs'), 'run')).toMatch(
    /Tests +1 passed/,
  )
})

test('a misspelt frame or clip does not compile', async () => {
  await write(
    'src/wrong.ts',
    `import art, { type FrameName } from './art.pack'
    export const right: FrameName[] = [art.frames.walk_9, art.frames['hero/head']]
    export const added = art.with({ clips: { blink: [art.frames.hero] } }).clips.blink
    export const wrong = [art.frames['ui/cion'], art.clips.wlak, art.clips.blink]`,
  )
  const { compilerOptions } = JSON.parse(await readFile('tools/cli/template/tsconfig.json', 'utf8'))
  const more = { types: [], paths: { kata2d: [resolve('index.ts')] } }
  const include = ['src', resolve('node_modules/vite/client.d.ts')]
  await write(
    'tsconfig.check.json',
    JSON.stringify({ compilerOptions: { ...compilerOptions, ...more }, include }),
  )
  const errors = (await tsc(project, '-p', 'tsconfig.check.json').catch(({ message }) => message)).match(
    /^.*error TS.*/gm,
  )
  expect(errors).toEqual(
    ['ui/cion', 'wlak', 'blink'].map((name) => expect.stringMatching(`wrong.ts\\(4,.*${name}`)),
  )
})

test.each([
  ['half.png', loosePng.subarray(0, 60), "Could not pack 'src/art/half.png': the file is cut short."],
  [
    'hero.png',
    loosePng,
    "Could not pack 'src/art': 'hero.aseprite' and 'hero.png' would both be the frame 'hero'.",
  ],
])('a build fails on %s, and says why', async (name, content, message) => {
  await write(`src/art/${name}`, content)
  onTestFinished(() => rm(join(project, 'src/art', name)))
  await expect(build({ root: project, logLevel: 'silent', build: { write: false } })).rejects.toThrow(message)
})

describe.skipIf(!chromiumPath)('a build', () => {
  async function served(options) {
    const config = { root: project, logLevel: 'error', preview: { host: '127.0.0.1', port: 0 }, ...options }
    const { output } = await build(config)
    const server = await preview(config)
    const tab = await visit(server.resolvedUrls.local[0])
    onTestFinished(() => Promise.all([tab.close(), server.close()]))
    return { tab, output }
  }

  test('shows the art from any folder of a site', async () => {
    const { tab } = await served({ base: '/games/one/', build: { assetsInlineLimit: 0 } })
    expect(await probed(tab)).toEqual(FIRST)
  })

  test('of one file shows it from a disk', async () => {
    await build({ root: project, mode: 'single', logLevel: 'error' })
    expect(await readdir(join(project, 'dist'))).toEqual(['index.html'])
    const tab = await visit(pathToFileURL(join(project, 'dist/index.html')).href)
    onTestFinished(() => tab.close())
    expect(await probed(tab)).toEqual(FIRST)
  })

  test.each([
    ['a.json', []],
    ['a.atlas', ['gdx-parser']],
  ])('with the atlas %s and a JSON export fetches these parsers: %j', async (name, wanted) => {
    await write('plain/index.html', page('main.js'))
    await write('plain/public/a.json', JSON.stringify(packedJson))
    await write('plain/public/a.atlas', newAtlas.replace(/by180[^]*/, ''))
    await write('plain/public/pack.png', packedPng)
    await write(
      'plain/main.js',
      `import { aseprite, atlas, game, scene } from 'kata2d'
      import { mount } from 'kata2d/browser'
      const start = scene('main', { assets: [atlas('${name}'), aseprite('a.json')] })
      mount(game({ start, width: 200, height: 200 }), document.body).ready.then(() => (window.ready = true))`,
    )
    const { tab, output } = await served({ root: join(project, 'plain'), configFile: false })
    const urls = await tab.evaluate(() => performance.getEntriesByType('resource').map((entry) => entry.name))
    const fetched = output.filter(({ code, fileName }) => code && urls.some((url) => url.endsWith(fileName)))
    const modules = fetched.flatMap((chunk) =>
      Object.keys(chunk.modules).filter((id) => chunk.modules[id].renderedLength),
    )
    expect(modules.flatMap((id) => /gdx-parser|assets\/ase\/|fflate|packed-folder/.exec(id) ?? [])).toEqual(
      wanted,
    )
  })
})

describe.skipIf(!chromiumPath)('under vite dev', () => {
  let server, tab
  const shown = { ...FIRST }
  const notice = () =>
    tab.evaluate(
      () => document.querySelector('kata2d-devtools').shadowRoot.querySelector('.notice')?.textContent ?? '',
    )
  const until = (read) => expect.poll(read)

  /** Whether the page is the one that was opened, with the run that was played, and has only ever shown that scene. */
  const isInPlace = () =>
    tab.evaluate(() => window.points() === 1 && `${[...(window.seen ?? [])]}` === 'play')

  async function save(name, content, change) {
    await write(name, content)
    await until(() => probed(tab)).toEqual(Object.assign(shown, change))
    expect(await isInPlace()).toBe(true)
  }

  beforeAll(async () => {
    server = await createServer({
      root: project,
      mode: 'development',
      logLevel: 'silent',
      server: { host: '127.0.0.1', port: 0 },
    })
    await server.listen()
    tab = await visit(server.resolvedUrls.local[0])
    await tab.keyboard.press('x')
    await tab.waitForFunction(() => window.points() === 1)
    await tab.evaluate(() => {
      window.seen = new Set()
      const look = () => (window.seen.add(`${window.app.scenes}`), requestAnimationFrame(look))
      look()
    })
  })

  afterAll(() => Promise.all([tab?.context().close(), server?.close()]))

  // Each test goes on from the one before, as an artist would.
  test('new pixels show with no replay', async () => {
    expect(await probed(tab)).toEqual(FIRST)
    await save('src/logo.png', solid('#0ff'), { logo: 0x00ffff })
    await save('public/crate.aseprite', sprite(ase.GREEN), { crate: 0x00ff00 })
    await save('src/art/ui/coin@2x.png', solid('#f0f', 40, 10), { coin: 0xff00ff })
    expect(await notice()).toBe('')
  })

  test('a map, or art of another size, has the run replayed into it', async () => {
    await save('public/level.tmx', level(2), { map: 0x206060 })
    await expect.poll(notice).toMatch(/Replayed \d+ ticks into the new level.tmx/)
    await save('src/art/ui/coin@2x.png', solid('#0f0', 40), { coin: 0x00ff00, margin: 0x00ff00 })
  })

  test('so has an LDtk project, and a lazy level in a file of its own', async () => {
    await save('public/whole.ldtk', JSON.stringify(cave(2)), { whole: 0x0000ff })
    await save('public/world/Cave.ldtkl', caveFile(2), { cave: 0x0000ff })
    await expect.poll(notice).toMatch(/Replayed \d+ ticks into the new Cave.ldtkl/)
  })

  test.each([
    ['public/world/Cave.ldtkl', caveFile(1), { cave: 0xff0000 }],
    ['src/logo.png', solid('#f80', 30), { logo: 0xff8800 }],
    ['public/crate.aseprite', sprite(ase.BLUE), { crate: 0x0000ff }],
    ['public/level.tmx', level(1), { map: 0x808080 }],
    ['src/art/ui/coin@2x.png', solid('#f00', 40), { coin: 0xff0000, margin: 0xff0000 }],
  ])('while %s is half saved, the old picture stays', async (name, content, change) => {
    await write(name, content.slice(0, content.length >> 1))
    await until(notice).toMatch(new RegExp(`keeps the old file.*${name.split('/').at(-1)}`))
    expect(await probed(tab)).toEqual(shown)
    await save(name, content, change)
    expect(await notice()).not.toMatch(/keeps the old file/)
  })

  test('fonts change in place', async () => {
    const ink = async (from) => {
      const { data } = await pictureOf(tab)
      let sum = 0
      for (let y = 50; y < 150; y++)
        for (let x = from; x < from + 100; x++) sum += data[(y * 200 + x) * 4] > 127
      return sum
    }
    const [bitmap, web] = [await ink(0), await ink(100)]
    await write('public/font.fnt', ENCODINGS.text(FONT).replaceAll(' width=10', ' width=5'))
    await until(() => ink(0)).toBe(bitmap / 2)
    await write('public/face.ttf', squareTtf({ unitsPerEm: 2000 }))
    await until(async () => Math.round((10 * (await ink(100))) / web)).toBeLessThan(4)
    expect([bitmap > 0, (await ink(100)) > 0, await isInPlace()]).toEqual([true, true, true])
  })

  test('a new file gets its name, by a reload that keeps the run', async () => {
    await Promise.all([tab.waitForEvent('load'), write('src/art/apple.png', solid('#f00'))])
    await tab.waitForFunction(() => window.ready)
    expect(await readFile(join(project, 'src/art.pack.d.ts'), 'utf8')).toContain('"apple"')
    expect(await tab.evaluate(() => window.points())).toBe(1)
    expect(await probed(tab)).toEqual(shown)
  })
})
