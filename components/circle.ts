import { component } from '../src/ecs/component.js'
import { Transform } from './transform.js'

/** A disc, centred on the entity. */
export const Circle = /* @__PURE__ */ component(
  'Circle',
  {
    radius: 50,
    color: 0xffffff,
    /** Of the fill. 0 leaves the outline alone. */
    alpha: 1,
    /** The width of a band just inside the edge. */
    outline: 0,
    outlineColor: 0x000000,
  },
  { requires: [Transform], colors: ['color', 'outlineColor'] },
)
