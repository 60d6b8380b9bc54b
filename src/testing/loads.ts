import type { Asset } from '../assets/asset.js'
import { Loader } from '../assets/loader.js'
import type { Effect, GameSettings, Simulation } from '../simulation.js'
import { fetchersOf } from './fetchers.js'
import type { StoredImage } from './images.js'
import type { LaunchOptions } from './options.js'

/** By the id of a load: the ticks that it has left. */
export type Waits = ReadonlyMap<number, number>

/** In place of an id, on a load of pixels that were freed. The game is not waiting, so it will not ask again. */
const REFILL = -1

/** The files that are on their way to a game, on a clock of ticks. */
export class Loads {
  readonly loader: Loader<StoredImage>
  readonly #ticksFor: (url: string) => number
  #pending: { id: number; ticksLeft: number; asset: Asset; facts?: unknown }[] = []

  constructor(game: GameSettings, { assets = 'public', loadTicks = 0 }: LaunchOptions) {
    this.loader = new Loader(fetchersOf(assets), game.smooth)
    this.#ticksFor = typeof loadTicks === 'number' ? () => loadTicks : loadTicks
  }

  get due(): boolean {
    return this.#pending.some((load) => load.ticksLeft <= 0)
  }

  ask(effect: Extract<Effect, { type: 'load' }>, atOnce: boolean): void {
    this.#pending.push({ ...effect, ticksLeft: atOnce ? 0 : this.#ticksFor(effect.asset.url) })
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
  restore(waits: Waits, askAgain: () => void): void {
    const refills = this.#pending.filter(({ id }) => id === REFILL)
    this.clear()
    askAgain()
    for (const load of this.#pending) {
      load.ticksLeft = waits.get(load.id) ?? 0
      if (!waits.has(load.id)) load.id = REFILL
    }
    this.#pending.push(...refills)
  }
}
