import type { Asset } from '../../src/assets/asset.js'
import type { Output } from '../../src/kernel/output.js'
import type { Rewinder } from '../../src/kernel/replay/rewinder.js'

/** Carries the outputs of one rewinder after another to an app that stays the same. */
export class Relay {
  /** The app takes these out as it performs them. */
  readonly outputs: Output[] = []
  /** The current rewinder's loads, by the number that the app knows. Each rewinder has numbers of its own. */
  readonly #loads = new Map<number, number>()
  readonly #assets = new Set<Asset>()
  #lastLoad = 0

  /** Returns what it has passed on. */
  forward(rewinder: Rewinder): Output[] {
    const outputs = rewinder.outputs.splice(0)
    for (const output of outputs) {
      if (output.type === 'load') {
        this.#assets.add(output.asset)
        this.#loads.set(++this.#lastLoad, output.id)
        this.outputs.push({ ...output, id: this.#lastLoad })
      } else this.outputs.push(output)
    }
    return outputs
  }

  /** The rewinder's number for a load that the app has answered. Nothing, if it was an earlier rewinder's. */
  answered(number: number): number | undefined {
    const id = this.#loads.get(number)
    this.#loads.delete(number)
    return id
  }

  /** Call it as a new rewinder comes. Another run's recording brings its own measurements of fonts, so it keeps no file. */
  clear(keepsFiles: boolean): void {
    this.#loads.clear()
    if (keepsFiles) return
    for (const asset of this.#assets) this.outputs.push({ type: 'release', asset })
    this.#assets.clear()
  }
}
