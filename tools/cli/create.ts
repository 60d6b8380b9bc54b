import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { fail } from '../../src/errors.js'
import { ownPackage, tarballOf } from './own-package.js'
import { DEFAULT_STARTER, STARTERS } from './starters.js'

/** They come at the versions that kata2d itself is tested with. */
const TOOLS = ['@napi-rs/canvas', '@types/node', 'typescript', 'vite', 'vitest']

const SCRIPTS = {
  dev: 'vite',
  test: 'vitest run',
  build: 'tsc && vite build',
  'build:single': 'tsc && vite build --mode single --outDir dist-single',
  preview: 'vite preview',
}

/** npm leaves a .gitignore out of a package, so the template cannot hold one. */
const IGNORED = ['node_modules/', 'dist/', 'dist-single/', '*.actual.png', '*.diff.png']

/** Where `my-game` becomes the project's name. */
const NAMED = ['README.md', 'index.html', 'src/game.ts']

/** One that npm accepts, and that is safe in HTML and in a string. */
function nameFor(folder: string): string {
  const words = basename(resolve(folder)).normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()
  return words.match(/[a-z\d]+/g)?.join('-') ?? 'my-game'
}

/** Writes a new project. It carries this copy of kata2d as a tarball, so it needs no registry to have one. */
export function create(folder: string, template = DEFAULT_STARTER): void {
  if (!Object.hasOwn(STARTERS, template))
    fail(`There is no template '${template}'. Choose one of: ${Object.keys(STARTERS).join(', ')}.`)
  const found = statSync(folder, { throwIfNoEntry: false })
  if (found && !found.isDirectory()) fail(`${folder} is a file. Name a folder that is new or empty.`)
  if (found && readdirSync(folder).length) fail(`${folder} is not empty. Name a folder that is new or empty.`)

  const { art, dependencies = [], scripts, ignored = [] } = STARTERS[template]
  const own = ownPackage()
  const name = nameFor(folder)
  const tarball = `vendor/kata2d-${own.manifest.version}.tgz`
  const pinned = (names: readonly string[]) =>
    Object.fromEntries(names.map((each) => [each, own.manifest.devDependencies[each]]))
  const manifest = {
    name,
    private: true,
    type: 'module',
    scripts: { ...SCRIPTS, ...scripts },
    dependencies: { kata2d: `file:${tarball}`, ...pinned(dependencies) },
    devDependencies: pinned(TOOLS.filter((tool) => !dependencies.includes(tool))),
  }
  const written = {
    'package.json': `${JSON.stringify(manifest, null, 2)}\n`,
    '.gitignore': `${[...IGNORED, ...ignored].join('\n')}\n`,
    [tarball]: tarballOf(own),
  }

  const common = join(own.root, 'tools/cli/template')
  const isWanted = (path: string) => dirname(path) !== join(common, 'public') || art.includes(basename(path))
  cpSync(common, folder, { recursive: true, filter: isWanted })
  cpSync(join(own.root, 'tools/cli/starters', template), folder, { recursive: true })
  for (const file of NAMED.map((each) => join(folder, each)))
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll('my-game', name))
  for (const [file, content] of Object.entries<string | Buffer>(written)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true })
    writeFileSync(join(folder, file), content)
  }
}
