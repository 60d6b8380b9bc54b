// Runs every entry of `exports` in a project that has really installed the package.
import assert from 'node:assert/strict'
import { cp, mkdir, readdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { preview } from 'vite'
import manifest from '../../package.json' with { type: 'json' }
import { run } from './tools.js'

export const PEERS = Object.keys(manifest.peerDependencies)

const ENTRIES = Object.keys(manifest.exports).filter((key) => manifest.exports[key].types)
const NODE_ONLY = ['./testing', './server', './vite']

export async function writeUses(project) {
  await cp('tests/fixtures/entries', project, { recursive: true })
  await mkdir(join(project, 'public'), { recursive: true })
  await writeFile(join(project, 'public/note.txt'), 'hello')
  for (const file of await readdir('demo/gallery/art'))
    if (file.startsWith('fox.')) await cp(join('demo/gallery/art', file), join(project, 'public', file))
}

/** A use may fail only with a line that names a peer which is missing, and says so. */
async function judge(title, use, missing) {
  const said = await use.then(
    () => undefined,
    ({ message }) => message,
  )
  if (said === undefined) return console.log(`  ${title}: works`)
  const advice = said
    .split('\n')
    .find(
      (line) =>
        /\binstall|Cannot find package/i.test(line) &&
        missing.some((peer) => new RegExp(`[\\s'"]${peer}[\\s'"@.]`).test(`${line} `)),
    )
  assert.ok(advice, `${title} failed, and did not say what to install:\n${said}`)
  console.log(`  ${title}: ${advice.trim().slice(0, 220)}`)
}

export async function useInNode(project, missing) {
  for (const key of ENTRIES) await judge(`${key} in Node`, run(project, 'node', 'in-node.js', key), missing)
}

async function useInPage(project, key, browser) {
  await writeFile(
    join(project, 'index.html'),
    `<!doctype html><link rel="icon" href="data:,"><script type="module">
      import * as entry from 'kata2d${key.slice(1)}'
      import { use } from './in-page.js'
      use('${key}', entry)
    </script>`,
  )
  await writeFile(
    join(project, 'vite.config.js'),
    `import { kata2d } from 'kata2d/vite'\nexport default { plugins: [kata2d()] }`,
  )
  await run(project, 'node', 'node_modules/vite/bin/vite.js', 'build')
  const server = await preview({
    root: project,
    configFile: false,
    appType: 'mpa',
    preview: { host: '127.0.0.1', port: 0 },
  })
  const page = await browser.newPage({ viewport: { width: 200, height: 200 } })
  try {
    await new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error('The page said nothing.')), 60_000).unref()
      page.on('pageerror', reject)
      page.on('console', (message) => {
        const text = message.text()
        if (text === 'It works.') resolve()
        // Chromium has warnings of its own, and logs each request that fails.
        else if (/error|warning/.test(message.type()) && !/GL Driver|^Failed to load resource/.test(text))
          reject(new Error(text))
      })
      page.goto(server.resolvedUrls.local[0]).catch(reject)
    })
  } finally {
    await page.close()
    await server.close()
  }
}

/** The project needs vite. */
export async function useInPages(project, missing, browser) {
  for (const key of ENTRIES.filter((each) => !NODE_ONLY.includes(each)))
    await judge(`${key} in a page`, useInPage(project, key, browser), missing)
}
