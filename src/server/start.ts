// Puts the server's parts together. Everything that it imports from Colyseus is an optional peer.
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { setTimeout as wait } from 'node:timers/promises'
import { matchMaker, Server, type ServerOptions } from '@colyseus/core'
import { WebSocketTransport } from '@colyseus/ws-transport'
import { matchesOf } from '../../systems/net/rules.js'
import { boardsOf } from '../../systems/net/scores/rules.js'
import { fail } from '../errors.js'
import { loadMatch } from '../testing/match/match-assets.js'
import { Boards } from './boards.js'
import { openDatabase } from './database.js'
import type { Loaded } from './loaded.js'
import { MatchLogs } from './match-logs.js'
import { MatchRoom, type Hosted, type Venue } from './match-room.js'
import { Matchmaking } from './matchmaking.js'
import { DEFAULT_LIMITS, type GameServer, type ServeOptions } from './options.js'
import { Replayer } from './replayer.js'
import { addRoutes } from './routes.js'

/** In bytes. No message of a peer's is near it. */
const MAX_PAYLOAD = 1024

export async function start(loaded: Loaded, options: ServeOptions): Promise<GameServer> {
  const { port = 2567, host = '127.0.0.1' } = options
  const limits = { ...DEFAULT_LIMITS, ...options.limits }
  const matches = await matchesIn(loaded)
  const sharing = await sharingOf(options)
  const database = await openDatabase(options)
  const replayer = new Replayer(loaded, limits)
  const logs = new MatchLogs(database, replayer)
  const venue: Venue = { rooms: new Set(), limits, logs, draining: false, ticks: 0, lostTicks: 0 }
  const boards = byName(
    loaded.modules.flatMap((module) =>
      boardsOf(module.default.use).map(
        ({ rules }) => [rules.name, new Boards(module, rules, database, replayer)] as const,
      ),
    ),
  )

  // Rooms are reached only through the routes here, which check who asks. No request may bring a player's cookies.
  matchMaker.controller.exposedMethods = []
  Reflect.deleteProperty(matchMaker.controller.DEFAULT_CORS_HEADERS, 'Access-Control-Allow-Credentials')
  const http = createServer()
  const server = new Server({
    ...sharing,
    transport: new WebSocketTransport({ server: http, maxPayload: MAX_PAYLOAD }),
    // Whatever spreads requests over the processes spreads the rooms too.
    selectProcessIdToCreateRoom: async () => matchMaker.processId,
    gracefullyShutdown: false,
    greet: false,
    express: (app) =>
      addRoutes(app, { venue, matchmaking: new Matchmaking(matches, venue), boards, database }, options),
  })
  for (const [name, hosted] of matches) {
    server
      .define(
        name,
        class extends MatchRoom {
          protected readonly hosted = hosted
          protected readonly venue = venue
        },
      )
      .sortBy({ clients: -1 })
  }
  await new Promise((resolve, reject) => {
    http.once('error', (error: NodeJS.ErrnoException) =>
      reject(
        error.code === 'EADDRINUSE' ? new Error(`Port ${port} is in use. Give another with --port.`) : error,
      ),
    )
    server.listen(port, host).then(resolve, reject)
  })

  let closing: Promise<void> | undefined
  const close = async () => {
    venue.draining = true
    const deadline = performance.now() + limits.drainSeconds * 1000
    while (venue.rooms.size && performance.now() < deadline) await wait(100)
    for (const room of venue.rooms) room.shut()
    await replayer.close()
    await logs.written()
    const closed = new Promise((resolve) => http.once('close', resolve))
    await server.gracefullyShutdown(false)
    // An answer that is on its way, such as a score's, gets out first.
    await Promise.race([closed, wait(2000, undefined, { ref: false })])
    http.closeAllConnections()
    await database.close()
  }
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(http.address() as AddressInfo).port}`,
    close: () => (closing ??= close()),
  }
}

async function matchesIn({ modules, assets }: Loaded): Promise<Map<string, Hosted>> {
  if (!modules.every((module) => module.default?.begin))
    fail('A file for the server must export a game as its default.')
  if (!modules.some(({ default: { use } }) => matchesOf(use).length || boardsOf(use).length))
    fail('The game has nothing to serve. List a match() or a leaderboard() in game({ use }).')
  const loads = modules.flatMap((module) =>
    matchesOf(module.default.use).map(
      async ({ rules }) =>
        [rules.name, { module, rules, dataOf: await loadMatch(module.default, rules, assets) }] as const,
    ),
  )
  return byName(await Promise.all(loads))
}

function byName<T>(entries: readonly (readonly [string, T])[]): Map<string, T> {
  const twin = entries.find(([name], index) => entries.findIndex(([other]) => other === name) < index)
  return twin ? fail(`Two of the games have a match or a leaderboard named '${twin[0]}'.`) : new Map(entries)
}

async function sharingOf({
  redisUrl,
  databaseUrl,
  publicAddress,
  port = 2567,
  host = '127.0.0.1',
}: ServeOptions): Promise<ServerOptions> {
  if (!redisUrl) return {}
  if (!databaseUrl) fail('Processes that share Redis must share a database too. Set DATABASE_URL.')
  if (!publicAddress && (!port || /^(0\.0\.0\.0|::)$/.test(host)))
    fail('With Redis, players must be able to reach each process. Set PUBLIC_ADDRESS.')
  const [{ RedisPresence }, { RedisDriver }] = await Promise.all([
    import('@colyseus/redis-presence'),
    import('@colyseus/redis-driver'),
  ])
  return {
    presence: new RedisPresence(redisUrl),
    driver: new RedisDriver(redisUrl),
    publicAddress: publicAddress ?? `${host}:${port}`,
  }
}
