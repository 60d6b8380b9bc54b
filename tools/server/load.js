// Loads a project's game files into Node through its own vite config, as its tests are loaded. This folder is plain
// JavaScript, because it is what lets Node run the rest.
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

const BOOT = fileURLToPath(new URL('boot.js', import.meta.url))

/** Bundling dependencies would replace those that a `vite dev` in this folder is serving. Merged options could only add to the list. */
function bundleNothing(config) {
  config.optimizeDeps = { noDiscovery: true, include: [] }
}

/** Gives the files' modules, and the copy of `kata2d/server` that goes with the kata2d which they import. */
export async function load(files) {
  const paths = files.map((file) => resolve(file))
  const missing = paths.find((path) => !existsSync(path))
  if (missing) throw new Error(`There is no file at ${missing}.`)
  const { createServer } = await import('vite').catch((cause) => {
    throw new Error('The server loads the game through vite. Run: npm install vite', { cause })
  })
  const vite = await createServer({
    appType: 'custom',
    // The kata2d plugin looks for this name.
    plugins: [{ name: 'kata2d:server', config: { order: 'post', handler: bundleNothing } }],
    logLevel: 'warn',
    server: { middlewareMode: true, hmr: false, ws: false, watch: null },
    // A linked copy would otherwise be transformed, which makes it slower.
    ssr: { external: ['kata2d'] },
  })
  const modules = []
  for (const path of paths) modules.push(await vite.ssrLoadModule(path))
  const { entry } = await vite.ssrLoadModule(fileURLToPath(new URL('entry.js', import.meta.url)))
  return {
    entry,
    loaded: { modules, assets: vite.config.publicDir || 'public', worker: [BOOT, 'work', ...paths] },
  }
}
