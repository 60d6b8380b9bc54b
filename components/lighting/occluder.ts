import { component, Transform } from '../../core.js'

/** Casts shadows. On a layer of a map, its shape is that of the solid tiles. */
export const Occluder = /* @__PURE__ */ component(
  'Occluder',
  {
    /** Its shape is what the entity draws, or its `Collider`. One that draws nothing always takes its collider. */
    shape: 'drawn' as 'drawn' | 'collider',
  },
  { requires: [Transform], feature: 'lighting', choices: { shape: ['drawn', 'collider'] } },
)
