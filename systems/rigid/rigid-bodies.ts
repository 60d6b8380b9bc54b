// A tick of rigid bodies: the components go to Rapier, it steps, they come back, and then handlers run.
import { Grabbable, Grasp } from '../../components/rigid/grabbable.js'
import { RigidBody, RigidSettings, Surface } from '../../components/rigid/rigid-body.js'
import { feature, system } from '../../core.js'
import { fail, rawWorld, type RawWorld } from '../../src/extend/index.js'
import { physics } from '../physics/physics.js'
import { Bodies } from './bodies.js'
import { Contacts } from './contacts.js'
import { Filters } from './filters.js'
import { Grabbing, offerGrabs, onGrabPointer } from './grabbing.js'
import { JOINTS } from './joint-ends.js'
import { Joints } from './joints.js'
import { Motion } from './motion.js'
import { rapierAsset } from './rapier/load.js'
import { rigidState, type RigidState } from './state.js'

/** Rapier finds contacts once in a step, and solves them in this many substeps. */
const SUBSTEPS = 4

/** Passes over the constraints in each substep, where there are joints. With one, a heavy load stretches a chain by an eighth. */
const JOINT_PASSES = 4

/** How stiff contacts are, as a share of the rate of substeps. At a third, a tower of 20 boxes sways. */
const CONTACT_STIFFNESS = 0.21

function tick(world: RawWorld): void {
  const state = world.resource(rigidState)
  const joints = world.cached(Joints)
  const anchors = joints.gather()
  if (!world.table.rows(world.table.store(RigidBody).has).length) return state.restore(undefined)

  const { stepsPerSecond } = world.rawLocal(RigidSettings)
  if (!(stepsPerSecond >= 30 && stepsPerSecond <= 1000))
    fail(`RigidSettings.stepsPerSecond is from 30 to 1000, not ${stepsPerSecond}.`)
  const steps = Math.ceil(stepsPerSecond / world.tickRate)
  const bodies = world.cached(Bodies)
  const motion = world.cached(Motion)
  const contacts = world.cached(Contacts)
  state.open(world.data(rapierAsset))
  bodies.sync(state, anchors)
  joints.sync(state)
  const awake = motion.send(state, bodies.members, 1 / (world.tickRate * steps))
  contacts.begin(state)
  if (awake || state.stirred) {
    step(world, state, steps)
    motion.write(state, bodies.members)
    joints.write()
  }
  bodies.passOver()

  contacts.deliver(state)
  joints.deliver()
  joints.prune()
}

function step(world: RawWorld, state: RigidState, wholeSteps: number): void {
  const { members } = world.cached(Bodies)
  const [motion, joints, contacts] = [world.cached(Motion), world.cached(Joints), world.cached(Contacts)]
  // Rapier keeps a joint's load only for the last substep, so where one can break, each substep is a step.
  const substeps = joints.fragile ? 1 : SUBSTEPS
  const steps = (wholeSteps * SUBSTEPS) / substeps
  const seconds = 1 / (world.tickRate * steps)
  const space = state.stir()
  const { parameters } = space
  parameters.dt = seconds
  parameters.numSolverIterations = substeps
  parameters.numInternalPgsIterations = state.joints.size ? JOINT_PASSES : 1
  parameters.contact_natural_frequency = (CONTACT_STIFFNESS * substeps) / seconds
  space.beginSteps()
  for (let done = 1; done <= steps; done++) {
    const isLast = done === steps
    const filters = new Filters(state, seconds)
    motion.advance(state, done / steps)
    space.step(state.gravity[0], state.gravity[1], filters.meets)
    filters.free()
    contacts.collect(state)
    if (isLast || state.watching) motion.read(state, members, done / steps)
    if (isLast || joints.fragile) joints.weigh(state, seconds / substeps, isLast)
  }
  state.stirred = false
}

/** Moves every `RigidBody`, after the scene's systems and arcade physics. It loads Rapier with the first scene. */
export const rigidBodies = feature('rigidBodies', {
  uses: [physics],
  assets: [rapierAsset],
  definitions: [
    RigidBody,
    RigidSettings,
    Surface,
    Grabbable,
    Grabbing,
    Grasp,
    ...JOINTS,
    { rigidState, rapierAsset, onGrabPointer },
  ],
  prefix: '@',
  // Just after arcade physics, which fits the colliders.
  order: 51,
  afterSystems: [system('rigid-bodies', (world) => tick(rawWorld(world)))],
  beforeRender: [offerGrabs],
})
