// Serves the repository to the browser tests.
import { dirname, resolve } from 'node:path'
import { build, createServer } from 'vite'
import { keepPackageUrls } from '../../tools/library-build.ts'
import { alias } from '../../vite.config.js'
import { chromiumPath } from './chromium.js'
import { firefoxPath } from './firefox.js'
import { webkitPath } from './webkit.js'

const DEPENDENCIES = [
  '@dimforge/rapier2d-deterministic/rapier_wasm2d_bg.js',
  '@esotericsoftware/spine-core',
  'bidi-js',
  'bitecs',
  'hammerjs',
  '@rgrove/parse-xml',
  'fflate',
  'fzstd',
  'image-meta',
  'libtess',
  'svgpath/lib/path_parse.js',
]

/** A feature's page code goes by the feature's name, so that a test can tell when it is fetched. */
const chunkFileNames = ({ facadeModuleId }) =>
  `src/browser/${/([\w-]+)\/page\/install/.exec(facadeModuleId)?.[1] ?? '[name]'}-[hash].js`

/** Serves the engine's entries bundled, at their own addresses. From source, each page would fetch 400 modules. */
async function bundledEngine() {
  const entries = [
    'index.ts',
    'src/extend/index.ts',
    'src/browser/index.ts',
    'systems/net/index.ts',
    'systems/rigid/index.ts',
    'systems/spine/index.ts',
    'tools/devtools/index.ts',
  ]
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    resolve: { alias },
    plugins: [keepPackageUrls],
    build: {
      write: false,
      minify: false,
      lib: { entry: Object.fromEntries(entries.map((entry) => [entry, entry])), formats: ['es'] },
      rolldownOptions: {
        external: DEPENDENCIES,
        output: { entryFileNames: '[name]', chunkFileNames },
      },
    },
  })
  const chunks = new Map(output.map(({ fileName, code }) => [resolve(fileName), code]))
  return {
    name: 'bundled-engine',
    enforce: 'pre',
    resolveId: (id, importer = '') =>
      [resolve(dirname(importer), id), resolve(`.${id}`)].find((path) => chunks.has(path)),
    load: (id) => chunks.get(id),
  }
}

/** Vite would send a map with every module, four times its size, and make one at each request where there is none. */
const noSourceMaps = {
  name: 'no-source-maps',
  enforce: 'post',
  transform: (code) => ({ code, map: { mappings: '' } }),
}

export default async function setup({ provide }) {
  if (!chromiumPath) {
    const message = 'No Chromium is on PATH, and CHROME_PATH is not set.'
    if (process.env.KATA2D_REQUIRE_BROWSER) throw new Error(message)
    console.warn(`\n${message} The browser tests are skipped.\n`)
    return undefined
  }
  for (const [path, message] of [
    [firefoxPath, 'No Firefox is on PATH, and FIREFOX_PATH is not set.'],
    [webkitPath, 'WebKit needs Xvfb, and WebKitWebDriver on PATH or in WEBKIT_DRIVER_PATH.'],
  ]) {
    if (path) continue
    if (process.env.KATA2D_REQUIRE_BROWSER) throw new Error(message)
    console.warn(`\n${message} Its tests are skipped.\n`)
  }
  const server = await createServer({
    configFile: false,
    appType: 'mpa',
    logLevel: 'warn',
    resolve: { alias },
    plugins: [await bundledEngine(), noSourceMaps],
    server: { host: '127.0.0.1', port: 0, hmr: false, watch: null },
    // Finding a dependency late would reload the page in the middle of a test.
    optimizeDeps: { noDiscovery: true, include: DEPENDENCIES },
  })
  await server.listen()
  provide('origin', new URL(server.resolvedUrls.local[0]).origin)
  return () => server.close()
}
