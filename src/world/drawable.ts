// What is drawn for a component. The code hangs on the component, so a game that never names that carries none of it.
import { Brush } from '../draw/brush.js'
import type { Pass } from '../draw/draw-list.js'
import { traitOf, type AnyComponent } from '../ecs/component.js'
import { createCursor } from '../ecs/cursor.js'
import type { Entity } from '../ecs/entity.js'
import { Store, type Columns } from '../ecs/store.js'
import { Table } from '../ecs/table.js'
import { trait } from '../ecs/trait.js'
import type { Point, Size } from '../maths/geometry.js'
import type { BasePass } from './arranging.js'
import type { RawWorld } from './raw-world.js'
import type { World } from './types.js'

/** A rectangle, a circle or a polygon in an entity's own space. The first two are centred, unless `x` and `y` say where. */
export type Footprint =
  | (Size & { readonly x?: number; readonly y?: number })
  | { readonly radius: number; readonly x?: number; readonly y?: number }
  | {
      readonly points: readonly Point[]
      /** In place of the polygon, for taps on a shape that has holes or several parts. */
      readonly contains?: (point: Point) => boolean
    }

/** Paints one row. */
export interface PaintRow {
  (row: number): void
  /** Whether it draws the row's `Sprite` as one quad, and nothing else. @internal */
  onlySprite?: boolean
  /** Whether a row would be painted as it last was, if only the fields with these bits may differ. @internal */
  isAsPainted?(row: number, fields: number): boolean
}

/** How a component with the fields `T` is drawn. Nothing here may write to the world. */
export interface Drawing<T> {
  /** Paints an entity, in its own space. It runs again only when the component, or one that it `reads`, has changed. */
  paint?(brush: Brush, fields: Readonly<T>, world: World, entity: Entity): void
  /** The same for a crowd. It is called once in a render, and returns what paints each row. */
  paintRows?(brush: Brush, columns: Columns<T>, world: RawWorld): PaintRow
  /**
   * Draws an entity with passes of its own, in its place in the order. It is asked in every render, for each viewpoint. `base` has the
   * lenses and clips that the entity's quads would have, and its pose is in `base.quads`. `earlier` is the
   * passes just before it. The last may be taken off, to be returned longer.
   */
  passes?(world: RawWorld, row: number, base: BasePass, earlier: Pass[]): Pass[]
  /** What it covers, for bounds, taps and fitted colliders. */
  shape?(fields: Readonly<T>, world: RawWorld, entity: Entity): Footprint
  /** The other components that it reads. */
  readonly reads?: readonly AnyComponent[]
  /** Among an entity's drawables, a higher one is painted later. Shapes are below 0, sprites at 10 and text at 20. */
  readonly order?: number
}

/** How a feature draws a component that is not its to define, or whose code is to come only with the feature. */
export interface FeatureDrawing extends Pick<Drawing<never>, 'passes'> {
  /** It draws the entities that have any of these, after their own drawables. */
  readonly components: readonly AnyComponent[]
  readonly reads?: readonly AnyComponent[]
  paintRows?(brush: Brush, world: RawWorld): PaintRow
}

/** A component that is drawn. */
export const Drawn = /* @__PURE__ */ trait<Drawing<object>>('Drawn')

/** What an entity's picture or shape may depend on, beside the component itself. */
export function readsOf(component: AnyComponent): readonly AnyComponent[] {
  return traitOf(component, Drawn)?.reads ?? []
}

/** A row's drawables, in the order in which they are painted. */
export function drawablesOf(
  table: Table,
  row: number,
): { component: AnyComponent; drawing: Drawing<object> }[] {
  return table
    .componentsOf(row)
    .flatMap((component) => {
      const drawing = traitOf(component, Drawn)
      return drawing ? { component, drawing } : []
    })
    .toSorted(
      (a, b) =>
        (a.drawing.order ?? 0) - (b.drawing.order ?? 0) || (a.component.name < b.component.name ? -1 : 1),
    )
}

/** Gives a function that points one reused object of fields at a row. */
export function fieldsReader(store: Store): (row: number) => object {
  const place = { row: 0, store }
  const cursor = createCursor(store.component, place)
  return (row) => ((place.row = row), cursor)
}
