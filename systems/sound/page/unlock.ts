import type { GameInput, Page } from '../../../src/extend/index.js'

/** A running context's clock moves many times in this long. */
const STALL_MS = 250

/**
 * Keeps the context running while the game does, and suspended while it sleeps. The listeners stay for
 * good, because a call or an alarm can take the sound away any number of times.
 */
export function keepUnlocked(host: Page, onGesture: () => void): (event: GameInput) => void {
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
    if (host.asleep) return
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
    if (host.asleep) suspend()
    else resume()
  }

  audio.onGesture(gesture)
  host.on(window, 'focus', followPage)
  host.onSleepChange(followPage)
  // The end of an interruption can start it again behind a hidden page.
  context.addEventListener('statechange', () => host.asleep && context.state === 'running' && suspend(), {
    signal,
  })
  if (host.asleep) suspend()
  // A pad sends the page no event, but Chromium counts a press that has been polled as a gesture.
  return (event) => event.type === 'keydown' && event.code.startsWith('Pad') && gesture()
}
