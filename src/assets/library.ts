import { fail } from '../errors.js'
import type { Asset } from './asset.js'
import { shortUrl } from './load-error.js'

type State = 'loading' | 'ready' | 'failed' | 'released'

export type LibraryOutput =
  /** With `facts`, the host is to use those of a recording in place of its own. */
  | { readonly type: 'load'; readonly id: number; readonly asset: Asset; readonly facts?: unknown }
  | { readonly type: 'release'; readonly asset: Asset }

/** The list of a game's outputs, which holds other kinds too. */
interface Outbox {
  push(output: LibraryOutput): unknown
}

export interface LibrarySnapshot {
  readonly assets: readonly Asset[]
  readonly states: readonly State[]
}

/** Which assets a game has asked for and which have arrived. An asset's id is its place in that order. */
export class Library {
  readonly outputs: Outbox
  /** Not state: a file's data is the same whenever it arrives, so a restore keeps it. */
  readonly #data = new Map<Asset, unknown>()
  /** What the host found out about each file, which a recording must hold. Not state either. */
  readonly facts = new Map<Asset, unknown>()
  ids = new Map<Asset, number>()
  states: State[] = []

  constructor(outputs: Outbox) {
    this.outputs = outputs
  }

  /** -1 if it was never asked for. */
  idOf(asset: Asset): number {
    return this.ids.get(asset) ?? -1
  }

  has(asset: Asset): boolean {
    return this.states[this.idOf(asset)] === 'ready'
  }

  /** Whether it has been asked for, and has not come. */
  isAwaited(asset: Asset): boolean {
    const state = this.states[this.idOf(asset)]
    return state === 'loading' || state === 'failed'
  }

  /** Asks for those that are new, and says how far the whole list has come. */
  request(assets: readonly Asset[]): { progress: number; failed: boolean } {
    for (const asset of assets) {
      if (!this.ids.has(asset)) this.ids.set(asset, this.ids.size)
      if ((this.states[this.idOf(asset)] ?? 'released') === 'released') this.#load(asset)
    }
    const states = assets.map((asset) => this.states[this.idOf(asset)])
    const ready = states.filter((state) => state === 'ready').length
    return { progress: assets.length ? ready / assets.length : 1, failed: states.includes('failed') }
  }

  /** Asks again for every asset in the given state. */
  retry(state: State = 'failed'): void {
    for (const [asset, id] of this.ids) if (this.states[id] === state) this.#load(asset)
  }

  /** Has the next `request` for an asset that failed ask for it again. */
  forgetFailures(): void {
    for (let id; (id = this.states.indexOf('failed')) >= 0;) this.states[id] = 'released'
  }

  /** Lets the host free an asset's pixels, now or as they come. Its data is kept, for a restore. */
  release(asset: Asset): void {
    if (!this.has(asset) && !this.isAwaited(asset)) return
    this.states[this.idOf(asset)] = 'released'
    this.outputs.push({ type: 'release', asset })
  }

  /** False if the game was not waiting for it. */
  arrive(id: number, data: unknown, facts?: unknown): boolean {
    if (this.states[id] !== 'loading') return false
    this.states[id] = data === undefined ? 'failed' : 'ready'
    const asset = [...this.ids.keys()][id]
    if (data !== undefined) this.#data.set(asset, data)
    this.facts.set(asset, facts)
    return true
  }

  dataOf<Data>(asset: Asset<Data>): Data {
    if (!this.has(asset)) {
      fail(
        asset?.url
          ? `'${shortUrl(asset.url)}' is not loaded. List it in the assets of the scene that uses it.`
          : `Expected an asset such as sheet('hero.png'), not '${asset}'.`,
      )
    }
    return this.#data.get(asset) as Data
  }

  snapshot(): LibrarySnapshot {
    return { assets: [...this.ids.keys()], states: [...this.states] }
  }

  #load(asset: Asset): void {
    const id = this.idOf(asset)
    this.states[id] = 'loading'
    this.outputs.push({ type: 'load', id, asset })
  }
}

export function restoreLibrary(library: Library, { assets, states }: LibrarySnapshot): void {
  assets.forEach((asset, id) => {
    if (states[id] === 'ready' && !library.has(asset)) library.outputs.push({ type: 'load', id, asset })
  })
  library.ids = new Map(assets.map((asset, id) => [asset, id]))
  library.states = [...states]
  // The host may have answered these already, to a future that has just been undone.
  library.retry('loading')
}
