import { component, Transform } from '../../core.js'
import type { Puff } from './puff.js'
import type { ParticleStyle } from './style.js'

/** The particles of a burst or an emitter, in this entity's own space. */
export const Cloud = /* @__PURE__ */ component(
  'Particles',
  {
    style: null as ParticleStyle | null,
    /** Oldest first. */
    puffs: [] as readonly Puff[],
    /** The last tick in which it was fed. It is despawned a lifetime later. */
    fedTick: 0,
    /** Where its emitter was then. */
    x: 0,
    y: 0,
    /** The fraction of a particle that is carried to the next tick. */
    remainder: 0,
  },
  { requires: [Transform], feature: 'particles' },
)
