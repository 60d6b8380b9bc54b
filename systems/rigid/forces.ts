import { RigidBody, type Push } from '../../components/rigid/rigid-body.js'
import type { Entity, Point, World } from '../../core.js'
import { rawWorld } from '../../src/extend/index.js'
import { isPoint, MAX_FORCE, refuse } from './checks.js'
import { bodyOf } from './groups.js'

const ZERO = { x: 0, y: 0 }

function push(
  name: string,
  given: World,
  entity: Entity,
  amount: Point,
  turn: number,
  at: Point | undefined,
): void {
  const world = rawWorld(given)
  world.rowOf(entity)
  const body = bodyOf(world, entity)
  if (!world.has(body, RigidBody)) refuse(world, entity, `has no RigidBody for ${name} to move`)
  if (!isPoint({ x: turn, y: 0 }, MAX_FORCE))
    refuse(world, entity, `was given ${turn} by ${name}, which takes a finite number`)
  if (!isPoint(amount, MAX_FORCE) || (at !== undefined && !isPoint(at)))
    refuse(world, entity, `was given a bad point by ${name}, which takes { x, y } in finite numbers`)
  const fields = world.get(body, RigidBody)
  if (fields.type !== 'dynamic' || !(amount.x || amount.y || turn)) return
  const isForce = name === 'applyForce' || name === 'applyTorque'
  const added: Push = { x: amount.x, y: amount.y, turn, at: at ? { x: at.x, y: at.y } : null, isForce }
  fields.pushes = [...fields.pushes, added]
}

/** Changes a body's velocity by the impulse ÷ its mass, as it next moves. `at` is in the world, and by default its centre of mass. */
export function applyImpulse(world: World, entity: Entity, impulse: Point, at?: Point): void {
  push('applyImpulse', world, entity, impulse, 0, at)
}

/** Pushes a body for one tick. `at` is in the world, and by default its centre of mass. */
export function applyForce(world: World, entity: Entity, force: Point, at?: Point): void {
  push('applyForce', world, entity, force, 0, at)
}

/** Changes a body's spin, clockwise, as it next moves. */
export function applyAngularImpulse(world: World, entity: Entity, impulse: number): void {
  push('applyAngularImpulse', world, entity, ZERO, impulse, undefined)
}

/** Turns a body clockwise for one tick. */
export function applyTorque(world: World, entity: Entity, torque: number): void {
  push('applyTorque', world, entity, ZERO, torque, undefined)
}
