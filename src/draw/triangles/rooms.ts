/** Sizes come in a few steps to each doubling, so that a room which is freed soon fits something else. */
function roomOf(count: number): number {
  const step = Math.max(1 << (29 - Math.clz32(count | 4)), 8)
  return Math.ceil(count / step) * step
}

/** Hands out stretches of a buffer. */
export class Rooms {
  /** Where the last ends, and how much before that is in use. */
  end = 0
  used = 0
  /** By size, the starts of those that are free. */
  readonly #free: number[][] = []

  /** Returns where the room starts. */
  take(count: number): number {
    const room = roomOf(count)
    this.used += room
    return this.#free[room]?.pop() ?? (this.end += room) - room
  }

  give(start: number, count: number): void {
    const room = roomOf(count)
    this.used -= room
    ;(this.#free[room] ??= []).push(start)
  }
}
