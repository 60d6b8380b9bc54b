// Times replays of the demo games, and a snapshot, in Node. The games are TypeScript, so they are built first.
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'vite'

const outDir = join(import.meta.dirname, '../node_modules/.cache/replay')
const source = (path) => join(import.meta.dirname, '..', path)

await mkdir(outDir, { recursive: true })
await build({
  configFile: false,
  logLevel: 'error',
  resolve: { alias: { 'kata2d/testing': source('src/testing/index.ts'), kata2d: source('index.ts') } },
  plugins: [
    {
      name: 'keep-asset-urls',
      enforce: 'pre',
      transform: (code, id) => code.replaceAll('import.meta.url', JSON.stringify(pathToFileURL(id))),
    },
  ],
  build: {
    ssr: source('bench/replay-games.js'),
    ssrEmitAssets: true,
    outDir,
    rolldownOptions: { output: { entryFileNames: 'games.mjs' } },
  },
})
await import(pathToFileURL(join(outDir, 'games.mjs')))
