import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { checkOptions, fail } from '../errors.js'
import type { Loaded } from './loaded.js'
import { DEFAULT_LIMITS, type GameServer, type ServeOptions } from './options.js'

const PEERS =
  '@colyseus/core@0.17 @colyseus/ws-transport@0.17 @colyseus/schema@4 @colyseus/sdk@0.17 express @electric-sql/pglite'
const SHARING_PEERS = '@colyseus/redis-presence@0.17 @colyseus/redis-driver@0.17 pg'

/**
 * Runs the server of the games that some files export. It loads them through the vite config of the current folder, as
 * tests do. A process can run only one, once.
 */
export async function serve(files: readonly string[], options: ServeOptions = {}): Promise<GameServer> {
  if (!Array.isArray(files) || !files.length) fail(`serve() takes a list of files, such as ['src/game.ts'].`)
  const root = dirname(createRequire(import.meta.url).resolve('kata2d/package.json'))
  const { load } = await import(/* @vite-ignore */ pathToFileURL(join(root, 'tools/server/load.js')).href)
  const { entry, loaded } = await load(files)
  return entry.serveLoaded(loaded, options)
}

/** It must be the copy of kata2d that the games themselves have imported. @internal */
export async function serveLoaded(loaded: Loaded, options: ServeOptions): Promise<GameServer> {
  checkOptions('serve()', options, 'port host site data databaseUrl redisUrl publicAddress proxies limits')
  checkOptions(`The server's limits`, options.limits ?? {}, Object.keys(DEFAULT_LIMITS).join(' '))
  for (const [name, value] of Object.entries({
    port: options.port ?? 0,
    proxies: options.proxies ?? 0,
    ...options.limits,
  }))
    if (!(typeof value === 'number' && value >= 0))
      fail(`The server's ${name} is a number from 0 up, not ${value}.`)
  try {
    const { start } = await import('./start.js')
    return await start(loaded, options)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw error
    const peers = options.redisUrl || options.databaseUrl ? `${PEERS} ${SHARING_PEERS}` : PEERS
    throw new Error(`The server needs packages that are not installed. Run:\n\n  npm install ${peers}\n`, {
      cause: error,
    })
  }
}
