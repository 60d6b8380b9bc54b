import { component } from '../src/ecs/component.js'
import { Transform } from './transform.js'

/** A straight line with round ends, from the entity's position to a point relative to it. */
export const Line = /* @__PURE__ */ component(
  'Line',
  { toX: 100, toY: 0, thickness: 2, color: 0xffffff, alpha: 1 },
  { requires: [Transform], colors: ['color'] },
)
