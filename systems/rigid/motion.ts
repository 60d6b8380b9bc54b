// Where bodies are and how they move: what the game has written goes to Rapier before the steps, and comes back after.
import { Gravity } from '../../components/physics/body.js'
import { RigidBody, type Push } from '../../components/rigid/rigid-body.js'
import { lerp, Transform, type Entity } from '../../core.js'
import { bitOf, fail, fieldOf, Placement, type RawWorld } from '../../src/extend/index.js'
import type { Member } from './bodies.js'
import { isPoint, MAX_FORCE, refuse, within } from './checks.js'
import { wakeAround } from './colliders.js'
import { Frames, POSE_BITS, type Frame } from './frames.js'
import { wrapped } from './rapier/space.js'
import {
  ANGLE,
  ASLEEP,
  FAST,
  FORCED,
  SETTLING,
  SPIN,
  VELOCITY_X,
  VELOCITY_Y,
  X,
  Y,
  type BodyRecord,
  type RigidState,
} from './state.js'

const MOTION_BITS = ['velocityX', 'velocityY', 'angularVelocity', 'sleeping', 'pushes'].reduce(
  (bits, name) => bits | bitOf(fieldOf(RigidBody, name)),
  0,
)

/** A body that starts asleep has been disturbed if it moves at this many pixels a second. */
const STILL = 10

/** A kinematic body's way in this tick. */
interface Journey {
  readonly record: BodyRecord
  readonly from: Frame
  readonly to: Frame
}

export class Motion {
  readonly #world: RawWorld
  readonly #frames: Frames
  readonly #bodies
  #journeys: Journey[] = []
  /** By member: 1 if it has moved, or fallen asleep, in this tick. */
  #moved = new Uint8Array(0)

  constructor(world: RawWorld) {
    this.#world = world
    this.#frames = world.cached(Frames)
    this.#bodies = world.table.store(RigidBody)
  }

