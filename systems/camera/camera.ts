import { CameraBounds } from '../../components/camera/camera-bounds.js'
import { CameraTarget } from '../../components/camera/camera-target.js'
import { Shake } from '../../components/camera/shake.js'
import { feature } from '../../core.js'
import { Followed, moveCamera } from './follow.js'
import { shakeCamera } from './shake.js'

/** Follows a `CameraTarget`, keeps within `CameraBounds`, and plays `shake()`. */
export const camera = /* @__PURE__ */ feature('camera', {
  definitions: [CameraBounds, CameraTarget, Followed, Shake],
  prefix: '@',
  // In the last slot, after whatever moves the target, and before parallax.
  order: 90,
  presents: [],
  beforeRender: [moveCamera, shakeCamera],
})
