import { trait } from '../../src/extend/index.js'

/** A component with this moves its entity's collider, which stays upright and unscaled as a free body's does. */
export const Steered = /* @__PURE__ */ trait<true>('Steered')