  /** Tells Rapier of what has been written. False if every body is asleep. */
  send(state: RigidState, members: readonly Member[], stepSeconds: number): boolean {
    for (let i = 0; i < members.length; i++)
      if (state.motion[members[i].record.slot + SETTLING]) this.#settle(state, members[i].record)
    const gravity = this.#world.rawLocal(Gravity)
    if (!isPoint(gravity))
      fail(
        `Gravity is (${gravity.x}, ${gravity.y}) in scene '${this.#world.scene.name}'. Give it finite numbers.`,
      )
    if (gravity.x !== state.gravity[0] || gravity.y !== state.gravity[1]) {
      const { bodies } = state.stir()
      for (const { record } of members) if (record.type === 'dynamic') bodies.rbWakeUp(record.handle)
      state.gravity = [gravity.x, gravity.y]
    }
    this.#journeys = []
    if (this.#moved.length < members.length) this.#moved = new Uint8Array(members.length * 2)
    this.#moved.fill(0)
    let awake = false
    for (let i = 0; i < members.length; i++) {
      const member = members[i]
      const { type, slot } = member.record
      if (type === 'kinematic') this.#drive(state, member)
      else this.#place(state, member)
      if (type !== 'dynamic') continue
      this.#push(state, member, stepSeconds)
      if (!state.motion[slot + ASLEEP]) awake = true
    }
    return awake || this.#journeys.length > 0
  }

  /** Sends the kinematic bodies on, for a step that ends at this share of the tick. */
  advance(state: RigidState, share: number): void {
    const { bodies } = state.space
    const { tickRate } = this.#world
    for (const { record, from, to } of this.#journeys) {
      bodies.rbSetNextKinematicTranslation(
        record.handle,
        lerp(from.x, to.x, share),
        lerp(from.y, to.y, share),
      )
      bodies.rbSetNextKinematicRotation(record.handle, wrapped(lerp(from.angle, to.angle, share)))
      state.motion[record.slot + VELOCITY_X] = (to.x - from.x) * tickRate
      state.motion[record.slot + VELOCITY_Y] = (to.y - from.y) * tickRate
      state.motion[record.slot + SPIN] = (to.angle - from.angle) * tickRate
    }
  }

  /** Reads the bodies into the ledger, after such a step. */
  read(state: RigidState, members: readonly Member[], share: number): void {
    const { motion } = state
    const { bodies, out } = state.space
    for (const { record, from, to } of this.#journeys) {
      motion[record.slot + X] = share < 1 ? lerp(from.x, to.x, share) : to.x
      motion[record.slot + Y] = share < 1 ? lerp(from.y, to.y, share) : to.y
      motion[record.slot + ANGLE] = share < 1 ? lerp(from.angle, to.angle, share) : to.angle
    }
    for (let i = 0; i < members.length; i++) {
      const { type, handle, slot, entity } = members[i].record
      if (type !== 'dynamic') continue
      const asleep = +bodies.rbIsSleeping(handle)
      if (asleep && motion[slot + ASLEEP]) continue
      this.#moved[i] = 1
      motion[slot + ASLEEP] = asleep
      // Adding 0 turns -0 into 0, which a saved state could not tell apart.
      bodies.rbTranslation(handle, out)
      const x = (motion[slot + X] = out[0] + 0)
      const y = (motion[slot + Y] = out[1] + 0)
      bodies.rbLinvel(handle, out)
      motion[slot + VELOCITY_X] = out[0] + 0
      motion[slot + VELOCITY_Y] = out[1] + 0
      const spin = (motion[slot + SPIN] = bodies.rbAngvel(handle) + 0)
      // It counts whole turns, as a wheel's rotation should.
      const angle = bodies.rbRotation(handle)
      motion[slot + ANGLE] =
        angle + 2 * Math.PI * Math.round((motion[slot + ANGLE] - angle) / (2 * Math.PI)) + 0
      if (motion[slot + SETTLING] && Math.abs(out[0]) + Math.abs(out[1]) + Math.abs(spin) * 10 < STILL)
        motion.fill(0, slot + VELOCITY_X, slot + SPIN + 1)[slot + ASLEEP] = 1
      if (!Number.isFinite(x + y + spin + angle + out[0] + out[1]))
        refuse(
          this.#world,
          entity,
          'has been thrown out of all bounds. Lessen the forces on it, or the stiffness of its joints',
        )
    }
  }

  /** Writes the ledger to the components. */
  write(state: RigidState, members: readonly Member[]): void {
    const { motion } = state
    const { velocityX, velocityY, angularVelocity, sleeping } = this.#bodies.columns
    for (let i = 0; i < members.length; i++) {
      const { row, depth, record } = members[i]
      const { slot } = record
      if (record.type !== 'dynamic') continue
      // A child stays where it is in the world as its parent moves.
      if (!this.#moved[i] && !(depth && this.#differs(motion, members[i]))) continue
      this.#frames.put(row, motion[slot + X], motion[slot + Y], motion[slot + ANGLE])
      if (depth) this.#note(motion, slot, this.#frames.of(row))
      velocityX[row] = motion[slot + VELOCITY_X]
      velocityY[row] = motion[slot + VELOCITY_Y]
      angularVelocity[row] = motion[slot + SPIN]
      sleeping[row] = motion[slot + ASLEEP]
      this.#bodies.touch(row, MOTION_BITS)
    }
  }

  /** Rapier wakes a body as its contacts begin. So one that starts asleep first has a tick awake, with no weight. */
  #settle(state: RigidState, { handle, slot, settings: [, gravityScale] }: BodyRecord): void {
    const { bodies } = state.stir()
    const isNew = --state.motion[slot + SETTLING] > 0
    bodies.rbSetGravityScale(handle, isNew ? 0 : gravityScale, false)
    if (!isNew && state.motion[slot + ASLEEP]) bodies.rbSleep(handle)
  }

  /** Leaves the member's frame in `#frames`. */
  #differs(motion: Float64Array, { row, upright, record: { slot } }: Member): boolean {
    const frame = this.#frames.of(row)
    if (upright) frame.angle = 0
    return (
      frame.x !== motion[slot + X] || frame.y !== motion[slot + Y] || frame.angle !== motion[slot + ANGLE]
    )
  }

