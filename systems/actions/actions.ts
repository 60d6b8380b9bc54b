import { feature } from '../../src/world/feature.js'
import { actionButtons } from './action-button.js'
import { gatherChanges } from './holding.js'
import { retireControls } from './retire.js'
import { sticks } from './stick.js'

/** Runs action maps, and the on-screen stick, d-pad and action buttons. */
export const actions = /* @__PURE__ */ feature('actions', {
  order: -20,
  afterInput: [retireControls, gatherChanges],
  beforeRender: [actionButtons, sticks],
})

/** Reports how the device is tilted, as the axes `TiltX` and `TiltY`. */
export const tilt = /* @__PURE__ */ feature('tilt', { host: 'tilt' })
