import { component } from '../../core.js'
import { SolidTiles, type RawWorld, type TileSolids } from '../../src/extend/index.js'
import { Collider } from '../physics/collider.js'

/** What the feature `tilePhysics` adds, since only it knows the shapes of tiles. */
export interface KnowsSolids {
  solidsOf(world: RawWorld, row: number): TileSolids
}

const solidsOf = (world: RawWorld, row: number) =>
  (world.game.require('tilePhysics', 'TileCollider') as KnowsSolids).solidsOf(world, row)

/** On a tile layer of a map, makes its tiles the shape of its `Collider`. */
export const TileCollider = /* @__PURE__ */ component(
  'TileCollider',
  {
    /** Leaves out the tiles that have no collision shapes, and are not marked `collides`, `oneWay` or `trigger`. */
    markedOnly: false,
  },
  { requires: [Collider], feature: 'tilePhysics', traits: [/* @__PURE__ */ SolidTiles(solidsOf)] },
)
