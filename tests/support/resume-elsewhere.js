// Run by Node alone: resumes Moon Gems from the state on its input, and prints the hash after each of some ticks.
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { createServer } from 'vite'

const path = (file) => fileURLToPath(new URL(`../../${file}`, import.meta.url))
const server = await createServer({
  root: path(''),
  configFile: false,
  resolve: { alias: { kata2d: path('index.ts') } },
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
})
const { launch } = await server.ssrLoadModule('/src/testing/index.ts')
const { default: moonGems } = await server.ssrLoadModule('/demo/match3/game.ts')
const player = await launch(moonGems, { state: readFileSync(0, 'utf8') })
const hashes = []
while (hashes.length < Number(process.argv[2])) {
  await player.step()
  hashes.push(player.hash())
}
console.log(JSON.stringify(hashes))
await server.close()
