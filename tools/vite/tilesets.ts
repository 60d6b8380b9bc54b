import { open } from 'node:fs/promises'
import { join } from 'node:path'
import type { Plugin } from 'vite'
import { decodeText } from '../../src/assets/source.js'

/** A Tiled tileset has the extension of TypeScript with JSX, so `vite dev` would compile it when a game fetches it. */
export function tilesets(): Plugin {
  return {
    name: 'kata2d-tilesets',
    apply: 'serve',
    configureServer({ config, middlewares }) {
      middlewares.use(async (request, _, next) => {
        // An import of its URL has a query, and is code.
        const [, path] = /^([^?]*\.tsx)(\?t=\d+)?$/.exec(request.url!) ?? []
        // Vite serves a document as it is, by its own rules of what may be served.
        if (path && (await isTileset(config.root, path.slice(config.base.length - 1)).catch(() => false)))
          request.headers['sec-fetch-dest'] = 'document'
        next()
      })
    },
  }
}

async function isTileset(root: string, path: string): Promise<boolean> {
  const [, outside] = /^\/@fs(?:\/(?=\w:))?(.*)/.exec(decodeURI(path)) ?? []
  const file = await open(outside ?? join(root, decodeURI(path)))
  const { buffer } = await file.read(Buffer.alloc(256)).finally(() => file.close())
  return /^\s*<(\?xml|tileset|!)/.test(decodeText(buffer))
}
