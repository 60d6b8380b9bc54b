import type { Asset } from '../../assets/asset.js'
import type { Output } from '../output.js'

/**
 * The loads that a rewinder has asked of its host. They go by numbers of its own, because a game's numbers change
 * when it is rewound and then plays differently, and an answer may be on its way meanwhile.
 */
export class AssetRequests {
  readonly #outputs: Output[]
  readonly #assets: Asset[] = []
  readonly #held = new Map<Asset, unknown>()
  readonly #facts = new Map<Asset, unknown>()
  readonly #asked = new Set<Asset>()

  constructor(outputs: Output[]) {
    this.#outputs = outputs
  }

  ask(asset: Asset, facts?: unknown): void {
    if (!this.#assets.includes(asset)) this.#assets.push(asset)
    this.#asked.add(asset)
    this.#outputs.push({ type: 'load', id: this.#assets.indexOf(asset), asset, facts })
  }

  /** An asset's data, if the host holds it. If not, it is asked for, once. */
  need(asset: Asset, facts?: unknown): unknown {
    if (!this.#held.has(asset) && !this.#asked.has(asset)) this.ask(asset, facts)
    return this.#held.get(asset)
  }

  /** Whether the host holds them all. It is asked for each that it lacks. */
  needAll(assets: readonly Asset[]): boolean {
    return !assets.map((asset) => this.need(asset)).includes(undefined)
  }

  /** What the host said of an asset that it holds. */
  factsOf(asset: Asset): unknown {
    return this.#facts.get(asset)
  }

  receive(id: number, data: unknown, facts?: unknown): Asset | undefined {
    const asset = this.#assets[id]
    // A failed one stays as asked, or a tape that waits for it would ask without end.
    if (asset && data !== undefined) {
      this.#held.set(asset, data)
      this.#facts.set(asset, facts)
      this.#asked.delete(asset)
    }
    return asset
  }

  /** Lets what has failed, or has been dropped by the host, be asked for again. */
  forget(): void {
    this.#asked.clear()
  }

  release(asset: Asset): void {
    this.#held.delete(asset)
    this.#asked.delete(asset)
    this.#outputs.push({ type: 'release', asset })
  }
}
