// Bodies
export { rigidBodies } from './rigid-bodies.js'
export { rigidOutlines } from './outlines.js'
export {
  RigidBody,
  RigidSettings,
  Surface,
  type Push,
  type RigidBodyType,
} from '../../components/rigid/rigid-body.js'
export { Grabbable } from '../../components/rigid/grabbable.js'

// Forces and contacts
export { applyAngularImpulse, applyForce, applyImpulse, applyTorque } from './forces.js'
export { contactsOf, type RigidContact } from './contacts-of.js'

// Joints
export {
  HingeJoint,
  RopeJoint,
  SliderJoint,
  SpringJoint,
  WeldJoint,
  type DriveFields,
  type JointFields,
  type PinFields,
} from '../../components/rigid/joints.js'
export { jointEnds } from './joint-ends.js'
