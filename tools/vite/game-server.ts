// Runs a game's server beside vite's, at the same origin. It starts with vite, and after an edit, when it is next asked for.
import { fork, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import type { HttpServer, Plugin, ProxyOptions } from 'vite'
import { SERVER_PATH } from '../../systems/net/protocol.js'
import { ownPackage } from '../cli/own-package.js'

/** What the server may have read. */
const GAME_FILE = /\.([cm]?[jt]sx?|json|tm[jx]|ts[jx]|ldtkl?|world)$/

export function gameServer(files: readonly string[]): Plugin {
  let root = '.'
  let child: ChildProcess | undefined
  let started: Promise<string> | undefined
  let stopped: Promise<unknown> | undefined

  const start = async () => {
    await stopped
    const options = { port: 0, data: join(root, '.kata2d/dev'), limits: { drainSeconds: 0 } }
    const own = (child = fork(
      join(ownPackage().root, 'tools/server/boot.js'),
      ['serve', JSON.stringify(options), ...files],
      { cwd: root, execArgv: [] },
    ))
    return new Promise<string>((resolve, reject) => {
      own.once('message', ({ url }: { url: string }) => resolve(url))
      own.once('exit', () => {
        if (child === own) child = started = undefined
        reject(new Error(`The game's server has stopped.`))
      })
    })
  }
  const stop = () => {
    if (child) stopped = once(child, 'exit')
    child?.kill()
    child = started = undefined
  }

  /** The first start makes a database, which can take longer than a player's page will wait. */
  const follow = (httpServer: HttpServer | null) => {
    // One that fails has printed why.
    httpServer?.once('listening', () => void (started ??= start()).catch(() => {}))
    httpServer?.once('close', stop)
  }

  const proxyTo = (): Record<string, ProxyOptions> => {
    let settings: ProxyOptions
    const proxy: ProxyOptions = {
      target: 'http://127.0.0.1:1',
      ws: true,
      configure: (_, options) => void (settings = options),
      async bypass() {
        try {
          settings.target = await (started ??= start())
          return undefined
        } catch {
          // It has printed why.
          return false
        }
      },
    }
    return { [`${SERVER_PATH}/`]: proxy }
  }

  return {
    name: 'kata2d:game-server',
    apply: (_, { command }) => command === 'serve',
    config: () => ({
      server: { proxy: proxyTo(), watch: { ignored: ['**/.kata2d/**'] } },
      preview: { proxy: proxyTo() },
    }),
    configResolved: (config) => void (root = config.root),
    configureServer({ watcher, httpServer }) {
      watcher.on('change', (file) => GAME_FILE.test(file) && stop())
      follow(httpServer)
    },
    configurePreviewServer: ({ httpServer }) => follow(httpServer),
  }
}
