import { MAX_CATCH_UP_TICKS } from '../limits.js'

/** Turns display frames into ticks. It is told the time, so a test can play any display. */
export class Clock {
  /** How far the present is past the last tick, as a share of a tick. */
  blend = 0
  readonly #tickRate: number
  #lastMs = Infinity

  constructor(tickRate: number) {
    this.#tickRate = tickRate
  }

  /** The number of ticks now due. Time that it cannot catch up on is dropped. */
  advance(nowMs: number): number {
    const due = this.blend + (Math.max(nowMs - this.#lastMs, 0) * this.#tickRate) / 1000
    // The margin keeps a frame that is due exactly on a tick from missing it by a rounding error.
    const ticks = Math.floor(due + 1e-6)
    this.#lastMs = nowMs
    this.blend = Math.max(due - ticks, 0)
    return Math.min(ticks, MAX_CATCH_UP_TICKS)
  }

  /** The time until the next `advance` does not count. */
  pause(): void {
    this.#lastMs = Infinity
  }
}