  #note(motion: Float64Array, slot: number, { x, y, angle }: Frame): void {
    motion[slot + X] = x
    motion[slot + Y] = y
    motion[slot + ANGLE] = angle
  }

  #checked(entity: Entity, { x, y, angle }: Frame): Frame {
    const world = this.#world
    return {
      x: within(world, entity, 'x', x),
      y: within(world, entity, 'y', y),
      angle: within(world, entity, 'rotation', angle),
    }
  }

  /** Puts a body where its `Transform` says, with no way between. */
  #place(state: RigidState, member: Member): void {
    if (!this.#differs(state.motion, member)) return
    const { handle, slot, pieces } = member.record
    const frame = this.#checked(member.entity, this.#frames)
    const { bodies, colliders, narrowPhase, joints } = state.stir()
    bodies.rbSetTranslation(handle, frame.x, frame.y, true)
    bodies.rbSetRotation(handle, wrapped(frame.angle), true)
    this.#note(state.motion, slot, frame)
    if (member.record.type === 'dynamic') return
    // Rapier does not wake what lies on a fixed body, or hangs from it.
    const [touching, held]: number[][] = [[], []]
    for (const piece of pieces) wakeAround(state, piece)
    for (const piece of pieces)
      narrowPhase.contact_pairs_with(piece.handle, (other: number) => touching.push(other))
    joints.forEachJointAttachedToRigidBody(handle, (joint: number) => held.push(joint))
    for (const other of touching) if (state.pieces.has(other)) bodies.rbWakeUp(colliders.coParent(other)!)
    for (const joint of held)
      for (const end of [joints.jointBodyHandle1(joint), joints.jointBodyHandle2(joint)]) bodies.rbWakeUp(end)
  }

  #drive(state: RigidState, member: Member): void {
    const world = this.#world
    const { entity, row, record } = member
    const { motion } = state
    const { slot } = record
    if (world.teleported.size && this.#isTeleported(row)) this.#place(state, member)
    if (member.isRigid) {
      const { velocityX, velocityY, angularVelocity, pushes } = this.#bodies.columns
      if (velocityX[row] || velocityY[row] || angularVelocity[row]) {
        const transforms = world.table.store(Transform)
        transforms.columns.x[row] += velocityX[row] / world.tickRate
        transforms.columns.y[row] += velocityY[row] / world.tickRate
        transforms.columns.rotation[row] += angularVelocity[row] / world.tickRate
        transforms.touch(row, POSE_BITS)
      }
      if (pushes[row].length) this.#takePushes(row)
    }
    // One that has just stopped takes one more step, to lose its velocity.
    const wasMoving = motion[slot + VELOCITY_X] || motion[slot + VELOCITY_Y] || motion[slot + SPIN]
    if (!this.#differs(motion, member) && !wasMoving) return
    const to = this.#checked(entity, this.#frames)
    const turn = wrapped(to.angle - motion[slot + ANGLE])
    // By its Transform it goes the short way round, as it is drawn. By its velocity it may go any number of turns.
    const driven = member.isRigid ? this.#bodies.columns.angularVelocity[row] / world.tickRate : 0
    const angle = to.angle - (Math.abs(driven) < 3 ? turn : driven)
    this.#journeys.push({ record, from: { x: motion[slot + X], y: motion[slot + Y], angle }, to })
  }

  #isTeleported(row: number): boolean {
    const { teleported, table } = this.#world
    return (
      row > 0 &&
      (teleported.has(table.ids[row] as Entity) ||
        this.#isTeleported(this.#world.cached(Placement).parentRow(row)))
    )
  }

  #takePushes(row: number): readonly Push[] {
    const { pushes } = this.#bodies.columns
    const taken = pushes[row]
    pushes[row] = RigidBody.defaults.pushes
    this.#bodies.touch(row, MOTION_BITS)
    return taken
  }

  /** A dynamic body's velocities, sleep, forces and impulses. */
  #push(state: RigidState, { entity, row, record }: Member, stepSeconds: number): void {
    const world = this.#world
    const { motion, space } = state
    const { bodies, out } = space
    const { handle, slot } = record
    const { velocityX, velocityY, angularVelocity, sleeping, pushes, canSleep, fixedRotation } =
      this.#bodies.columns
    if (sleeping[row] !== motion[slot + ASLEEP]) {
      state.stir()
      if (sleeping[row] && canSleep[row]) bodies.rbSleep(handle)
      else bodies.rbWakeUp(handle)
      // So that it is read back.
      motion[slot + ASLEEP] = 0
    }
    if (velocityX[row] !== motion[slot + VELOCITY_X] || velocityY[row] !== motion[slot + VELOCITY_Y]) {
      const x = within(world, entity, 'RigidBody.velocityX', velocityX[row])
      const y = within(world, entity, 'RigidBody.velocityY', velocityY[row])
      bodies.rbSetLinvel(handle, state.stir().vector(x, y), true)
      motion[slot + VELOCITY_X] = x
      motion[slot + VELOCITY_Y] = y
    }
    const spin = fixedRotation[row] ? 0 : angularVelocity[row]
    if (spin !== motion[slot + SPIN]) {
      motion[slot + SPIN] = within(world, entity, 'RigidBody.angularVelocity', spin)
      state.stir().bodies.rbSetAngvel(handle, spin, true)
    }
    if (motion[slot + FORCED]) {
      state.stir().bodies.rbResetForces(handle, false)
      bodies.rbResetTorques(handle, false)
      motion[slot + FORCED] = 0
    }
    if (pushes[row].length) {
      state.stir()
      for (const push of this.#takePushes(row)) this.#apply(state, record, push)
      bodies.rbLinvel(handle, out)
      motion[slot + VELOCITY_X] = out[0]
      motion[slot + VELOCITY_Y] = out[1]
      motion[slot + SPIN] = bodies.rbAngvel(handle)
    }
    // Rapier sweeps every fast body against fixed ones. One that could jump its own width is swept against the rest.
    const [x, y] = [motion[slot + VELOCITY_X] * stepSeconds, motion[slot + VELOCITY_Y] * stepSeconds]
    const fast = +(x * x + y * y > (record.thickness * record.thickness) / 2)
    if (fast !== motion[slot + FAST]) state.stir().bodies.rbEnableCcd(handle, !!(motion[slot + FAST] = fast))
  }

  #apply({ space, motion }: RigidState, { entity, handle, slot }: BodyRecord, push: Push): void {
    if (!(isPoint(push, MAX_FORCE) && Math.abs(push.turn) <= MAX_FORCE && (!push.at || isPoint(push.at))))
      refuse(
        this.#world,
        entity,
        'has pushes that applyForce or applyImpulse did not make. Leave that field to them',
      )
    const { bodies } = space
    const { x, y, turn, at, isForce } = push
    const amount = space.vector(x, y)
    const point = at && space.vector(at.x, at.y, 1)
    if (isForce) {
      motion[slot + FORCED] = 1
      if (turn) bodies.rbAddTorque(handle, turn, true)
      else if (point) bodies.rbAddForceAtPoint(handle, amount, point, true)
      else bodies.rbAddForce(handle, amount, true)
    } else if (turn) bodies.rbApplyTorqueImpulse(handle, turn, true)
    else if (point) bodies.rbApplyImpulseAtPoint(handle, amount, point, true)
    else bodies.rbApplyImpulse(handle, amount, true)
  }
}
