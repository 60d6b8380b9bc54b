// Serves a game's leaderboards over HTTP, in a page or in Node.
import type { Host } from '../../../src/world/host.js'
import type { ServiceHost } from '../../../src/world/service.js'
import type { ScoresRequest } from '../scores/protocol.js'
import { baseOf, call, randomToken, Refusal } from './http.js'

const DEVICE_KEY = 'kata2d:device'

/** A score that could not be sent is tried again after each of these. */
const RETRY_SECONDS = [1, 3, 8, 20, 30]

export function install(host: Host): ServiceHost<ScoresRequest, unknown> {
  let device = randomToken()
  try {
    host.storage().setItem(DEVICE_KEY, (device = host.storage().getItem(DEVICE_KEY) ?? device))
  } catch {
    // With no storage, each visit is a new player.
  }

  const submit = async (url: string, body: object, tries = 0): Promise<unknown> => {
    try {
      return await call(host, url, body)
    } catch (error) {
      // An earlier try may have got through, and only its answer have been lost.
      if (error instanceof Refusal) return (tries && error.body.entry) || Promise.reject(error)
      if (tries === RETRY_SECONDS.length) throw error
      await new Promise((resolve) => setTimeout(resolve, RETRY_SECONDS[tries] * 1000))
      return submit(url, body, tries + 1)
    }
  }

  const serve = ({ server, board, ...request }: ScoresRequest) => {
    const url = `${baseOf(server)}/boards/${board}`
    if (request.type === 'ticket') return call(host, `${url}/tickets`, { ...request, device })
    if (request.type === 'submit') return submit(`${url}/runs`, request)
    if (request.type === 'entries') return call(host, `${url}?${new URLSearchParams({ day: request.day })}`)
    return call(host, `${url}/runs/${encodeURIComponent(request.id)}`).then((recording) =>
      JSON.stringify(recording),
    )
  }

  return {
    answer: async (request) =>
      serve(request).catch((error) =>
        Promise.reject(error instanceof Refusal ? error : new Error('The server could not be reached.')),
      ),
  }
}
