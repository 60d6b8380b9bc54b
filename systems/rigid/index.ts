export { rigidBodies } from './rigid-bodies.js'
export { rigidOutlines } from './outlines.js'
export {
  RigidBody,
  RigidSettings,
  Surface,
  type Push,
  type RigidBodyType,
} from '../../components/rigid/rigid-body.js'
export { applyAngularImpulse, applyForce, applyImpulse, applyTorque } from './forces.js'
export { contactsOf, type RigidContact } from './contacts-of.js'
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
export { Grabbable } from '../../components/rigid/grabbable.js'
