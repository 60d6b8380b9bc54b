import { component } from '../src/ecs/component.js'
import type { Point } from '../src/maths/geometry.js'
import { Transform } from './transform.js'

/**
 * An invisible shape that takes touches, in place of the entity's drawn bounds. It is a polygon if it has
 * points, a circle if it has a radius, and otherwise a rectangle. With no `OnClick` it only blocks.
 */
export const HitArea = /* @__PURE__ */ component(
  'HitArea',
  {
    width: 0,
    height: 0,
    radius: 0,
    points: [] as readonly Point[],
    /** Moves the shape away from the entity's position. */
    offsetX: 0,
    offsetY: 0,
  },
  { requires: [Transform] },
)
