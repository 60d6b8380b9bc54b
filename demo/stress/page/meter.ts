// Times a game from outside. A frame's callbacks run in the order they were asked for, so two of ours bracket the game's.
import type { App } from 'kata2d/browser'

export interface Frame {
  /** Since the frame before. */
  readonly intervalMs: number
  /** The game's JavaScript. */
  readonly workMs: number
  readonly ticks: number
}

export async function meter(mountGame: () => App, onFrame: (frame: Frame) => void): Promise<App> {
  let beganMs = 0
  let tickBefore = 0
  let lastMs: number | undefined
  let request = 0

  function before(): void {
    requestAnimationFrame(before)
    tickBefore = app.world?.tick ?? 0
    beganMs = performance.now()
  }

  function after(nowMs: number): void {
    const workMs = performance.now() - beganMs
    request = requestAnimationFrame(after)
    const ticks = (app.world?.tick ?? 0) - tickBefore
    // A new scene counts its ticks from zero.
    if (lastMs !== undefined && ticks >= 0) onFrame({ intervalMs: nowMs - lastMs, workMs, ticks })
    lastMs = nowMs
  }

  /** A game that wakes asks for its frame anew, which would put it behind `after`. */
  function follow(): void {
    cancelAnimationFrame(request)
    request = requestAnimationFrame(after)
    lastMs = undefined
  }

  requestAnimationFrame(before)
  const app = mountGame()
  await app.ready
  document.addEventListener('visibilitychange', follow)
  follow()
  return app
}
