import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, posix } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseAst } from 'vite'
import { describe, expect, onTestFinished, test } from 'vitest'
import { pluginOf } from './support/plugins.js'

const root = fileURLToPath(new URL('..', import.meta.url))
const read = (file) => readFileSync(join(root, file), 'utf8')

function filesIn(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    if (/^(\.|node_modules$|dist$)/.test(entry.name)) return []
    const path = posix.join(folder, entry.name)
    return entry.isDirectory() ? filesIn(path) : path
  })
}

const files = filesIn('.')

/** What a file imports: packages by name, and files by their path from the root. */
function importsOf(file, source, withTypes = true) {
  const sourcesIn = (node) =>
    typeof node === 'object' && node && (withTypes || (node.importKind ?? node.exportKind) !== 'type')
      ? [node.source?.value ?? [], Object.values(node).flatMap(sourcesIn)].flat()
      : []
  return sourcesIn(parseAst(source, { lang: 'ts' })).map((name) =>
    name.startsWith('.') ? posix.join(dirname(file), name) : name,
  )
}

const LIBRARY = /^((index|core)\.[jt]s$|systems\/|components\/|src\/)/
const ENTRY = /^((index|core)\.[jt]s|src\/extend\/index\.[jt]s)$/
const HOST = /^src\/(browser|testing)\//

/** A folder of `src` imports only those before it. */
const LAYERS = 'maths ecs assets text draw world kernel extend hosts browser testing server'.split(' ')
const layerOf = (path) => LAYERS.indexOf(/^src\/(\w+)\//.exec(path)?.[1])

const RULES = {
  'components do not import systems': (from, to) =>
    from.startsWith('components/') && to.startsWith('systems/'),
  'src imports nothing above it, but for an entry and for the hosts in Node': (from, to) =>
    /^src\/(?!testing\/|server\/|extend\/index)/.test(from) && /^(systems|components)\//.test(to),
  'imports inside src run one way': (from, to) => from.startsWith('src/') && layerOf(to) > layerOf(from),
  'only a plugin imports an entry': (from, to) =>
    LIBRARY.test(from) &&
    !pluginOf(from) &&
    from !== 'index.ts' &&
    (ENTRY.test(to) || to.startsWith('kata2d')),
  'a plugin imports the engine only through its entries': (from, to) =>
    pluginOf(from) && LIBRARY.test(to) && !pluginOf(to) && !ENTRY.test(to),
  'the core imports no plugin': (from, to) =>
    LIBRARY.test(from) &&
    !pluginOf(from) &&
    pluginOf(to) &&
    !/^(index\.ts|src\/(testing|server)\/|systems\/net\/)/.test(from),
  'a host is imported only by itself, and by page code of the core': (from, to) =>
    /^(systems|components|src\/testing)\//.test(from) &&
    HOST.test(to) &&
    HOST.exec(from)?.[1] !== HOST.exec(to)[1] &&
    !from.startsWith('systems/transitions/page/'),
  'tiles do not import their loader': (from, to) =>
    from.startsWith('components/tilemaps/tiles/') && /^components\/tilemaps\/(tiled|ldtk)\//.test(to),
  'one map loader does not import the other': (from, to) =>
    /^components\/tilemaps\/(tiled\/.* components\/tilemaps\/ldtk|ldtk\/.* components\/tilemaps\/tiled)\//.test(
      `${from} ${to}`,
    ),
  'only the test host and the server import Node': (from, to) =>
    LIBRARY.test(from) && !/^src\/(testing|server)\//.test(from) && /^(node:|@napi-rs)/.test(to),
  'one file imports bitecs': (from, to) =>
    LIBRARY.test(from) && /^bitecs\b/.test(to) && from !== 'src/ecs/kinds.ts',
  'one file imports hammerjs': (from, to) =>
    LIBRARY.test(from) && /^hammerjs\b/.test(to) && from !== 'systems/gestures/recogniser.ts',
  'demo and bench use the public entries': (from, to) =>
    /^(demo|bench)\//.test(from) &&
    (LIBRARY.test(to) || /^kata2d\/(?!(extend|net|rigid|spine|browser|testing|server|devtools)$)/.test(to)),
  'the library imports no tool, test or demo': (from, to) =>
    LIBRARY.test(from) && /^(tools|tests|demo|bench)\//.test(to),
}

