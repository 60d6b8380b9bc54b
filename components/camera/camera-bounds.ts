import { component } from '../../core.js'

/** Edges in the world that the screen stays within. Of several, the last that was spawned applies. */
export const CameraBounds = /* @__PURE__ */ component(
  'CameraBounds',
  { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity },
  { feature: 'camera' },
)
