import { entitiesAt, type Component, type Point } from '../../core.js'
import { lensMatrix, Placement, type Lens, type Matrix, type RawWorld } from '../../src/extend/index.js'
import { mainLayers, type ViewFields } from './fields.js'
import { frameOfView } from './lens.js'

/** Finds the view that a point of the screen lands in. It works from components alone. */
export class ViewFinder {
  readonly #world: RawWorld
  /** While it asks whether a view is hidden at a point, no view counts. */
  #asking = false

  constructor(world: RawWorld) {
    this.#world = world
  }

  matrixAt(View: Component<ViewFields>, point: Point): Matrix | undefined {
    const lens = this.#at(View, point)?.lens
    return lens && lensMatrix(lens, lens, { blend: 1 })
  }

  /** Whether an entity is in a layer that does not show at a point. */
  hides(View: Component<ViewFields>, row: number, point: Point): boolean {
    const { fixed, layer } = this.#world.cached(Placement).of(row)
    if (fixed || this.#asking) return false
    const { layers } = this.#at(View, point) ?? { layers: mainLayers(this.#world) }
    return !!layers && !layers.includes(layer)
  }

  #at(View: Component<ViewFields>, point: Point): { lens: Lens; layers: ViewFields['layers'] } | undefined {
    const world = this.#world
    if (this.#asking) return undefined
    this.#asking = true
    try {
      const [entity] = entitiesAt(world, point, [View])
      if (!entity) return undefined
      const view = world.get(entity, View)
      return {
        lens: frameOfView(world, view, world.cached(Placement).toScreen(world.rowOf(entity))).lens,
        layers: view.layers,
      }
    } finally {
      this.#asking = false
    }
  }
}
