import type { Asset } from '../../src/assets/asset.js'
import type { Deck } from '../../src/replay/deck.js'
import type { Effect } from '../../src/simulation.js'

/** Carries the effects of one deck after another to an app that stays the same. */
export class Relay {
  /** The app takes these out as it performs them. */
  readonly effects: Effect[] = []
  /** The current deck's loads, by the number that the app knows. Each deck has numbers of its own. */
  readonly #loads = new Map<number, number>()
  readonly #assets = new Set<Asset>()
  #lastLoad = 0

  /** Returns what it has passed on. */
  forward(deck: Deck): Effect[] {
    const effects = deck.effects.splice(0)
    for (const effect of effects) {
      if (effect.type === 'load') {
        this.#assets.add(effect.asset)
        this.#loads.set(++this.#lastLoad, effect.id)
        this.effects.push({ ...effect, id: this.#lastLoad })
      } else this.effects.push(effect)
    }
    return effects
  }

  /** The deck's number for a load that the app has answered. Nothing, if it was an earlier deck's. */
  answered(number: number): number | undefined {
    const id = this.#loads.get(number)
    this.#loads.delete(number)
    return id
  }

  /** Call it as a new deck comes. A recording brings its own measurements of fonts, so no file can be kept. */
  clear(): void {
    for (const asset of this.#assets) this.effects.push({ type: 'release', asset })
    this.#assets.clear()
    this.#loads.clear()
  }
}
