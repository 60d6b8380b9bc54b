// The order of mixed text, as far as it can be known without the tables of the bidirectional algorithm.

/** By UTF-16 unit. An odd level runs from right to left. */
export interface Levels {
  readonly own: Uint8Array
  /** The level of the paragraph that the unit is in. */
  readonly paragraph: Uint8Array
}

/** The Unicode bidirectional algorithm. */
export interface Bidi {
  levelsOf(text: string): Levels
  /** What a character such as a bracket turns into in a right-to-left run. */
  mirrorOf(character: string): string | null
}

/** The indices of a line's parts from left to right, given their levels in reading order. */
export function visualOrder(levels: readonly number[]): number[] {
  const order = levels.map((_, index) => index)
  for (let level = levels.reduce((a, b) => Math.max(a, b), 0); level > 0; level--) {
    for (let from = 0, to = 0; from < order.length; from = ++to) {
      while (to < order.length && levels[order[to]] >= level) to++
      for (let a = from, b = to - 1; a < b; a++, b--) [order[a], order[b]] = [order[b], order[a]]
    }
  }
  return order
}
