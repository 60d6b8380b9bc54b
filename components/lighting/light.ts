import { component, Transform } from '../../core.js'

/** As `world.local(Ambient)`, the light that reaches all of a scene. White changes nothing. */
export const Ambient = /* @__PURE__ */ component(
  'Ambient',
  { color: 0xffffff },
  { feature: 'lighting', colors: ['color'] },
)

/** Adds light around its entity. Its lengths are in the world's pixels, whatever the entity's scale. */
export const Light = /* @__PURE__ */ component(
  'Light',
  {
    /** Where it has fallen to nothing. */
    radius: 200,
    color: 0xffffff,
    /** At 1, a white light shows a surface's own colour at its centre. */
    intensity: 1,
    /** The whole angle of a cone, which points along the entity's x axis. The default shines all round. */
    spread: 6.283185307179586,
    /** The share of a cone's angle over which its edges fade, from 0 to 1. */
    feather: 0.4,
    /** How far it is above the scene. A lower light brings out more of a normal map. */
    height: 60,
    /** Whether occluders block it. */
    shadows: true,
    /** The radius of its source. A larger one casts softer shadows. */
    softness: 6,
    /** Its place in the entity's own space. */
    offsetX: 0,
    offsetY: 0,
  },
  { requires: [Transform], feature: 'lighting', colors: ['color'] },
)

/** Shows an entity and its children in their own colours, whatever the light. */
export const Unlit = /* @__PURE__ */ component('Unlit', {}, { feature: 'lighting' })
