import type { PageHost } from '../../../src/browser/host.js'

/** A running context's clock moves many times in this long. */
const STALL_MS = 250

/**
 * Keeps the context running while the page shows, and suspended while it is hidden. The listeners stay for
 * good, because a call or an alarm can take the sound away any number of times.
 */
export function keepUnlocked(host: PageHost, onGesture: () => void): void {
  const { audio, signal } = host
  const { context } = audio
  const resume = () => void context.resume().catch(() => {})
  const suspend = () => void context.suspend().catch(() => {})
  let seen = { time: -1, atMs: 0 }

  /** After an app switch, iOS can report `running` for a context that has stopped. */
  const stalled = () => {
    if (context.currentTime === seen.time) return performance.now() - seen.atMs > STALL_MS
    seen = { time: context.currentTime, atMs: performance.now() }
    return false
  }
  const gesture = () => {
    if (document.hidden) return
    if (context.state === 'running') {
      if (!stalled()) return
      seen.atMs = performance.now()
      suspend()
    }
    onGesture()
    resume()
  }
  const followPage = () => {
    stalled()
    if (document.hidden) suspend()
    else resume()
  }

  audio.onGesture(gesture)
  // A pad sends the page no event, but Chromium counts a press that has been polled as a gesture.
  host.watchers.push((event) => event.type === 'keydown' && event.code.startsWith('Pad') && gesture())
  host.on(window, 'focus', followPage)
  document.addEventListener('visibilitychange', followPage, { signal })
  // The end of an interruption can start it again behind a hidden page.
  context.addEventListener('statechange', () => document.hidden && context.state === 'running' && suspend(), {
    signal,
  })
  if (document.hidden) suspend()
}
