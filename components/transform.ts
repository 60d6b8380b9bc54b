import { component } from '../src/ecs/component.js'

/** Where an entity is, relative to its parent if it has one. */
export const Transform = /* @__PURE__ */ component('Transform', {
  x: 0,
  y: 0,
  /** Higher is drawn later, and hit first. Ties go by spawn order. */
  z: 0,
  /** Radians, clockwise. */
  rotation: 0,
  scaleX: 1,
  scaleY: 1,
})

/** The bits that stand for `Transform.x` and `Transform.y` in a `ChangeCursor`'s marks. */
export const POSITION = 0b11
