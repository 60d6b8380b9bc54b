// Calls to the game's server, from a page or from Node.
import type { Host } from '../../../src/world/host.js'
import { SERVER_PATH } from '../protocol.js'

const TIMEOUT_MS = 40_000
const TOO_MANY_REQUESTS = 429

/** The server has said no, in words for the player. Any other error may pass. */
export class Refusal extends Error {
  readonly body: Readonly<Record<string, unknown>>
  /** Whether it is only for now, because too many requests have come. */
  readonly temporary: boolean

  constructor(body: { reason: string }, status?: number) {
    super(body.reason)
    this.body = body
    this.temporary = status === TOO_MANY_REQUESTS
  }
}

/** With no `server`, it is the page's own. Node has none. */
export function originOf(server: string | undefined): string | undefined {
  return server ?? globalThis.location?.origin
}

export function baseOf(server: string | undefined): string {
  const origin = originOf(server)
  if (!origin)
    throw new Refusal({
      reason: `There is no server in Node. Give its URL in the option server, or test with launchMatch() or localScores().`,
    })
  return origin.replace(/\/$/, '') + SERVER_PATH
}

/** With a body, it posts, and sends the player's credential. That is the page's to give, and is in no recording. */
export async function call<Answer>(host: Host, url: string, body?: object): Promise<Answer> {
  const credential = body && (await (host.options.services?.credential as (() => unknown) | undefined)?.())
  const response = await fetch(url, {
    signal: AbortSignal.timeout(TIMEOUT_MS),
    credentials: 'omit',
    ...(body && {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ ...body, credential }),
    }),
  })
  const answer = await response.json()
  if (response.ok) return answer
  throw response.status < 500 || answer.final
    ? new Refusal(answer, response.status)
    : new Error(answer.reason)
}

/** Unlike `randomUUID`, this works on a page that is not secure, such as a phone's view of a dev server. */
export function randomToken(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) =>
    word.toString(16).padStart(8, '0'),
  ).join('')
}
