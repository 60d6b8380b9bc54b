// The API report, the reference, and the code and the links in the docs.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { game, scene } from 'kata2d'
import * as extend from 'kata2d/extend'
import { launch } from 'kata2d/testing'
import { beforeAll, describe, expect, test } from 'vitest'
import { readApi } from '../tools/api/declarations.js'
import { apiPages } from '../tools/api/pages.js'
import { stripInternal } from '../tools/api/strip-internal.js'
import { anchorOf } from '../tools/site/contents.js'
import manifest from '../package.json' with { type: 'json' }
import { blocksOf, moduleOf, PAGES, projectsOf } from './docs/blocks.js'
import { FILES } from './docs/files.js'
import { gameOf, given, myGame } from './docs/given.js'
import { folderOf } from './support/files.js'
import { pluginOf } from './support/plugins.js'
import { tsc } from './support/tools.js'

const MADE = resolve('tests/docs/.made')
const assets = join(MADE, 'public')

function make(path, content) {
  mkdirSync(dirname(join(MADE, path)), { recursive: true })
  writeFileSync(join(MADE, path), content)
  return join(MADE, path)
}

rmSync(MADE, { recursive: true, force: true })
for (const [path, content] of Object.entries(FILES)) make(`public/${path}`, content)
for (const name of ['art', 'rules', 'scenes']) make(`${name}.ts`, `export { menu } from '../given.js'`)

const winner = await launch(myGame)
await winner.tap('Win')

async function contextOf(page) {
  const tests = []
  const player = await launch(gameOf(basename(page, '.md')), { assets })
  const context = { player, recording: winner.recording(), test: (_, run) => tests.push(run) }
  return { player, tests, names: given(basename(page, '.md'), context) }
}

/** Puts a definition to use: a game starts, a scene is entered, an asset loads and a system runs. */
async function tryOut(value, player) {
  const play = async (tried) => (await launch(tried, { assets })).step(20)
  const around = (options) =>
    game({ start: scene('around', options), width: 480, height: 800, use: myGame.use })
  if (value?.begin) await play(value)
  else if (value?.systems)
    await play(around({ setup: (world) => world.go(value, { number: 1, lines: ['Hello'] }) }))
  else if (value?.load) await play(around({ assets: [value] }))
  else if (value?.run && value.name) player.run(value)
}

async function runFragment(page, file) {
  const { player, tests, names } = await contextOf(page)
  const defined = await (await import(file)).default(names)
  for (const run of tests) await run()
  await player.step(20)
  for (const value of defined) await tryOut(value, player)
}

// This block is wrong, so that neither check can pass by doing nothing.
const FAULTY = blocksOf('faulty.md', '```ts\nworld.spawn(Transform({ q: 1 }))\n```')

const fragments = []
const projects = []
for (const page of [...PAGES, 'faulty.md']) {
  const blocks = page === 'faulty.md' ? FAULTY : blocksOf(page)
  const names = Object.keys((await contextOf(page)).names)
  for (const block of blocks.filter(({ file }) => !file)) {
    const { source, runs } = moduleOf(block, names)
    const file = make(`${basename(page)}.${block.line}.ts`, source)
    if (runs) fragments.push({ ...block, file })
  }
  for (const [step, files] of projectsOf(blocks).entries()) {
    const made = Object.entries(files).map(([path, code]) =>
      make(`${basename(page)}.${step + 1}/${path}`, code),
    )
    // The README's example has images, and runs against the packed package.
    if (page !== 'README.md') projects.push({ name: `${page}, step ${step + 1}`, made })
  }
}

