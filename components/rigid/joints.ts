import { component, NO_ENTITY, type Entity, type Handler, type Point } from '../../core.js'

/** What every joint has. */
export interface JointFields {
  a: Entity
  /** With none, `a` is held to the world. An entity with no `RigidBody` is a fixed anchor. */
  b: Entity
  /** In pixels from `a`'s position, turning with it. It is filled in, in the joint's first tick. */
  anchorA: Point | null
  /** The same for `b`. With no `b`, it is in the world. */
  anchorB: Point | null
  /** Whether the two bodies still collide. */
  collide: boolean
  breakForce: number
  breakTorque: number
  /** Runs as it breaks, just before it is despawned. */
  onBreak: Handler<{ readonly a: Entity; readonly b: Entity }> | null
  /** To read: the load on it in the last tick. */
  force: number
  torque: number
}

/** What a hinge, a slider and a weld have. */
export interface PinFields extends JointFields {
  /** The point in the world that missing anchors are worked out from. The default is `a`'s position. */
  at: Point | null
  /** `a`'s rotation less `b`'s, at rest. It is filled in, in the joint's first tick. */
  restAngle: number
}

/** What a hinge has in radians, and a slider in pixels. */
export interface DriveFields extends PinFields {
  min: number
  max: number
  /** The speed that a motor drives it at. At 0 it is a brake, and `NaN` is no motor. */
  motorSpeed: number
  /** The greatest torque or force of the motor and the spring. */
  motorStrength: number
  /** Of a spring that pulls it toward `target`. */
  stiffness: number
  damping: number
  target: number
}

const JOINT: JointFields = {
  a: NO_ENTITY,
  b: NO_ENTITY,
  anchorA: null,
  anchorB: null,
  collide: false,
  breakForce: Infinity,
  breakTorque: Infinity,
  onBreak: null,
  force: 0,
  torque: 0,
}

const PIN: PinFields = { ...JOINT, at: null, restAngle: NaN }

const DRIVE: DriveFields = {
  ...PIN,
  min: -Infinity,
  max: Infinity,
  motorSpeed: NaN,
  motorStrength: Infinity,
  stiffness: 0,
  damping: 0,
  target: 0,
}

const OPTIONS = { feature: 'rigidBodies' }

/** Lets body `a` turn about a point of `b`. Its `angle` is to read. */
export const HingeJoint = /* @__PURE__ */ component<DriveFields & { angle: number }>(
  'HingeJoint',
  { ...DRIVE, angle: 0 },
  OPTIONS,
)

/** Lets body `a` slide without turning, in a `direction` that is an angle in `b`'s space. Its `offset` is to read. */
export const SliderJoint = /* @__PURE__ */ component<DriveFields & { direction: number; offset: number }>(
  'SliderJoint',
  { ...DRIVE, direction: 0, offset: 0 },
  OPTIONS,
)

/** Holds two bodies together as one. */
export const WeldJoint = /* @__PURE__ */ component<PinFields>('WeldJoint', PIN, OPTIONS)

/** Pulls and pushes two bodies toward a `length`, which by default is their distance in its first tick. */
export const SpringJoint = /* @__PURE__ */ component<
  JointFields & { length: number; stiffness: number; damping: number }
>('SpringJoint', { ...JOINT, collide: true, length: NaN, stiffness: 100, damping: 2 }, OPTIONS)

/** Keeps two bodies within a `length`, which by default is their distance in its first tick. */
export const RopeJoint = /* @__PURE__ */ component<JointFields & { length: number }>(
  'RopeJoint',
  { ...JOINT, collide: true, length: NaN },
  OPTIONS,
)
