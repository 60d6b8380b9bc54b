import type { Rect } from '../../../core.js'
import type { Track } from '../../../src/extend/index.js'
import type { History } from '../history.js'
import { boundsOfSpines } from '../spine.js'

/** A trail's history, as one render found it. */
export class TrailTrack implements Track {
  readonly #history: History
  readonly #width: number
  readonly #glides: boolean
  /** How many points had been added when it was written. */
  #additions = 0

  constructor(history: History, width: number, glides: boolean) {
    this.#history = history
    this.#width = width
    this.#glides = glides
  }

  bounds(): Rect {
    return boundsOfSpines([this.#history.spine], this.#width)
  }

  write(floats: Float32Array, at: number, previous: this | undefined): void {
    const history = this.#history
    const { ring, size, additions } = history
    const known = previous && previous.#history === history ? previous.#additions : -1
    this.#additions = additions
    floats[at] = history.first
    floats[at + 1] = Math.max(history.count - 1, 0)
    floats[at + 2] = +this.#glides
    floats[at + 3] = size
    if (known < history.lastRewrite || additions - known >= size) return floats.set(ring, at + 4)
    // A new point also turns the one behind it.
    for (let age = additions - known; age >= 0; age--) {
      const place = history.placeOf(age)
      for (let i = place; i < place + 4; i++) floats[at + 4 + i] = ring[i]
    }
  }
}
