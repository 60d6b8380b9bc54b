// Makes Rapier's joints agree with the components, and reads their loads. A joint carries nothing from one step to the
// next, so one that has changed in any way is made again.
import { Collider } from '../../components/physics/collider.js'
import { Grabbable, Grasp } from '../../components/rigid/grabbable.js'
import { RigidBody } from '../../components/rigid/rigid-body.js'
import { hypot, NO_ENTITY, toWorld, type Entity, type Point } from '../../core.js'
import type { RawWorld } from '../../src/extend/index.js'
import { Bodies } from './bodies.js'
import { MAX_FORCE, refuse, within } from './checks.js'
import { Frames, fromFrame, intoFrame } from './frames.js'
import { bodyOf } from './groups.js'
import { anchorsOf, endsOf, isPin, JOINTS, KINDS, type AnyJoint } from './joint-ends.js'
import { readJointLoads } from './rapier/joint-loads.js'
import { createJoint, type JointPlan } from './rapier/create-joint.js'
import { wrapped } from './rapier/space.js'
import { sameList } from './shapes/piece.js'
import type { RigidState } from './state.js'

/** How fast a held body closes on the finger, in radians a second of its spring. */
const GRAB_FREQUENCY = 40

/** A joint in this tick. */
interface Live {
  readonly entity: Entity
  readonly kind: number
  readonly a: Entity
  readonly b: Entity
  readonly breakForce: number
  readonly breakTorque: number
  force: number
  torque: number
  broken: boolean
}

/** An entity may have one joint of each kind, and be held by a finger. */
const keyOf = (entity: Entity, kind: number) => entity * 8 + kind

export class Joints {
  /** Whether any can break. */
  fragile = false
  readonly #world: RawWorld
  #live: Live[] = []
  readonly #byHandle = new Map<number, Live>()

  constructor(world: RawWorld) {
    this.#world = world
  }

