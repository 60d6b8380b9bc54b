import type { Entity, Point, World } from '../../core.js'
import { rawWorld } from '../../src/extend/index.js'
import { bodyOf } from './groups.js'
import { rapierAsset } from './rapier/load.js'
import { rigidState } from './state.js'
import { pressOf } from './touches.js'

/** Something that presses on a rigid body. */
export interface RigidContact {
  /** The other body, or the other collider if it has none. */
  readonly other: Entity
  /** The other's collider, which may be a child of it. */
  readonly part: Entity
  /** From the other's surface toward this entity. */
  readonly normalX: number
  readonly normalY: number
  /** In the world. */
  readonly point: Point
  readonly force: number
}

/** What pressed on a body, or on one collider, as it last moved. It is in the spawn order of the others. */
export function contactsOf(given: World, entity: Entity): RigidContact[] {
  const world = rawWorld(given)
  world.game.require('rigidBodies', 'contactsOf')
  world.rowOf(entity)
  const state = world.resource(rigidState)
  if (state.isEmpty) return []
  const { space } = state.open(world.data(rapierAsset))
  const { dt, numSolverIterations: substeps } = space.parameters
  // Rapier's sum of a step's impulses begins with the last of the step before.
  const seconds = (dt * (substeps + 1)) / substeps
  const body = bodyOf(world, entity)
  const contacts: RigidContact[] = []
  for (const { handle, piece } of state.bodies.get(body)?.pieces ?? []) {
    if (body !== entity && piece.entity !== entity) continue
    const near: number[] = []
    space.narrowPhase.contact_pairs_with(handle, (other: number) => near.push(other))
    for (const other of near.map((each) => state.pieces.get(each))) {
      const press = other && world.alive(other.piece.entity) && pressOf(space, other.handle, handle)
      if (!press) continue
      const { point, normalX, normalY, impulse } = press
      contacts.push({
        other: other.body,
        part: other.piece.entity,
        normalX: normalX + 0,
        normalY: normalY + 0,
        point,
        force: impulse / seconds,
      })
    }
  }
  return contacts.toSorted((a, b) => a.part - b.part)
}
