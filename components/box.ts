import { component } from '../src/ecs/component.js'
import { Transform } from './transform.js'

/** A rectangle, centred on the entity. */
export const Box = /* @__PURE__ */ component(
  'Box',
  {
    width: 100,
    height: 100,
    color: 0xffffff,
    /** Of the fill. 0 leaves the outline alone. */
    alpha: 1,
    /** Of the corners. */
    radius: 0,
    /** The width of a band just inside the edge. */
    outline: 0,
    outlineColor: 0x000000,
  },
  { requires: [Transform], colors: ['color', 'outlineColor'] },
)