describe('with the declarations that the package ships', () => {
  beforeAll(async () => {
    await tsc('.', '-p', 'tsconfig.build.json', '--outDir', join(MADE, 'dist/types'))
    stripInternal(join(MADE, 'dist/types'))
  })

  test('the API report and the reference are up to date, and every export has a comment', async () => {
    const { files, undocumented } = await apiPages(join(MADE, 'dist/types'))
    expect(undocumented).toEqual([])
    for (const [file, text] of Object.entries(files))
      expect(readFileSync(file, 'utf8'), `If the change is meant, run "npm run api". ${file}`).toBe(text)
  })

  const paths = Object.entries(manifest.exports).flatMap(([path, { types }]) =>
    types ? [[`kata2d${path.slice(1)}`, [join(MADE, types)]]] : [],
  )
  const compilerOptions = {
    ...JSON.parse(readFileSync('tools/cli/template/tsconfig.json', 'utf8')).compilerOptions,
    jsx: 'react-jsx',
    paths: Object.fromEntries(paths),
  }

  /** The compiler's errors in some folders, as a project outside the repository would get them. */
  async function errorsIn(name, include, more) {
    make(`apart/${name}.json`, JSON.stringify({ compilerOptions: { ...compilerOptions, ...more }, include }))
    const result = await tsc(MADE, '-p', `apart/${name}.json`).catch((error) => error.message)
    return result.match(/^.*error TS.*/gm) ?? []
  }

  test('the demos compile', async () => {
    expect(await errorsIn('demo', [resolve('demo/*/**/*.ts')], { types: ['vite/client'] })).toEqual([])
  })

  test("the benchmark reads nothing that kata2d's types lack", async () => {
    make('apart/prying.js', `import { ActionButton } from 'kata2d'\nexport const { traits } = ActionButton`)
    const options = { allowJs: true, checkJs: true, noImplicitAny: false }
    const errors = await errorsIn('bench', [resolve('bench/kata2d'), 'prying.js'], options)
    // It is JavaScript, whose own values have no declared types.
    const prying = /(kata2d\/\w+|prying)\.js.*(does not exist on type|has no exported)/
    expect(errors.filter((error) => prying.test(error))).toEqual([
      expect.stringMatching(/prying.*'traits' does not exist/),
    ])
  })

  test('the features compile as plugins, with kata2d as a package', async () => {
    const files = ['components', 'systems'].flatMap((top) =>
      readdirSync(top, { recursive: true }).map((file) => `${top}/${file}`),
    )
    const plugins = files.filter((file) => pluginOf(file) && file.endsWith('.ts'))
    for (const file of plugins) {
      const source = readFileSync(file, 'utf8')
        .replace(/'[./]+core\.js'/g, `'kata2d'`)
        .replace(/'[./]+src\/extend\/index\.js'/g, `'kata2d/extend'`)
      make(`apart/plugins/${file}`, source)
    }
    expect(plugins.length).toBeGreaterThan(100)
    expect(await errorsIn('plugins', ['plugins'], { lib: ['es2023', 'dom'] })).toEqual([])
  })

  test('the code in the docs compiles', async () => {
    make('tsconfig.json', JSON.stringify({ compilerOptions, exclude: ['dist', 'apart'] }))
    const { message } = await tsc(MADE).catch((error) => error)
    const errors = message.match(/^.*error TS.*/gm)
    const remedy = 'Mend the page, or give it the name that it lacks in tests/docs/given.ts'
    expect(errors, remedy).toEqual([expect.stringMatching(/^faulty\.md\.2\.ts\(2,.*'q' does not exist/)])
  })
})

test('the report follows a signature to what no entry exports, and refuses one that leads nowhere', () => {
  const folder = folderOf({})
  mkdirSync(join(folder, 'inner'))
  const write = (file, text) => writeFileSync(join(folder, file), text)
  write('index.d.ts', `export { open } from './inner/open.js'`)
  write('inner/open.d.ts', `export declare function open<T>({ a }?: T): import('./store.js').Store`)
  write('inner/store.d.ts', `type Row = 1; type Unused = 2; export interface Store { rows: Row[] }`)
  const read = () => readApi({ a: join(folder, 'index.d.ts') })
  const { entries, unexported } = read()
  expect(entries[0].exports[0].item.parts[0].signature).toBe('function open<T>(options?: T): Store')
  expect(unexported.map(({ name, usedBy }) => `${usedBy[0].name} > ${name}`)).toEqual([
    'open > Store',
    'Store > Row',
  ])
  write('inner/store.d.ts', 'export {}')
  expect(read).toThrow('The API uses Store')
})

describe('the code in the docs runs', () => {
  const faulty = fragments.pop()

  test.each(fragments)('$page:$line', async ({ page, file }) => {
    await expect(runFragment(page, file)).resolves.toBeUndefined()
  })

  test('unless it is wrong', async () => {
    await expect(runFragment(faulty.page, faulty.file)).rejects.toThrow(`'q'`)
  })

  describe.each(projects.filter(({ made }) => made.some((file) => file.endsWith('/game.ts'))))(
    '$name',
    async ({ made }) => {
      test('draws something', async () => {
        const player = await launch((await import(made.find((file) => file.endsWith('/game.ts')))).default)
        await player.step(60)
        const { data } = await player.screenshot({ scale: 0.1 })
        expect(new Set(new Uint32Array(data.buffer)).size).toBeGreaterThan(1)
      })
      for (const file of made) if (file.endsWith('.test.ts')) await import(file)
    },
  )
})

test('the manual says what each export of kata2d/extend is for', () => {
  const named = new Set(readFileSync('docs/extending.md', 'utf8').match(/(?<=`)\w+/g))
  expect(Object.keys(extend).filter((name) => !named.has(name))).toEqual([])
})

test('every link leads to a file and a heading, and the README leads to every page', () => {
  const prose = (page) => readFileSync(page, 'utf8').replace(/^```[^]*?^```/gm, '')
  const linksIn = (page) =>
    [...prose(page).matchAll(/\]\((?!https?:)([^)]+)\)|src="([^"]+)"/g)].map(([, link, image]) => {
      const [path, anchor] = (link ?? image).split('#')
      return { page, file: path ? join(dirname(page), path) : page, anchor }
    })
  const anchorsIn = (page) =>
    prose(page)
      .match(/(?<=^#+ ).*/gm)
      .map(anchorOf)
  const isBroken = ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsIn(file).includes(anchor))
  expect(PAGES.flatMap(linksIn).filter(isBroken)).toEqual([])
  expect(isBroken({ file: 'README.md', anchor: 'nowhere' })).toBe(true)
  expect(linksIn('README.md').map(({ file }) => file)).toEqual(expect.arrayContaining(PAGES.slice(1)))
})
