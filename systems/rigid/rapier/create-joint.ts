import type { Space } from './space.js'

/** All that one of Rapier's joints is made from. `a` and `b` are its handles for the bodies, and each has a frame on it. */
export interface JointPlan {
  kind: 'hinge' | 'slider' | 'weld' | 'spring' | 'rope' | 'grab'
  a: number
  b: number
  xA: number
  yA: number
  angleA: number
  xB: number
  yB: number
  angleB: number
  collide: boolean
  length: number
  min: number
  max: number
  /** Whether it has a motor. */
  driven: boolean
  speed: number
  strength: number
  stiffness: number
  damping: number
  target: number
}

// Rapier's numbers for its options.
const [ALONG, AROUND] = [0, 2]
const [BY_ACCELERATION, BY_FORCE] = [0, 1]

/** A motor is a damper so strong that only its greatest force limits it. */
const MOTOR_DAMPING = 1e5

/** Rapier's 32 bits hold this, and its product with a step. */
const ENDLESS = 1e30

/** `b` is Rapier's first body, so that angles and offsets are those of `a`. */
export function createJoint(space: Space, plan: JointPlan): number {
  const { joints } = space
  const { RawGenericJoint: Joint } = space.rapier
  const { kind, stiffness, damping, min, max } = plan
  const [onB, onA] = [space.vector(plan.xB, plan.yB), space.vector(plan.xA, plan.yA, 1)]
  const [angleB, angleA] = [space.rotation(plan.angleB), space.rotation(plan.angleA, 1)]
  const spring = () => Joint.spring(plan.length, stiffness, damping, onB, onA)
  const data = {
    hinge: () => Joint.revolute(onB, onA)!,
    slider: () => Joint.prismatic(onB, onA, space.vector(1, 0, 2), false, 0, 0)!,
    weld: () => Joint.fixed(onB, angleB, onA, angleA),
    rope: () => Joint.rope(plan.length, onB, onA),
    spring,
    grab: spring,
  }[kind]()
  const handle = joints.createJoint(data, plan.b, plan.a, true)
  data.free()
  joints.jointSetContactsEnabled(handle, plan.collide)
  const axis = kind === 'hinge' ? AROUND : ALONG
  if (kind === 'grab') joints.jointConfigureMotorModel(handle, axis, BY_ACCELERATION)
  else if (kind === 'hinge' || kind === 'slider') {
    joints.jointSetFrameX1(handle, angleB)
    joints.jointSetFrameX2(handle, angleA)
    const reach = kind === 'hinge' ? Math.PI : ENDLESS
    if (min > -Infinity || max < Infinity)
      joints.jointSetLimits(handle, axis, Math.max(min, -reach), Math.min(max, reach))
    if (stiffness || (damping && !plan.driven)) {
      joints.jointConfigureMotorModel(handle, axis, BY_FORCE)
      joints.jointConfigureMotor(handle, axis, plan.target, plan.speed, stiffness, damping)
    } else if (plan.driven) {
      joints.jointConfigureMotorModel(handle, axis, BY_ACCELERATION)
      joints.jointConfigureMotorVelocity(handle, axis, plan.speed, MOTOR_DAMPING)
    }
  }
  if (plan.strength < ENDLESS) joints.jointSetMotorMaxForce(handle, axis, plan.strength)
  return handle
}
