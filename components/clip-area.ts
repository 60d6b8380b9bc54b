import { component } from '../src/ecs/component.js'
import { Transform } from './transform.js'

/**
 * Shows an entity and its children, and lets them be hit, only inside a rectangle centred on it.
 * If the rectangle is turned, the upright one around it is used.
 */
export const ClipArea = /* @__PURE__ */ component(
  'ClipArea',
  { width: 100, height: 100 },
  { requires: [Transform] },
)
