import type { Page } from '../../../src/extend/page.js'
import type { GameSettings } from '../../../src/world/feature.js'
import type { ServiceHost } from '../../../src/world/service.js'
import { fetchDefinitions } from '../../resume/definitions.js'
import { NET_SERVICE, type NetNews, type NetRequest } from '../protocol.js'
import { Client, type Place } from './client.js'

const INVITATION = /^#room=([\w-]+)\.(\w+)$/

export async function install(page: Page): Promise<ServiceHost<NetRequest, void>> {
  await Promise.all(fetchDefinitions(page.settings as GameSettings))
  const tell = (data: NetNews) => page.send({ type: 'news', service: NET_SERVICE, data })
  // A tab's own storage outlasts a reload, and leaves two windows as two players.
  const key = `kata2d:room:${location.pathname}`
  const place = orNothing(() => JSON.parse(sessionStorage.getItem(key)!) as Place | undefined)
  const remember = (next: Place | undefined) =>
    orNothing(() =>
      next ? sessionStorage.setItem(key, JSON.stringify(next)) : sessionStorage.removeItem(key),
    )
  const client = new Client(page, place, remember)

  /** The link is used up, so that a reload after leaving does not join again. */
  const takeInvitation = () => {
    const [, match, room] = INVITATION.exec(location.hash) ?? []
    if (!match || !page.feature(`match ${match}`)) return undefined
    history.replaceState(history.state, '', location.pathname + location.search)
    return { match, room }
  }
  const open = (invitation?: { match: string; room: string }) => {
    const { match, room, name, watch } =
      invitation && invitation.room !== place?.room ? (invitation as Place) : place!
    tell({ type: 'open', match, room, name, watch })
  }
  // The query may hold what is this player's alone.
  tell({ type: 'address', address: location.origin + location.pathname })
  const invitation = takeInvitation()
  if (invitation || place) open(invitation)
  page.on(window, 'hashchange', () => {
    const later = takeInvitation()
    if (later) open(later)
  })
  page.signal.addEventListener('abort', () => client.close(false))

  return {
    answer: (request) => (request.type === 'share' ? share(request.link) : client.serve(request)),
    onStop: () => client.close(false),
  }
}

/** Storage throws where it is blocked. */
function orNothing<T>(work: () => T): T | undefined {
  try {
    return work() ?? undefined
  } catch {
    return undefined
  }
}

async function share(link: string): Promise<void> {
  try {
    if (navigator.canShare?.({ text: link }) && matchMedia('(pointer: coarse)').matches)
      await navigator.share({ text: link })
    else await navigator.clipboard.writeText(link)
  } catch (error) {
    // A page on plain HTTP has no clipboard, and a frame may be refused it.
    if ((error as Error).name !== 'AbortError') prompt('', link)
  }
}
