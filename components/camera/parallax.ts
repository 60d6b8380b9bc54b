import { component, Transform } from '../../core.js'

/** Has an entity and its children scroll at a rate of their own, by moving its `Transform` as the camera moves. */
export const Parallax = /* @__PURE__ */ component(
  'Parallax',
  {
    /** 1 moves with the world, and 0 stays with the camera. Those of its parents multiply it. */
    rateX: 1,
    rateY: 1,
    /** The camera's position at which the entity is where it was put. The default is where the camera starts. */
    originX: NaN,
    originY: NaN,
    /** @internal How far it has been moved from there. */
    shiftX: 0,
    /** @internal */
    shiftY: 0,
  },
  { requires: [Transform], feature: 'parallax' },
)
