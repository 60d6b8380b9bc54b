import { component, NO_ENTITY, Transform, type Entity } from '../../core.js'
import { Accompanied, type RawWorld } from '../../src/extend/index.js'
import type { ParticleStyle } from './style.js'

/** Gives a stream of particles. It turns, scales and mirrors with its entity. */
export const Emitter = /* @__PURE__ */ component(
  'Emitter',
  {
    style: null as ParticleStyle | null,
    /** 0.1 is a particle in every tenth tick, and 0 is none. */
    perTick: 1,
    /** Particles start anywhere in this box, which is centred on the entity. */
    width: 0,
    height: 0,
    /** Multiplies the colours of new particles. */
    tint: 0xffffff,
    /** Whether particles move and end with the entity. Otherwise they are left behind, and outlive it. */
    local: false,
    /** It starts as if it had run for this long. */
    warmUpTicks: 0,
    /** Set for you: the entity that holds the particles. Despawn it to clear them. */
    cloud: NO_ENTITY,
  },
  {
    requires: [Transform],
    feature: 'particles',
    colors: ['tint'],
    traits: [/* @__PURE__ */ Accompanied(cloudLeftBehind)],
  },
)

function cloudLeftBehind({ table }: RawWorld, row: number): Entity {
  const { local, cloud } = table.store(Emitter).columns
  return local[row] ? NO_ENTITY : cloud[row]
}
