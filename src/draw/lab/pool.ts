import type { Size } from '../../maths/geometry.js'

/** Something that is let go when it has been idle for this many display frames. */
const IDLE_FRAMES = 120

/** Sizes are rounded up, so that something that moves or grows keeps finding its own. */
const roundedUp = (side: number) => (side > 256 ? Math.ceil(side / 256) * 256 : side > 64 ? 256 : 64)

/** Surfaces to draw on, which are lent for the length of some work. */
export class Pool<T extends Size> {
  readonly #make: (width: number, height: number) => T
  readonly #free: (surface: T) => void
  readonly #lent: T[] = []
  /** Each with the frame in which it was given back. */
  readonly #idle = new Map<T, number>()
  #frame = 0

  constructor(make: (width: number, height: number) => T, free: (surface: T) => void = () => {}) {
    this.#make = make
    this.#free = free
  }

  /** One of at least this size, with anything on it. */
  take({ width, height }: Size): T {
    const [across, down] = [roundedUp(width), roundedUp(height)]
    let surface: T | undefined
    for (const each of this.#idle.keys()) if (each.width === across && each.height === down) surface = each
    this.#lent.push((surface ??= this.#make(across, down)))
    this.#idle.delete(surface)
    return surface
  }

  /** Runs some work, and takes back all that it took. */
  lending(work: () => void): void {
    const before = this.#lent.length
    try {
      work()
    } finally {
      for (const surface of this.#lent.splice(before)) this.#idle.set(surface, this.#frame)
    }
  }

  sweep(): void {
    this.#frame++
    for (const [surface, since] of this.#idle)
      if (this.#frame - since > IDLE_FRAMES && this.#idle.delete(surface)) this.#free(surface)
  }
}
