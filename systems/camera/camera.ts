import { feature } from '../../src/world/feature.js'
import { moveCamera } from './follow.js'
import { shakeCamera } from './shake.js'

/** Follows a `CameraTarget`, keeps within `CameraBounds`, and plays `shake()`. */
export const camera = /* @__PURE__ */ feature('camera', {
  // In the last slot, after whatever moves the target, and before parallax.
  order: 90,
  beforeRender: [moveCamera, shakeCamera],
})
