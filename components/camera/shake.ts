import { component } from '../../core.js'

/** A world's shake, which fades from its strength to nothing. */
export const Shake = /* @__PURE__ */ component('Shake', { strength: 0, startTick: 0, durationTicks: 1 })
