import type { AnyComponent } from '../ecs/component.js'
import type { SceneWorld } from '../kernel/scene-world.js'
import type { Brush } from '../draw/brush.js'
import type { Pass } from '../draw/draw-list.js'

/** Turns components into quads. An entity is painted again only when something that it reads has changed. */
export interface Painter {
  /** It paints the entities that have any of these. */
  readonly draws: readonly AnyComponent[]
  /** The other components that it reads. */
  readonly reads: readonly AnyComponent[]
  /** Called once in a render, so that the function it returns can hold on to the columns. */
  begin(world: SceneWorld, brush: Brush): (row: number) => void
}

/** Draws an entity with passes of its own, in its place in the order. It is asked on every render. */
export interface Inserter {
  readonly component: AnyComponent
  /**
   * `base` has the lenses and clips that the entity's quads would have, and its pose is in `base.quads`.
   * `earlier` is this render's passes so far. The last may be taken off, to be returned longer.
   */
  passes(world: SceneWorld, row: number, base: Pass, earlier: Pass[]): Pass[]
}
