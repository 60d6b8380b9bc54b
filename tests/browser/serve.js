// Serves the repository to the browser tests, from source.
import { createServer } from 'vite'
import { alias } from '../../vite.config.js'
import { chromiumPath } from './chromium.js'
import { firefoxPath } from './firefox.js'

export default async function setup({ provide }) {
  if (!chromiumPath) {
    const message = 'No Chromium is on PATH, and CHROME_PATH is not set.'
    if (process.env.KATA2D_REQUIRE_BROWSER) throw new Error(message)
    console.warn(`\n${message} The browser tests are skipped.\n`)
    return undefined
  }
  if (!firefoxPath) {
    const message = 'No Firefox is on PATH, and FIREFOX_PATH is not set.'
    if (process.env.KATA2D_REQUIRE_BROWSER) throw new Error(message)
    console.warn(`\n${message} Its tests are skipped.\n`)
  }
  const server = await createServer({
    configFile: false,
    appType: 'mpa',
    logLevel: 'warn',
    resolve: { alias },
    server: { host: '127.0.0.1', port: 0, hmr: false, watch: null },
    // Finding a dependency late would reload the page in the middle of a test.
    optimizeDeps: {
      noDiscovery: true,
      include: ['bitecs', 'hammerjs', '@rgrove/parse-xml', 'fflate', 'fzstd'],
    },
  })
  await server.listen()
  provide('origin', new URL(server.resolvedUrls.local[0]).origin)
  return () => server.close()
}
