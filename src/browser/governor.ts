import { clamp } from '../maths/geometry.js'

/** A display that is capped at 30 Hz is under this. */
const SLOW_MS = 42

/** What a lower resolution aims at. */
const AIM_MS = 30

/** It judges frames in stretches of at least this long and this many, by their median, so a hitch counts for nothing. */
const STRETCH_MS = 700
const STRETCH_FRAMES = 4

/** This many frames may still be on their way at the old size, so they say nothing of a lower one. */
const QUEUED_FRAMES = 4

const FIRST_WAIT_MS = 4000

/** Lowers the share of a canvas's resolution that is drawn while drawing cannot keep up, and raises it when it can. */
export class Governor {
  /** Of each side, up to 1. */
  share = 1
  #gaps: number[] = []
  #totalMs = 0
  #tickMs = 0
  #lastMs = Infinity
  /** The last change, until it has been judged. */
  #trial: { from: number; gapMs: number } | undefined
  /** A change that failed is not tried again for twice as long as the last time, so the picture does not flicker. */
  #waitMs = FIRST_WAIT_MS
  #steadyMs = 0
  #heldMs = 0
  #queued = 0

  /** The time until the next frame does not count. */
  pause(): void {
    this.#lastMs = Infinity
  }

  /** Takes a frame's time, and how long the ticks of the frame before took. True if `share`, from `least` up, has changed. */
  frame(nowMs: number, tickMs: number, least: number): boolean {
    const gapMs = nowMs - this.#lastMs
    this.#lastMs = nowMs
    if (!(gapMs > 0)) return false
    if (this.#queued) {
      this.#queued--
      return false
    }
    this.#gaps.push(gapMs)
    this.#totalMs += gapMs
    this.#tickMs += tickMs
    if (this.#totalMs < STRETCH_MS || this.#gaps.length < STRETCH_FRAMES) return false
    const before = this.share
    this.share = clamp(
      this.#judge(this.#gaps.toSorted((a, b) => a - b)[(this.#gaps.length - 1) >> 1], least),
      least,
      1,
    )
    this.#gaps.length = this.#totalMs = this.#tickMs = 0
    if (this.share < before) this.#queued = QUEUED_FRAMES
    return this.share !== before
  }

  #judge(gapMs: number, least: number): number {
    const { share } = this
    const trial = this.#trial
    const slow = gapMs > SLOW_MS
    this.#trial = undefined
    this.#heldMs -= this.#totalMs
    this.#steadyMs = slow ? 0 : this.#steadyMs + this.#totalMs
    // Fewer pixels did not help, or more were too many. If fewer were far slower, it is the scene that has changed.
    if (trial && slow && (share > trial.from || (gapMs > trial.gapMs * 0.9 && gapMs < trial.gapMs * 1.3))) {
      this.#waitMs *= 2
      if (share < trial.from) this.#heldMs = this.#waitMs
      return trial.from
    }
    // Fewer pixels do nothing for a game whose own code is slow.
    const lowers = slow && share > least && this.#heldMs <= 0 && this.#tickMs < this.#totalMs / 2
    if (!lowers && !(share < 1 && this.#steadyMs > this.#waitMs)) return share
    this.#trial = { from: share, gapMs }
    this.#steadyMs = 0
    return share * (lowers ? Math.min(Math.sqrt(AIM_MS / gapMs), 0.75) : 1.25)
  }
}
