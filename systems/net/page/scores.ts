// Serves a game's leaderboards over HTTP, in a page or in Node.
import type { GameSettings } from '../../../src/world/feature.js'
import type { Host } from '../../../src/world/host.js'
import type { ServiceHost } from '../../../src/world/service.js'
import type { ScoresRequest } from '../scores/protocol.js'
import { boardsOf } from '../scores/rules.js'
import { baseOf, call, originOf, randomToken, Refusal } from './http.js'
import { Outbox, type FinishedRun } from './outbox.js'

const DEVICE_KEY = 'kata2d:device'
const UNREACHED = 'The server could not be reached.'

/** A score that could not be sent is tried again after each of these. */
const RETRY_SECONDS = [1, 3, 8, 20, 30]

const urlOf = (server: string | undefined, board: string) => `${baseOf(server)}/boards/${board}`

export function install(host: Host): ServiceHost<ScoresRequest, unknown> {
  const outboxes = new Map<string, Outbox>()
  for (const { rules } of boardsOf((host.settings as GameSettings).use))
    if (originOf(rules.server))
      outboxes.set(rules.name, new Outbox(host, `${urlOf(rules.server, rules.name)}/runs`))
  for (const outbox of outboxes.values()) void outbox.flush()
  let device: string | undefined

  const serve = async ({ server, board, ...request }: ScoresRequest) => {
    const url = urlOf(server, board)
    const outbox = outboxes.get(board)!
    if (request.type === 'ticket')
      return call(host, `${url}/tickets`, { ...request, device: (device ??= deviceOf(host)) })
    if (request.type === 'submit')
      return submit(outbox, { ticket: request.ticket, recording: request.recording })
    if (request.type === 'recording')
      return JSON.stringify(await call(host, `${url}/runs/${encodeURIComponent(request.id)}`))
    // The board should have the player's own last run on it.
    await outbox.flush()
    return call(host, `${url}?${new URLSearchParams({ day: request.day })}`)
  }

  return {
    answer: (request) =>
      serve(request).catch((error) =>
        Promise.reject(error instanceof Refusal ? error : new Error(UNREACHED)),
      ),
  }
}

async function submit(outbox: Outbox, run: FinishedRun): Promise<unknown> {
  const kept = outbox.keep(run)
  for (let tries = 0; ; tries++) {
    try {
      return await outbox.send(run)
    } catch (error) {
      if (error instanceof Refusal) throw error
      if (tries === RETRY_SECONDS.length)
        throw kept ? new Refusal({ reason: `${UNREACHED} The score will be sent later.` }) : error
      await new Promise((resolve) => setTimeout(resolve, RETRY_SECONDS[tries] * 1000))
    }
  }
}

/** With no storage, each visit is a new player. */
function deviceOf(host: Host): string {
  let device = randomToken()
  try {
    host.storage().setItem(DEVICE_KEY, (device = host.storage().getItem(DEVICE_KEY) ?? device))
  } catch {}
  return device
}
