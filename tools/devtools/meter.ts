import { CHECKPOINT_TICKS } from '../../src/kernel/replay/recorder.js'
import type { Simulation } from '../../src/kernel/simulation.js'
import type { System } from '../../src/world/types.js'

/** Browsers round their clocks to 0.1 ms or more, so only a mean of many ticks says much. */
export const METERED_TICKS = 60

export interface Timing {
  readonly name: string
  readonly meanMs: number
  readonly worstMs: number
}

const RENDER = { name: 'render' }

/** Times the systems of the latest ticks. */
export class Meter {
  /** The system that is running, or that threw. */
  running: System | undefined
  #samples: Map<{ name: string }, number>[] = []

  /** Takes over a simulation's `step` and `perform`. */
  attach(simulation: Simulation): void {
    const step = simulation.step.bind(simulation)
    let sample: Map<{ name: string }, number> | undefined
    let lastMs = 0
    simulation.perform = (system, world) => {
      const { run } = (this.running = system)
      const startMs = sample ? performance.now() : 0
      run(world)
      this.running = undefined
      sample?.set(system, (sample.get(system) ?? 0) + (lastMs = performance.now()) - startMs)
    }
    simulation.step = (events, draw = true) => {
      // A seek's ticks are not drawn, and a checkpoint's hash would pass for drawing.
      sample = draw && (simulation.tick + 1) % CHECKPOINT_TICKS ? new Map() : undefined
      step(events, draw)
      if (!sample) return
      sample.set(RENDER, performance.now() - lastMs)
      this.#samples = [...this.#samples.slice(1 - METERED_TICKS), sample]
      sample = undefined
    }
  }

  /** Those of the latest tick, in the order that they first ran in it. */
  timings(): Timing[] {
    return [...(this.#samples.at(-1)?.keys() ?? [])].map((system) => {
      const times = this.#samples.flatMap((sample) => sample.get(system) ?? [])
      const meanMs = times.reduce((sum, time) => sum + time) / times.length
      return { name: system.name, meanMs, worstMs: Math.max(...times) }
    })
  }
}
