import { ActionButton } from '../../components/actions/action-button.js'
import { Holding } from '../../components/actions/holding.js'
import { FloatingStick, Stick } from '../../components/actions/stick.js'
import { feature, service } from '../../core.js'
import { actionButtons, onPointer as actionPointer, pulse as actionInput } from './action-button.js'
import { Bindings } from './action-map.js'
import { gatherChanges, Sources } from './holding.js'
import { retireControls } from './retire.js'
import { notePad, Seats, SeenSeats, seeSeats } from './seats.js'
import { onPointer as stickPointer, sticks } from './stick.js'

/** Runs action maps, and the on-screen stick, d-pad and action buttons. */
export const actions = /* @__PURE__ */ feature('actions', {
  definitions: [
    ActionButton,
    Bindings,
    FloatingStick,
    Holding,
    Seats,
    SeenSeats,
    Sources,
    Stick,
    { actionInput, actionPointer, stickPointer },
  ],
  onInput: notePad,
  local: true,
  prefix: '@',
  order: -20,
  afterInput: [retireControls, gatherChanges, seeSeats],
  beforeRender: [actionButtons, sticks],
})

/** Reports how the device is tilted, as the axes `TiltX` and `TiltY`. */
export const tilt = /* @__PURE__ */ feature('tilt', {
  services: [/* @__PURE__ */ service('kata2d/tilt', { page: () => import('./page/install.js') })],
})
