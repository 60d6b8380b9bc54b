import { Random } from '../../kernel/runtime.js'
import { nextRandom, seedRandom } from '../../maths/random.js'

/** The monkey's own chance, which leaves the game's generator alone. */
export class Dice {
  readonly #state = { ...Random.defaults }

  constructor(seed: number) {
    // The game has the same seed, and the monkey must not know where the next mole will be.
    seedRandom(this.#state, ~seed)
  }

  between(low: number, high: number): number {
    return low + (high - low) * nextRandom(this.#state)
  }

  /** From `low` to `high`, both included. */
  whole(low: number, high: number): number {
    return Math.floor(this.between(low, high + 1))
  }

  chance(share: number): boolean {
    return this.between(0, 1) < share
  }

  pick<T>(items: readonly T[]): T {
    return items[this.whole(0, items.length - 1)]
  }

  weighted<T>(items: readonly T[], weightOf: (item: T) => number): T {
    const weights = items.map(weightOf)
    let left = this.between(0, 1) * weights.reduce((sum, weight) => sum + weight, 0)
    return items.find((_, index) => (left -= weights[index]) < 0) ?? items[0]
  }
}
