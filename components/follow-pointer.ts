import { component } from '../src/ecs/component.js'
import { Transform } from './transform.js'

/**
 * Between ticks, draws an entity and its children moved by as much as a finger has moved since the last one.
 * It changes only the picture: moving the entity itself is still up to a system.
 */
export const FollowPointer = /* @__PURE__ */ component(
  'FollowPointer',
  {
    /** The finger, or -1 for none. */
    pointer: -1,
    /** The share of the finger's movement to take. */
    rate: 1,
    /** The range that the position, in its own `Transform`'s terms, may be drawn in. */
    minX: -Infinity,
    maxX: Infinity,
    minY: -Infinity,
    maxY: Infinity,
  },
  { requires: [Transform] },
)
