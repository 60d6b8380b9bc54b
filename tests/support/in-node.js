// Runs a script that imports kata2d and the demo games. They are TypeScript, so they are built first.
import { mkdir } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'vite'

const source = (path) => join(import.meta.dirname, '../..', path)

/** `script` is a path from the project's root. The games' files land in the built script's own folder. */
export async function runInNode(script) {
  const outDir = source(`node_modules/.cache/${basename(script, '.js')}`)
  await mkdir(outDir, { recursive: true })
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: {
      alias: {
        'kata2d/testing': source('src/testing/index.ts'),
        'kata2d/extend': source('src/extend/index.ts'),
        'kata2d/spine': source('systems/spine/index.ts'),
        'kata2d/rigid': source('systems/rigid/index.ts'),
        'kata2d/net': source('systems/net/index.ts'),
        kata2d: source('index.ts'),
      },
    },
    plugins: [
      {
        name: 'keep-asset-urls',
        enforce: 'pre',
        transform: (code, id) => code.replaceAll('import.meta.url', JSON.stringify(pathToFileURL(id))),
      },
    ],
    build: {
      ssr: source(script),
      ssrEmitAssets: true,
      outDir,
      rolldownOptions: { output: { entryFileNames: 'script.mjs' } },
    },
  })
  await import(pathToFileURL(join(outDir, 'script.mjs')))
}