function breaches(file, source) {
  return importsOf(file, source).flatMap((to) =>
    Object.keys(RULES).flatMap((rule) => (RULES[rule](file, to) ? `${file} imports ${to}, but ${rule}` : [])),
  )
}

describe('imports', () => {
  test('keep to the rules', () => {
    const sources = files.filter((file) => /\.[jt]s$/.test(file))
    expect(importsOf('src/ecs/kinds.ts', read('src/ecs/kinds.ts'))).toContain('bitecs')
    expect(importsOf('systems/gestures/recogniser.ts', read('systems/gestures/recogniser.ts'))).toContain(
      'hammerjs',
    )
    expect(sources).toEqual(
      expect.arrayContaining(['index.ts', 'systems/render/render.ts', 'demo/mole/game.ts']),
    )
    expect(sources.flatMap((file) => breaches(file, read(file)))).toEqual([])
  })

  test.each([
    ['components/a.ts', `import type { A } from '../systems/a.js'`],
    ['src/ecs/a.ts', `export * from '../../components/a.js'`],
    ['src/browser/a.ts', `const a = await import('../../systems/a.js')`],
    ['src/world/a.ts', `type A = import('../../components/a.js').A`],
    ['src/world/a.ts', `import '../kernel/runtime.js'`],
    ['systems/tweens/a.ts', `import { clamp } from '../../src/maths/geometry.js'`],
    ['components/sound/a.ts', `import { Transform } from '../transform.js'`],
    ['systems/a.ts', `import { Body } from '../components/physics/body.js'`],
    ['src/testing/a.ts', `import { game } from '../../index.js'`],
    ['src/testing/a.ts', `import '../browser/app.js'`],
    ['systems/a.ts', `import '../src/testing/player.js'`],
    ['src/world/a.ts', `import 'node:fs'`],
    ['components/tilemaps/tiles/a.ts', `import type { Entry } from '../tiled/entry.js'`],
    ['components/tilemaps/ldtk/a.ts', `import { choice } from '../tiled/entry.js'`],
    ['src/ecs/a.ts', `import type { World } from '../world/types.js'`],
    ['systems/a.ts', `import { query } from 'bitecs'`],
    ['src/browser/a.ts', `import Hammer from 'hammerjs'`],
    ['demo/a/a.ts', `import '../../src/clock.js'`],
    ['bench/a.js', `import 'kata2d/src/clock.js'`],
    ['index.ts', `export * from './tools/a.js'`],
  ])('in %s, %s is caught', (file, source) => {
    expect(breaches(file, source)).toHaveLength(1)
  })
})

describe('import cycles', () => {
  /** Each group of files that all lead to each other, given the files' texts by their paths. */
  function cyclesIn(sources, withTypes) {
    const imports = new Map(
      Object.entries(sources).map(([file, source]) => [
        file,
        importsOf(file, source, withTypes).map((to) => to.replace(/\.js$/, '.ts')),
      ]),
    )
    const reach = new Map()
    for (const [file, direct] of imports) {
      const reached = new Set(direct)
      for (const other of reached) for (const next of imports.get(other) ?? []) reached.add(next)
      reach.set(file, reached)
    }
    const groups = [...reach].map(([file, reached]) =>
      [...reached].filter((other) => reach.get(other)?.has(file)).toSorted(),
    )
    return [...new Map(groups.map((group) => [group[0], group])).values()]
      .filter(({ length }) => length)
      .toSorted()
  }

  const sourcesOf = (wanted) => Object.fromEntries(wanted.map((file) => [file, read(file)]))

  test('are none, even through types', () => {
    const shipped = files.filter((file) => /^((src|components|systems|tools)\/.*|index|core)\.ts$/.test(file))
    expect(shipped.length).toBeGreaterThan(300)
    expect(cyclesIn(sourcesOf(shipped), true)).toEqual([])
  })

  test('would be caught through a type, a re-export or a dynamic import', () => {
    const sources = {
      'a.ts': `import type { B } from './b.js'`,
      'b.ts': `export * from './c.js'`,
      'c.ts': `import('./a.js'); import './b.js'`,
      'd.ts': `import './a.js'`,
    }
    expect(cyclesIn(sources, true)).toEqual([['a.ts', 'b.ts', 'c.ts']])
    expect(cyclesIn(sources, false)).toEqual([['b.ts', 'c.ts']])
  })
})