  /** Ends the joints that have lost a body. It gives the ends of the others that are no rigid bodies. */
  gather(): Entity[] {
    const world = this.#world
    const anchors: Entity[] = []
    this.#live = []
    this.prune()
    JOINTS.forEach((component, kind) =>
      world.each([component], ({ a, b, breakForce, breakTorque }, entity) => {
        if (!(breakForce >= 0 && breakTorque >= 0))
          refuse(world, entity, 'has a breakForce or a breakTorque below 0')
        this.#live.push({ entity, kind, a, b, breakForce, breakTorque, force: 0, torque: 0, broken: false })
        for (const end of [a, b]) if (end && !world.has(end, RigidBody)) anchors.push(end)
      }),
    )
    this.fragile = this.#live.some(
      ({ breakForce, breakTorque }) => Math.min(breakForce, breakTorque) < Infinity,
    )
    return anchors
  }

  prune(): void {
    const world = this.#world
    // A joint may have had a body of another joint as its child.
    for (let again = true; again;) {
      again = false
      JOINTS.forEach((component, kind) =>
        world.each([component], ({ a, b }, entity) => {
          if (!a) refuse(world, entity, `holds nothing. Give it a body: ${component.name}({ a: body })`)
          if (world.alive(a) && (!b || world.alive(b))) return
          this.#end(entity, kind)
          again = true
        }),
      )
    }
  }

  sync(state: RigidState): void {
    const world = this.#world
    const wanted = new Set<number>()
    this.#byHandle.clear()
    const keep = (key: number, plan: JointPlan) => {
      wanted.add(key)
      const values = Object.values(plan)
      let record = state.joints.get(key)
      if (!record || !sameList(values, record.values)) {
        if (record) remove(state, record.handle)
        state.joints.set(key, (record = { key, values, handle: createJoint(state.stir(), plan) }))
      }
      // Rapier would let a slow motor's body fall asleep.
      if (plan.speed) for (const end of [plan.a, plan.b]) state.stir().bodies.rbWakeUp(end)
      return record.handle
    }
    for (const live of this.#live)
      this.#byHandle.set(keep(keyOf(live.entity, live.kind), this.#planOf(state, live)), live)
    world.each(
      [Grasp, Grabbable, RigidBody],
      ({ anchor, screen }, { strength }, { totalMass, type }, entity) => {
        if (type !== 'dynamic') return
        const finger = toWorld(world, screen)
        keep(keyOf(entity, KINDS.length), {
          ...this.#blank(state, entity, NO_ENTITY, anchor, finger),
          kind: 'grab',
          collide: true,
          stiffness: GRAB_FREQUENCY * GRAB_FREQUENCY,
          damping: 1.5 * GRAB_FREQUENCY,
          strength: within(world, entity, 'Grabbable.strength', strength, 0, Infinity) * totalMass,
        })
      },
    )
    for (const { key, handle } of state.joints.values()) {
      if (wanted.has(key)) continue
      remove(state, handle)
      state.joints.delete(key)
    }
  }

  /** Reads the loads after a step. A broken joint is taken out only if another step follows. */
  weigh(state: RigidState, substepSeconds: number, isLast: boolean): void {
    if (!this.#live.length) return
    readJointLoads(state.space, (handle, linear, angular) => {
      const live = this.#byHandle.get(handle)
      if (!live) return
      // With NaN, a body is about to be refused by name.
      live.force = Math.max(live.force, linear / substepSeconds || 0)
      live.torque = Math.max(live.torque, angular / substepSeconds || 0)
      live.broken = live.force > live.breakForce || live.torque > live.breakTorque
      if (!live.broken || isLast) return
      remove(state, handle)
      state.joints.delete(keyOf(live.entity, live.kind))
    })
  }

  /** Writes what a joint has to read. */
  write(): void {
    const world = this.#world
    const frames = world.cached(Frames)
    for (const { entity, kind, a, b, force, torque } of this.#live) {
      const joint = world.get(entity, JOINTS[kind])
      joint.force = force
      joint.torque = torque
      if (KINDS[kind] === 'hinge') {
        joint.angle =
          frames.of(world.table.rowOf(a)).angle - frames.of(world.table.rowOf(b)).angle - joint.restAngle
      } else if (KINDS[kind] === 'slider') {
        const ends = endsOf(world, entity, kind)!
        joint.offset = intoFrame(
          { ...ends.b, angle: frames.of(world.table.rowOf(b)).angle + joint.direction },
          ends.a,
        ).x
      }
    }
  }

  /** Runs the handlers of the joints that broke, and ends them. */
  deliver(): void {
    const world = this.#world
    for (const { entity, kind, a, b, broken } of this.#live) {
      if (!broken || !world.has(entity, JOINTS[kind])) continue
      world.get(entity, JOINTS[kind]).onBreak?.(world, entity, { a, b })
      this.#end(entity, kind)
    }
  }

  /** A joint that was put on a body does not take the body with it. */
  #end(entity: Entity, kind: number): void {
    const world = this.#world
    if (world.has(entity, RigidBody) || world.has(entity, Collider)) world.remove(entity, JOINTS[kind])
    else world.despawn(entity)
  }

  /** An end may be a part of a body, whose anchor is then moved into the body's frame. */
  #blank(state: RigidState, a: Entity, b: Entity, anchorA: Point, anchorB: Point): JointPlan {
    const world = this.#world
    const [first, second] = [a, b].map((end, at) => {
      const anchor = at ? anchorB : anchorA
      const record = end ? state.bodies.get(end) : world.cached(Bodies).ground(state)
      if (record) return { handle: record.handle, x: anchor.x, y: anchor.y, angle: 0 }
      const body = bodyOf(world, end)
      const [own, whole] = [end, body].map((each) => world.cached(Frames).copyOf(world.table.rowOf(each)))
      // Rounding hides the noise of going through the world, which would make the joint again in every tick.
      const steady = (value: number) => Math.round(value * 4096) / 4096
      const { x, y } = intoFrame(whole, fromFrame(own, anchor))
      return {
        handle: state.bodies.get(body)!.handle,
        x: steady(x),
        y: steady(y),
        angle: steady(own.angle - whole.angle),
      }
    })
    return {
      kind: 'weld',
      a: first.handle,
      b: second.handle,
      xA: first.x,
      yA: first.y,
      angleA: first.angle,
      xB: second.x,
      yB: second.y,
      angleB: second.angle,
      collide: false,
      length: 0,
      min: -Infinity,
      max: Infinity,
      driven: false,
      speed: 0,
      strength: Infinity,
      stiffness: 0,
      damping: 0,
      target: 0,
    }
  }

  #planOf(state: RigidState, { entity, kind, a, b }: Live): JointPlan {
    const world = this.#world
    const frames = world.cached(Frames)
    const joint = world.get(entity, JOINTS[kind])
    const number = (name: keyof AnyJoint, min?: number, max?: number) =>
      within(world, entity, `${JOINTS[kind].name}.${name}`, joint[name] as number, min, max)
    const [anchorA, anchorB] = anchorsOf(world, entity, kind)
    joint.anchorA ??= anchorA
    joint.anchorB ??= anchorB
    const plan = this.#blank(state, a, b, anchorA, anchorB)
    if (plan.a === plan.b) refuse(world, entity, 'holds a body to itself. Give it two bodies, or leave out b')
    plan.kind = KINDS[kind]
    plan.collide = joint.collide
    if (isPin(kind)) {
      if (Number.isNaN(joint.restAngle))
        joint.restAngle = frames.of(world.table.rowOf(a)).angle - frames.of(world.table.rowOf(b)).angle
      const direction = plan.kind === 'slider' ? number('direction') : 0
      plan.angleA = wrapped(plan.angleA + direction - number('restAngle'))
      plan.angleB = wrapped(plan.angleB + direction)
    } else {
      if (Number.isNaN(joint.length)) {
        const ends = endsOf(world, entity, kind)!
        joint.length = hypot(ends.a.x - ends.b.x, ends.a.y - ends.b.y)
      }
      plan.length = number('length', 0)
    }
    if (plan.kind === 'weld' || plan.kind === 'rope') return plan
    plan.stiffness = number('stiffness', 0, MAX_FORCE)
    plan.damping = number('damping', 0, MAX_FORCE)
    if (plan.kind === 'spring') return plan
    const reach = plan.kind === 'hinge' ? Math.PI : undefined
    if (joint.min !== -Infinity) plan.min = number('min', reach && -reach, reach)
    if (joint.max !== Infinity)
      plan.max = number('max', joint.min === -Infinity ? reach && -reach : plan.min, reach)
    plan.driven = !Number.isNaN(joint.motorSpeed)
    if (plan.driven) plan.speed = number('motorSpeed')
    plan.strength = number('motorStrength', 0, Infinity)
    plan.target = number('target')
    return plan
  }
}

/** It may have gone with one of its bodies. */
function remove(state: RigidState, handle: number): void {
  const { joints } = state.stir()
  if (joints.contains(handle)) joints.remove(handle, true)
}
