import type { Simulation } from '../../kernel/simulation.js'
import type { Point } from '../../maths/geometry.js'
import type { Control } from '../../world/control.js'
import type { ControlName } from './script.js'

/** The operable controls. Listing them costs about as much as a tick, so it is done at most once in each. */
export class Eyes {
  readonly simulation: Simulation
  #controls: readonly Control[] = []
  #tick = -1

  constructor(simulation: Simulation) {
    this.simulation = simulation
  }

  get controls(): readonly Control[] {
    const { simulation } = this
    if (this.#tick !== simulation.tick)
      this.#controls = simulation.controls().filter(({ operable }) => operable)
    this.#tick = simulation.tick
    return this.#controls
  }

  nameOf({ label, entity }: Control): ControlName {
    return { label, nth: this.#labelled(label).findIndex((control) => control.entity === entity) }
  }

  find({ label, nth }: ControlName): Control | undefined {
    const labelled = this.#labelled(label)
    return labelled[nth] ?? labelled[0]
  }

  /** The topmost at a point. */
  at(point: Point): Control | undefined {
    const { entities } = this.simulation.touchedAt(point)
    return entities.flatMap((entity) => this.controls.filter((control) => control.entity === entity))[0]
  }

  #labelled(label: string): Control[] {
    return this.controls.filter((control) => control.label === label)
  }
}
