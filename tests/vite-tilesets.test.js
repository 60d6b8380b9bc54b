import { kata2d } from 'kata2d/vite'
import { createServer } from 'vite'
import { expect, onTestFinished, test } from 'vitest'
import { folderOf } from './support/files.js'
import { tileset } from './support/tiled.js'

test.each(['/', '/game/'])(
  'under the base %s, vite dev serves an imported tileset as it is',
  async (base) => {
    const xml = `<?xml version="1.0"?>\n${tileset()}`
    const root = folderOf({ 'my tiles.tsx': xml, 'page.tsx': 'export const size: number = 1' })
    const server = await createServer({
      root,
      base,
      configFile: false,
      logLevel: 'silent',
      plugins: kata2d({ inspector: false }),
      server: { host: '127.0.0.1', port: 0, watch: null, ws: false },
    })
    onTestFinished(() => server.close())
    await server.listen()
    const get = async (path) => (await fetch(new URL(path, server.resolvedUrls.local[0]))).text()
    const [, url] = /export default "(.*)"/.exec(await get('my tiles.tsx?url'))
    expect(await get(url)).toBe(xml)
    expect(await get('page.tsx')).toContain('const size = 1')
  },
)
