// `npm run test:install`: real installs, outside the checkout. They need the registry and a few minutes, so
// `npm test` links the dependencies instead. The git URL gives the last commit, and not the working tree.
import assert from 'node:assert/strict'
import { mkdir, mkdtemp, readdir, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import manifest from '../package.json' with { type: 'json' }
import { pack, writeExample } from './support/example.js'
import { run } from './support/tools.js'

const TOOLS = ['vite', 'vitest', '@napi-rs/canvas'].map((name) => `${name}@${manifest.devDependencies[name]}`)

const scratch = await mkdtemp(join(tmpdir(), 'kata2d-install-'))
const npm = (cwd, ...args) => run(cwd, 'npm', '--prefer-offline', '--no-audit', ...args)

async function example(name, source) {
  const project = join(scratch, name)
  await mkdir(project)
  await writeExample(project)
  await npm(project, 'install', source, ...TOOLS)
  assert.match(await npm(project, 'exec', 'vitest', 'run'), /Tests +1 passed/)
  await npm(project, 'exec', 'vite', 'build')
  assert.deepEqual(await readdir(join(project, 'dist')), ['assets', 'hero.png', 'index.html'])
  console.log(`From a ${name}, the example passes its test and builds.`)
}

async function created(tarball) {
  await npm(scratch, 'exec', '--yes', `--package=${tarball}`, 'kata2d', 'create', 'my-game')
  const project = join(scratch, 'my-game')
  await npm(project, 'install')
  assert.match(await npm(project, 'test'), /Tests +3 passed/)
  await npm(project, 'run', 'build')
  await npm(project, 'run', 'build:single')
  assert.deepEqual(await readdir(join(project, 'dist-single')), ['index.html'])
  console.log('A created project installs, passes its tests and builds both ways.')
}

try {
  const tarball = await pack(scratch)
  const commit = (await run('.', 'git', 'rev-parse', 'HEAD')).trim()
  await example('tarball', tarball)
  await example('git URL', `git+${pathToFileURL('.')}#${commit}`)
  await created(tarball)
} finally {
  await rm(scratch, { recursive: true })
}
