// Which colliders make up each body. It is worked out from the components alone.
import { Body } from '../../components/physics/body.js'
import { Collider } from '../../components/physics/collider.js'
import { CrowdMember } from '../../components/physics/crowd-member.js'
import { RigidBody } from '../../components/rigid/rigid-body.js'
import { anyOf, Transform, type Entity } from '../../core.js'
import { Placement, type RawWorld } from '../../src/extend/index.js'
import { refuse } from './checks.js'

/** A rigid body, a collider that is on none, or a joint's anchor. */
export interface Group {
  readonly entity: Entity
  readonly row: number
  /** The rows of its colliders. */
  readonly parts: number[]
  readonly isRigid: boolean
  /** The row of the arcade body or the member of a crowd that moves it, or 0. */
  readonly mover: number
  /** How many parents it has above it. */
  readonly depth: number
}

export const memberKinds = (world: RawWorld) => world.table.matching([anyOf(RigidBody, Collider)])

/** In spawn order, but for parents, which come before their children. */
export function groupsOf(world: RawWorld, anchors: Iterable<Entity> = []): Map<Entity, Group> {
  const { table } = world
  const { kinds, ids } = table
  const placement = world.cached(Placement)
  const [rigid, shaped, placed] = [RigidBody, Collider, Transform].map((each) => table.store(each).has)
  const arcade = table.matching([anyOf(Body, CrowdMember)])
  const groups = new Map<Entity, Group>()
  const add = (row: number) => {
    const entity = ids[row] as Entity
    if (!placed[kinds[row]])
      refuse(world, entity, 'needs a Transform to be a body, a collider or the end of a joint')
    let above = row
    while (above && !rigid[kinds[above]] && !arcade[kinds[above]]) above = placement.parentRow(above)
    const isRigid = rigid[kinds[above]] === 1
    if (isRigid && arcade[kinds[above]])
      refuse(world, ids[above] as Entity, 'has a RigidBody, and a Body or a CrowdMember too. Remove one')
    const owner = isRigid ? above : row
    let group = groups.get(ids[owner] as Entity)
    if (!group) {
      let depth = 0
      for (let at = owner; (at = placement.parentRow(at));) depth++
      group = {
        entity: ids[owner] as Entity,
        row: owner,
        parts: [],
        isRigid,
        mover: isRigid ? 0 : above,
        depth,
      }
      groups.set(group.entity, group)
    }
    return group
  }
  for (const row of table.rows(memberKinds(world))) {
    const { parts } = add(row)
    if (shaped[kinds[row]]) parts.push(row)
  }
  for (const entity of anchors) if (!groups.has(entity)) add(table.rowOf(entity))
  if (![...groups.values()].some(({ depth }) => depth)) return groups
  return new Map([...groups].toSorted(([, a], [, b]) => a.depth - b.depth || a.row - b.row))
}

/** The rigid body that an entity is, or is a part of. With none, it is the entity itself. */
export function bodyOf(world: RawWorld, entity: Entity): Entity {
  const { table } = world
  const placement = world.cached(Placement)
  for (let row = table.rowOf(entity); row; row = placement.parentRow(row)) {
    const above = table.ids[row] as Entity
    if (world.has(above, RigidBody)) return above
    if (world.has(above, Body) || world.has(above, CrowdMember)) break
  }
  return entity
}
