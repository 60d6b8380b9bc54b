// `npm run test:install`: real installs, outside the checkout. They need the registry, Chromium and a few minutes, so
// `npm test` links the dependencies instead. The git URL gives the last commit, and not the working tree.
import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import manifest from '../package.json' with { type: 'json' }
import { launchChromium } from './browser/chromium.js'
import { PEERS, useInNode, useInPages, writeUses } from './support/entries.js'
import { pack, writeExample } from './support/example.js'
import { run } from './support/tools.js'

const pinned = (names) => names.map((name) => `${name}@${manifest.devDependencies[name]}`)

const scratch = await mkdtemp(join(tmpdir(), 'kata2d-install-'))
const npm = (cwd, ...args) => run(cwd, 'npm', '--prefer-offline', '--no-audit', ...args)
const browser = await launchChromium()

/** One project gains the peers in steps. */
async function installed(name, source) {
  const project = join(scratch, name)
  const missing = () => PEERS.filter((peer) => !existsSync(join(project, 'node_modules', peer)))
  await mkdir(project)
  await writeFile(join(project, 'package.json'), '{ "type": "module" }')
  await writeUses(project)

  console.log(`From a ${name}, with no peers:`)
  await npm(project, 'install', source)
  assert.deepEqual(missing(), PEERS)
  await useInNode(project, PEERS)

  console.log('With vite alone:')
  await npm(project, 'install', ...pinned(['vite']))
  await useInNode(project, missing())
  await useInPages(project, missing(), browser)

  console.log('With every peer:')
  await npm(project, 'install', ...pinned([...PEERS, 'vitest']))
  await useInNode(project, [])
  await useInPages(project, [], browser)

  await rm(join(project, 'public'), { recursive: true })
  await rm(join(project, 'vite.config.js'))
  await writeExample(project)
  assert.match(await npm(project, 'exec', 'vitest', 'run'), /Tests +1 passed/)
  await npm(project, 'exec', 'vite', 'build')
  assert.deepEqual(await readdir(join(project, 'dist')), ['assets', 'hero.png', 'index.html'])
  console.log(`The README's example passes its test and builds.`)
}

async function created(tarball, template) {
  await npm(
    scratch,
    'exec',
    '--yes',
    `--package=${tarball}`,
    '--',
    'kata2d',
    'create',
    template,
    '--template',
    template,
  )
  const project = join(scratch, template)
  await npm(project, 'install')
  assert.match(await npm(project, 'test'), /Test Files +1 passed/)
  await npm(project, 'run', 'build')
  if (template !== 'online') {
    await npm(project, 'run', 'build:single')
    assert.deepEqual(await readdir(join(project, 'dist-single')), ['index.html'])
  }
  console.log(`The starter ${template} installs, passes its tests and builds.`)
}

try {
  const tarball = await pack(scratch)
  const commit = (await run('.', 'git', 'rev-parse', 'HEAD')).trim()
  await installed('tarball', tarball)
  await installed('git URL', `git+${pathToFileURL('.')}#${commit}`)
  for (const template of await readdir('tools/cli/starters')) await created(tarball, template)
} finally {
  await browser.close()
  await rm(scratch, { recursive: true })
}
