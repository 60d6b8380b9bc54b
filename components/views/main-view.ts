import { component, type Component, type Entity, type Point } from '../../core.js'
import {
  Arranged,
  Hiding,
  Placement,
  type Arrange,
  type Arranger,
  type Pass,
  type RawWorld,
  type Run,
  type Viewpoint,
} from '../../src/extend/index.js'
import { Parallax } from '../camera/parallax.js'
import { ViewFinder } from './finder.js'

/** Leaves out of the world's own camera the layers that `MainView` does not list. */
export class CameraLayers implements Arranger {
  readonly order = 20
  readonly #world: RawWorld

  constructor(world: RawWorld) {
    this.#world = world
  }

  /** What scrolls at its own rate has its own lens in each view. */
  begin(part: (row: number) => void): boolean {
    const world = this.#world
    const partFamily = (entity: Entity) => {
      part(world.rowOf(entity))
      world.children(entity).forEach(partFamily)
    }
    world.find([Parallax]).forEach(partFamily)
    return !!world.local(MainView).layers
  }

  arrange(runs: readonly Run[], viewpoint: Viewpoint, next: Arrange): Pass[] {
    const layers = this.#world.local(MainView).layers!
    return next(
      viewpoint.entity ? runs : runs.filter(({ fixed, layer }) => fixed || layers.includes(layer)),
      viewpoint,
    )
  }
}

/** Whether an entity is in a layer that does not show at a point. */
export function hidesLayer(world: RawWorld, row: number, point: Point): boolean {
  const { fixed, layer } = world.cached(Placement).of(row)
  if (fixed) return false
  const { layers } = world.cached(ViewFinder).at(point) ?? world.local(MainView)
  return !!layers && !layers.includes(layer)
}

/** Local: what the world's own camera shows. */
export const MainView: Component<{ layers: readonly number[] | null }> = /* @__PURE__ */ component(
  'MainView',
  {
    /** The orders of the layers that it shows. With `null`, it shows all, and with `[]`, only what is fixed to the screen. */
    layers: null as readonly number[] | null,
  },
  { prefix: '@', traits: [/* @__PURE__ */ Arranged(CameraLayers), /* @__PURE__ */ Hiding(hidesLayer)] },
)