describe('a plugin', () => {
  /** Each name that a file imports or passes on, as `path#name`. Anything but a list of names is `*`. */
  function namesIn(file, source) {
    return parseAst(source, { lang: 'ts' }).body.flatMap(({ source: from, specifiers = [{}] }) =>
      (from ? specifiers : []).map(({ type, imported, local }) => {
        const name = type === 'ExportSpecifier' ? local.name : (imported?.name ?? '*')
        return `${posix.join(dirname(file), from.value)}#${name}`
      }),
    )
  }

  const exported = namesIn('index.ts', read('index.ts'))
  const privateNames = (file, source = read(file)) =>
    namesIn(file, source).filter(
      (name) => pluginOf(name) && pluginOf(name) !== pluginOf(file) && !exported.includes(name),
    )

  test('takes from another only what kata2d exports', () => {
    const prying = files.filter((file) => pluginOf(file) && privateNames(file).length)
    expect([...new Set(prying.map(pluginOf))]).toEqual(['tile-physics'])
  })

  test.each([
    `import { Colliders as physics } from '../physics/colliders.js'`,
    `import type { Area } from '../physics/geometry/piece.js'`,
    `import * as all from '../physics/physics.js'`,
  ])('would be caught at %s', (source) => {
    expect(privateNames('systems/widgets/a.ts', source)).toHaveLength(1)
  })
})

test('no lock file holds a registry address', () => {
  const addresses = (text) => text.match(/"resolved": *"\w+:\/\/[^"]*"/g) ?? []
  const locks = files.filter((file) => file.endsWith('package-lock.json'))
  expect(locks).toContain('package-lock.json')
  expect(locks.flatMap((file) => addresses(read(file)))).toEqual([])
  expect(addresses('"resolved": "https://registry.example/a.tgz"')).toHaveLength(1)
})

test('the linter rejects what would not replay in simulation code, and allows it in hosts', () => {
  const banned = [
    ['Math.sin(1)', 'exact-maths'],
    ['Math.random()', 'exact-maths'],
    ["Math['pow'](2, 3)", 'exact-maths'],
    ['(({ cos }) => cos)(Math)', 'exact-maths'],
    ['(x: number) => x ** 2', 'exact-maths'],
    ['(x: number) => (x **= 2)', 'exact-maths'],
    ['Date.now()', 'no-restricted-globals'],
    ['setTimeout(() => {})', 'no-restricted-globals'],
    ['async () => {}', 'synchronous'],
    ['Promise.resolve()', 'synchronous'],
  ]
  const lines = [...banned.map(([code]) => code), 'Math.sqrt(Math.PI)'].map(
    (code, index) => `export const v${index} = ${code}\n`,
  )
  const simulation = ['systems/a.ts', 'components/a.ts', 'src/world/a.ts', 'demo/a/game.ts']
  const hosts = ['src/browser/a.ts', 'src/testing/a.ts', 'demo/a/main.ts']

  const folder = mkdtempSync(join(tmpdir(), 'kata2d-lint-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const file of ['.oxlintrc.json', 'tools/lint-rules.js', 'package.json'])
    cpSync(join(root, file), join(folder, file))
  for (const file of [...simulation, ...hosts]) {
    mkdirSync(dirname(join(folder, file)), { recursive: true })
    writeFileSync(join(folder, file), lines.join(''))
  }
  const oxlint = join(root, 'node_modules/oxlint/bin/oxlint')
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format', 'json'], {
    cwd: folder,
    encoding: 'utf8',
  })
  const found = JSON.parse(stdout).diagnostics.map(
    ({ filename, labels, code }) => `${filename}:${labels[0].span.line} ${/\((.*)\)/.exec(code)[1]}`,
  )
  const expected = simulation.flatMap((file) =>
    banned.map(([, rule], index) => `${file}:${index + 1} ${rule}`),
  )
  expect(found.toSorted()).toEqual(expected.toSorted())
})
