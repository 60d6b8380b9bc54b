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

  viewAt(View: Component<ViewFields>, point: Point): { row: number; matrix: Matrix } | undefined {
    const found = this.#at(View, point)
    return found && { row: found.row, matrix: lensMatrix(found.lens, found.lens, { blend: 1 }) }
  }

  /** Whether an entity is in a layer that does not show at a point. */
  hides(View: Component<ViewFields>, row: number, point: Point): boolean {
    const { fixed, layer } = this.#world.cached(Placement).of(row)
    if (fixed || this.#asking) return false
    const { layers } = this.#at(View, point) ?? { layers: mainLayers(this.#world) }
    return !!layers && !layers.includes(layer)
  }

  #at(
    View: Component<ViewFields>,
    point: Point,
  ): { row: number; lens: Lens; layers: ViewFields['layers'] } | undefined {
    const world = this.#world
    if (this.#asking) return undefined
    this.#asking = true
    try {
      const [entity] = entitiesAt(world, point, [View])
      if (!entity) return undefined
      const view = world.get(entity, View)
      const row = world.rowOf(entity)
      return {
        row,
        lens: frameOfView(world, view, world.cached(Placement).toScreen(row)).lens,
        layers: view.layers,
      }
    } finally {
      this.#asking = false
    }
  }
}
