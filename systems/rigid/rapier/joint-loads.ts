// Rapier's bindings have no call for the impulses in a joint, so they are read from the bytes that it saves. These
// offsets are those of RAPIER_VERSION, and tests/rigid/joints.test.js weighs each kind of joint against them.
import { hypot } from '../../../core.js'
import { fail } from '../../../src/extend/index.js'
import type { Space } from './space.js'

/** The bytes of one joint, and where in them its parts are. Each list is of x, y and the angle. */
const SIZE = 246
const LIMITS = [60, 72, 84]
const MOTORS = [108, 136, 164]
const SOFTNESS = 172
const LOCKS = [201, 205, 209]
const HANDLE = 213

/** Gives each joint's handle, and its linear and angular impulses in the last substep. */
export function readJointLoads(
  space: Space,
  visit: (handle: number, linear: number, angular: number) => void,
): void {
  const count = space.joints.len()
  if (!count) return
  const bytes = space.saveJoints()
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const float = (at: number) => view.getFloat32(at, true)
  // The list begins with its length, and every joint has the default softness.
  const begins = (at: number) => view.getUint32(at - 8, true) === count && float(at + SOFTNESS) === 1e6
  const last = bytes.length - count * SIZE
  let at = last
  while (at >= 8 && !(begins(at) && float(at + (count - 1) * SIZE + SOFTNESS) === 1e6)) at--
  if (at < 8)
    fail("Rapier's joints are not laid out as kata2d/rigid expects. Install the version that it names.")
  const along = (axis: number) =>
    float(at + LOCKS[axis]) + float(at + LIMITS[axis]) + float(at + MOTORS[axis])
  for (let left = count; left--; at += SIZE)
    visit(view.getFloat64(at + HANDLE, true), hypot(along(0), along(1)), Math.abs(along(2)))
}
