// A player who is tapping away cannot stop in the instant that a dialog appears. The page holds such presses back
// before the game or its recording has them, so a script's taps are never delayed.
import type { Point } from '../maths/geometry.js'
import type { Simulation } from '../kernel/simulation.js'
import type { World } from '../world/types.js'

/** In seconds of the game's time: how long a player takes to notice, a pause in tapping, and the longest wait. */
const NOTICE = 0.5
const PAUSE = 0.3
const LONGEST = 2

/** In CSS pixels: how near the second half of a double tap lands to the first. */
const SAME_SPOT = 24

export class TapGuard {
  readonly #tickRate: number
  #worlds: readonly World[] = []
  #front: World | undefined
  #now = 0
  #until = 0
  #latest = 0
  /** Where the last finger landed, in CSS pixels. */
  #landed: Point | undefined
  /** Whether a menu opened the scene. Its player is looking, so only the rest of a double tap is held back. */
  #fromMenu = false

  constructor(tickRate: number) {
    this.#tickRate = tickRate
  }

  /** Call it after every tick. */
  follow({ worlds, tick, waiting }: Simulation): void {
    const now = tick / this.#tickRate
    if (now < this.#now) this.#until = 0
    this.#now = now
    if (waiting || worlds === this.#worlds) return
    // A scene that lets input through, as a HUD does, is in nobody's way.
    const front = worlds.findLast(({ scene }) => !scene.below.input)
    const before = this.#front
    const isNew = !this.#worlds.includes(front!)
    this.#worlds = worlds
    this.#front = front
    if (front === before) return
    this.#fromMenu = !!before?.scene.menu
    const interrupts =
      before && front && isNew && (front !== worlds[0] || (front.scene.menu && !this.#fromMenu))
    this.#until = interrupts ? now + (this.#fromMenu ? PAUSE : NOTICE) : 0
    this.#latest = now + (this.#fromMenu ? PAUSE : LONGEST)
  }

  holdsFinger(at: Point, onControl: boolean): boolean {
    const last = this.#landed
    this.#landed = at
    const again = !!last && Math.hypot(at.x - last.x, at.y - last.y) < SAME_SPOT
    // A tap that misses shows just as well that the player has not stopped.
    return (again || !this.#fromMenu) && this.#holds() && onControl
  }

  holdsKey(code: string): boolean {
    return (
      /^(Enter|NumpadEnter|Space|PadA)$/.test(code) &&
      !this.#fromMenu &&
      !!this.#front?.scene.menu &&
      this.#holds()
    )
  }

  #holds(): boolean {
    if (this.#now >= this.#until) return false
    this.#until = Math.min(Math.max(this.#until, this.#now + PAUSE), this.#latest)
    return true
  }
}
