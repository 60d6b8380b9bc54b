// How a plugin learns what is solid without importing physics or tile maps.
import { trait } from '../ecs/trait.js'
import type { Point, Rect, Size } from '../maths/geometry.js'
import type { Footprint } from './drawable.js'
import type { RawWorld } from './raw-world.js'

/** A layer of tiles as it is now. It never changes, so it may be read later. Its size is that of one cell. */
export interface TileGrid extends Size {
  /** Whether its cells are upright rectangles in rows. */
  readonly orthogonal: boolean
  /** These are the same for as long as its cells are. */
  readonly sources: readonly unknown[]
  /** A number for what is in a cell, or 0 for nothing. */
  read(x: number, y: number): number
  /** Rectangles of cells that do not overlap, outside which there is nothing. */
  areas(): Rect[]
}

/** From the top left corner of its cell. It fills its rectangle, unless it is round or has points. */
export interface TileSolid extends Rect {
  readonly points?: readonly Point[]
  readonly round?: boolean
  readonly oneWay?: boolean
  readonly trigger?: boolean
}

/** Which parts of a layer's tiles are solid. */
export interface TileSolids {
  /** These are the same for as long as its answers are. */
  readonly sources: readonly unknown[]
  /** For a number that a `TileGrid` gave. With `triggers`, those parts are listed too. */
  of(cell: number, triggers?: boolean): readonly TileSolid[]
}

/** A component with this gives its entity a solid shape, in the entity's own space. */
export const Solid = /* @__PURE__ */ trait<(world: RawWorld, row: number) => Footprint>('Solid')

/** A component with this may make its entity a layer of tiles. */
export const Gridded = /* @__PURE__ */ trait<(world: RawWorld, row: number) => TileGrid>('Gridded')

/** A component with this says which parts of its layer's tiles are solid. */
export const SolidTiles = /* @__PURE__ */ trait<(world: RawWorld, row: number) => TileSolids>('SolidTiles')

/** A component with this has a solver of its own move its entity and report what it meets, with its children's colliders. */
export const OwnSolver = /* @__PURE__ */ trait<true>('OwnSolver')
