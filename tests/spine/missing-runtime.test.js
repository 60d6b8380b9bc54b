import { join } from 'node:path'
import { kata2d } from 'kata2d/vite'
import { build, createServer } from 'vite'
import { expect, onTestFinished, test } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { folderOf } from '../support/files.js'

const PEER = '@esotericsoftware/spine-core'
const REMEDY = `Run: npm install ${PEER}@${/\d+\.\d+/.exec(manifest.peerDependencies[PEER])[0]}`

/** A game, and a stand-in for kata2d that has the real one's peers. `at` is where the runtime is installed, if anywhere. */
function projectOf(at) {
  const { peerDependencies, peerDependenciesMeta } = manifest
  const own = { name: 'kata2d', type: 'module', exports: { './spine': './spine.js' } }
  const root = folderOf({
    'main.js': `export { Skeleton } from 'kata2d/spine'`,
    'node_modules/kata2d/package.json': JSON.stringify({ ...own, peerDependencies, peerDependenciesMeta }),
    'node_modules/kata2d/spine.js': `export { Skeleton } from '${PEER}'`,
    ...(at && {
      [`${at}/${PEER}/package.json`]: JSON.stringify({ name: PEER, type: 'module', main: 'index.js' }),
      [`${at}/${PEER}/index.js`]: 'export const Skeleton = 1',
    }),
  })
  return { root, configFile: false, logLevel: 'silent', plugins: kata2d({ inspector: false }) }
}

const built = (project) =>
  build({ ...project, build: { write: false, rolldownOptions: { input: join(project.root, 'main.js') } } })

async function served(project) {
  const server = await createServer({
    ...project,
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, watch: null, ws: false },
  })
  onTestFinished(() => server.close())
  return server.transformRequest('/main.js')
}

test.each([
  ['a build', built],
  ['vite dev', served],
])(`%s says what to install, only if Spine's runtime is missing`, async (_, run) => {
  await expect(run(projectOf())).rejects.toThrow(REMEDY)
  await run(projectOf('node_modules'))
  await run(projectOf('node_modules/kata2d/node_modules'))
})
