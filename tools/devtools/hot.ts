// Vite reloads the page when a game's code changes. The run crosses that reload in the tab's session storage.
import type { View } from './panel/panel.js'
import type { Place } from './place.js'

const EVENT = 'vite:beforeFullReload'

/** The part of Vite's `import.meta.hot` that is used. */
export interface Hot {
  on<Payload>(event: string, listener: (payload: Payload) => void): void
  off<Payload>(event: string, listener: (payload: Payload) => void): void
  send(event: string, data: string): void
}

interface Kept {
  readonly place?: Place
  readonly view?: View
  /** Whether there was a run, which did not fit. */
  readonly lost?: boolean
}

/** Vite tells every page of an edited HTML file, and reloads only those that it belongs to. */
function reloadsThisPage(path = ''): boolean {
  const page = decodeURI(location.pathname).replace(/\/$/, '/index.html')
  return !path.endsWith('.html') || path === '/index.html' || page.endsWith(path)
}

/** False if storage is blocked, or has no room. */
function store(key: string, kept: Kept): boolean {
  try {
    sessionStorage.setItem(key, JSON.stringify(kept))
    return true
  } catch {
    return false
  }
}

/** Returns what the last page kept for its game of this order, and forgets it: any other reload starts afresh. */
export function keepAcrossReloads(hot: Hot, order: number, signal: AbortSignal, current: () => Kept): Kept {
  const key = `kata2d-devtools ${order} ${location.pathname}${location.search}`
  let kept: Kept = {}
  try {
    kept = JSON.parse(sessionStorage.getItem(key) ?? '{}')
    sessionStorage.removeItem(key)
  } catch {
    // Storage is blocked, so nothing was kept.
  }
  const keep = ({ path }: { path?: string }) => {
    if (!reloadsThisPage(path)) return
    // Two quick edits can reload a page whose game has not begun.
    const { place = kept.place, view } = current()
    if (!store(key, { place, view })) store(key, { view, lost: true })
  }
  hot.on(EVENT, keep)
  signal.addEventListener('abort', () => {
    hot.off(EVENT, keep)
    // React's StrictMode destroys a game before it has begun, and mounts it again.
    if (!current().place) store(key, kept)
  })
  return kept
}
