import { component, Transform, type Point } from '../../core.js'
import { OwnSolver } from '../../src/extend/index.js'

/** What moves a rigid body: forces, the game alone, or nothing. */
export type RigidBodyType = 'dynamic' | 'kinematic' | 'fixed'

/** A force or an impulse that waits for the bodies to move. */
export interface Push extends Point {
  /** A torque, or an angular impulse. */
  readonly turn: number
  /** In the world, or `null` for the centre of mass. */
  readonly at: Point | null
  readonly isForce: boolean
}

/** A body that turns, stacks and rolls. Its shape is its `Collider`, and those of its children. */
export const RigidBody = /* @__PURE__ */ component(
  'RigidBody',
  {
    /** Forces move a dynamic body. Only its velocities or its `Transform` move a kinematic one. */
    type: 'dynamic' as RigidBodyType,
    /** Of its centre of mass, in pixels a second. */
    velocityX: 0,
    velocityY: 0,
    /** In radians a second, clockwise. */
    angularVelocity: 0,
    /** Of two that touch, the lesser counts. */
    friction: 0.6,
    /** The share of its speed that it keeps in a hit. Of two, the greater counts. */
    bounce: 0,
    /** The mass of 1,000 square pixels. */
    density: 1,
    /** Above 0, this takes the place of the mass from its density. */
    mass: 0,
    gravityScale: 1,
    /** How quickly it slows in the air. At 1, it loses about two thirds of its speed in a second. */
    damping: 0,
    angularDamping: 0,
    fixedRotation: false,
    canSleep: true,
    /** A touch, a write or a push wakes it. Set it to start a body asleep. */
    sleeping: false,
    /** To read, from its first tick. */
    totalMass: 0,
    /** What `applyForce` and its like have asked for since it last moved. */
    pushes: [] as readonly Push[],
  },
  {
    requires: [Transform],
    feature: 'rigidBodies',
    choices: { type: ['dynamic', 'kinematic', 'fixed'] },
    traits: [/* @__PURE__ */ OwnSolver(true)],
  },
)

/** Gives one collider these values, in place of its body's. */
export const Surface = /* @__PURE__ */ component(
  'Surface',
  { friction: 0.6, bounce: 0, density: 1 },
  { feature: 'rigidBodies' },
)

/** How finely a scene's rigid bodies move: `world.local(RigidSettings).stepsPerSecond = 120`. */
export const RigidSettings = /* @__PURE__ */ component('RigidSettings', {
  /** The fewest steps in a second, from 30 to 1,000. A tick is a whole number of them. */
  stepsPerSecond: 60,
})
