import type { Asset } from '../assets/asset.js'
import type { LibrarySnapshot } from '../assets/library.js'
import { shortUrl } from '../assets/load-error.js'
import { Loader } from '../assets/loader.js'
import { fail } from '../errors.js'
import { ServiceRunner } from '../hosts/service-runner.js'
import type { Output } from '../kernel/output.js'
import type { Simulation } from '../kernel/simulation.js'
import type { GameSettings } from '../world/feature.js'
import { fetchersOf } from './fetchers.js'
import type { StoredImage } from './images.js'
import type { LaunchOptions } from './options.js'

/** By the id of a load: the ticks that it has left. */
export type Waits = ReadonlyMap<number, number>

interface Load {
  readonly id: number
  readonly asset: Asset
  readonly facts?: unknown
  ticksLeft: number
  /** Of pixels that were freed. The game is not waiting for them, so it will not ask again. */
  refill?: boolean
}

/** The files that are on their way to a game, on a clock of ticks. */
export class Loads {
  readonly loader: Loader<StoredImage>
  readonly #ticksFor: (url: string) => number
  #pending: Load[] = []

  constructor(
    game: GameSettings,
    { assets = 'public', loadTicks = 0 }: LaunchOptions,
    services: ServiceRunner,
  ) {
    this.loader = new Loader(fetchersOf(assets, services), game.smooth)
    this.#ticksFor = typeof loadTicks === 'function' ? loadTicks : () => loadTicks
  }

  get due(): boolean {
    return this.#pending.some((load) => load.ticksLeft <= 0)
  }

  ask(output: Extract<Output, { type: 'load' }>, atOnce: boolean): void {
    const { url } = output.asset
    const ticksLeft = atOnce ? 0 : this.#ticksFor(url)
    if (!(typeof ticksLeft === 'number' && ticksLeft >= 0))
      fail(`loadTicks gave ${ticksLeft} for '${shortUrl(url)}'. Give a number of ticks, or 0 for no wait.`)
    this.#pending.push({ ...output, ticksLeft })
  }

  tick(): void {
    for (const load of this.#pending) load.ticksLeft--
  }

  clear(): void {
    this.#pending = []
  }

  /** In the order they were asked for, so that the disk's timing never reaches the game. Rejects if one failed. */
  async deliver(simulation: Simulation): Promise<void> {
    const due = this.#pending.filter((load) => load.ticksLeft <= 0)
    this.#pending = this.#pending.filter((load) => !due.includes(load))
    const results = await Promise.allSettled(due.map(({ asset, facts }) => this.loader.load(asset, facts)))
    results.forEach((result, index) => {
      const { id, asset } = due[index]
      simulation.arrive(
        id,
        result.status === 'fulfilled' ? result.value : undefined,
        this.loader.factsOf(asset),
      )
    })
    for (const result of results) if (result.status === 'rejected') throw result.reason
  }

  snapshot(): Waits {
    return new Map(this.#pending.map(({ id, ticksLeft }) => [id, ticksLeft]))
  }

  /** A restored game asks again for what it was loading, and each file takes only the time that it had left. */
  restore(waits: Waits, { assets, states }: LibrarySnapshot, askAgain: () => void): void {
    const awaited = ({ asset }: Load) => states[assets.indexOf(asset)] === 'loading'
    this.#pending = this.#pending.filter((load) => load.refill && !awaited(load))
    askAgain()
    for (const load of this.#pending) {
      load.refill = !awaited(load)
      // A snapshot on a tape has no waits, because the tape was to say when files came.
      load.ticksLeft = load.refill ? 0 : (waits.get(load.id) ?? load.ticksLeft)
    }
  }
}
