import type { Simulation } from '../../src/kernel/simulation.js'

/** A stretch of a run, up to the next one's start. */
export interface Span {
  readonly from: number
  /** The top scene. */
  readonly scene: string
}

/** Which scene a run was in, tick by tick. */
export class Journal {
  spans: readonly Span[] = []
  /** The first tick that has not been noted. */
  #next = 0

  /** Call it as each tick is left, when its files have arrived. */
  note({ tick, worlds }: Simulation): void {
    if (tick < this.#next) return
    this.#next = tick + 1
    const scene = worlds.at(-1)!.scene.name
    if (this.spans.at(-1)?.scene !== scene) this.spans = [...this.spans, { from: tick, scene }]
  }

  /** Forgets this tick and those after it. */
  cut(tick: number): void {
    this.#next = tick
    this.spans = this.spans.filter(({ from }) => from < tick)
  }
}
