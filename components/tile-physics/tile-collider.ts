import { component } from '../../core.js'
import { Collider } from '../physics/collider.js'

/** On a tile layer of a map, makes its tiles the shape of its `Collider`. */
export const TileCollider = /* @__PURE__ */ component(
  'TileCollider',
  {
    /** Leaves out the tiles that have no collision shapes, and are not marked `collides`, `oneWay` or `trigger`. */
    markedOnly: false,
  },
  { requires: [Collider], feature: 'tilePhysics' },
)
