import { entitiesAt, type Component, type Point } from '../../core.js'
import { lensMatrix, Placement, trait, type Matrix, type RawWorld } from '../../src/extend/index.js'
import type { ViewFields } from './fields.js'
import { frameOfView } from './lens.js'

/** Marks `View`, so that a game that uses only `MainView` need not carry it. */
export const IsView = /* @__PURE__ */ trait<true>('IsView')

const VIEWS = [IsView]

/** Finds the view that a point of the screen lands in. It works from components alone. */
export class ViewFinder {
  readonly #world: RawWorld
  /** While it asks whether a view is hidden at a point, no view counts. */
  #asking = false

  constructor(world: RawWorld) {
    this.#world = world
  }

  at(point: Point): { row: number; matrix: Matrix; layers: ViewFields['layers'] } | undefined {
    const world = this.#world
    const View = world.table.storesOf(VIEWS)[0]?.component
    if (this.#asking || !View) return undefined
    this.#asking = true
    try {
      const [entity] = entitiesAt(world, point, [View])
      if (!entity) return undefined
      const view = world.get(entity, View as Component<ViewFields>)
      const row = world.rowOf(entity)
      const { lens } = frameOfView(world, view, world.cached(Placement).toScreen(row))
      return { row, matrix: lensMatrix(lens, lens, { blend: 1 }), layers: view.layers }
    } finally {
      this.#asking = false
    }
  }
}
