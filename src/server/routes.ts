// The server's HTTP side.
import express, {
  type Application,
  type ErrorRequestHandler,
  type Request,
  type RequestHandler,
} from 'express'
import { SERVER_PATH } from '../../systems/net/protocol.js'
import { MAX_RUN_LENGTH } from '../../systems/net/scores/protocol.js'
import type { Boards } from './boards.js'
import type { Database } from './database.js'
import type { Venue } from './match-room.js'
import type { Matchmaking } from './matchmaking.js'
import type { ServeOptions } from './options.js'
import { Refusal } from './refusal.js'

interface Parts {
  readonly venue: Venue
  readonly matchmaking: Matchmaking
  readonly boards: ReadonlyMap<string, Boards>
  readonly database: Database
}

export function addRoutes(
  app: Application,
  { venue, matchmaking, boards, database }: Parts,
  { site, proxies = 0 }: ServeOptions,
): void {
  const api = express.Router()
  const small = express.json({ limit: '16kb' })
  const boardOf = ({ params }: Request) => {
    const board = boards.get(params.board as string)
    if (!board) throw new Refusal(404, 'This server has no such leaderboard.')
    return board
  }
  api.get('/health', async (_, response) => {
    const { draining, rooms, ticks, lostTicks } = venue
    const stores = await database.query('select 1').then(Boolean, () => false)
    const status = draining ? 'draining' : stores ? 'ok' : 'no database'
    response.status(status === 'ok' ? 200 : 503).json({ status, rooms: rooms.size, ticks, lostTicks })
  })
  api.use(limitRate(venue.limits.requestsPerMinute))
  api.post('/join', small, async (request, response) =>
    response.json(await matchmaking.join(request.body ?? {}, addressOf(request))),
  )
  api.get('/matches/:id', async ({ params }, response) =>
    response.type('json').send(await venue.logs.recording(params.id)),
  )
  api.get('/boards/:board', async (request, response) =>
    response.json(await boardOf(request).entries(request.query.day)),
  )
  api.post('/boards/:board/tickets', small, async (request, response) =>
    response.json(await boardOf(request).issue(request.body)),
  )
  // A recording is text inside JSON, so its quotes take twice the room.
  api.post('/boards/:board/runs', express.json({ limit: MAX_RUN_LENGTH * 2 }), async (request, response) =>
    response.json(await boardOf(request).submit(request.body)),
  )
  api.get('/boards/:board/runs/:id', async (request, response) =>
    response.type('json').send(await boardOf(request).recording(request.params.id)),
  )
  api.use(answerError)

  app.disable('x-powered-by').set('trust proxy', proxies)
  app.use(
    SERVER_PATH,
    (_, response, next) => (
      response.set({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' }),
      next()
    ),
    api,
  )
  if (site) app.use(express.static(site))
}

/** One home is given a whole block of IPv6 addresses, so the block counts as one. */
function addressOf({ ip = '' }: Request): string {
  if (!ip.includes(':') || ip.includes('.')) return ip
  const [head, tail] = ip.split('::').map((part) => (part ? part.split(':') : []))
  return [...head, ...Array(tail ? Math.max(8 - head.length - tail.length, 0) : 0).fill('0'), ...(tail ?? [])]
    .slice(0, 4)
    .join(':')
}

function limitRate(perMinute: number): RequestHandler {
  const counts = new Map<string, number>()
  setInterval(() => counts.clear(), 60_000).unref()
  return (request, _, next) => {
    const address = addressOf(request)
    const count = (counts.get(address) ?? 0) + 1
    counts.set(address, count)
    next(
      count > perMinute
        ? new Refusal(429, 'Too many requests have come from your address. Wait a minute.')
        : undefined,
    )
  }
}

/** What the server did not expect goes to its log, and not to the player. */
const answerError: ErrorRequestHandler = (error, request, response, _next) => {
  if (error instanceof Refusal)
    return void response.status(error.status).json({ reason: error.message, ...error.more })
  if (error.status >= 400 && error.status < 500)
    return void response
      .status(error.status)
      .json({ reason: error.status === 413 ? 'The request is too large.' : 'The request cannot be read.' })
  console.error('A request has failed:', request.method, request.route?.path, error)
  response.status(500).json({ reason: 'The server has failed.' })
}
