// Makes Rapier's bodies agree with the components. Whatever differs from the ledger has been written by the game. The change
// cursor only says where there is no need to look.
import { Body } from '../../components/physics/body.js'
import { Collider } from '../../components/physics/collider.js'
import { CrowdMember } from '../../components/physics/crowd-member.js'
import { RigidBody, Surface, type RigidBodyType } from '../../components/rigid/rigid-body.js'
import { Grasp } from '../../components/rigid/grabbable.js'
import { NO_ENTITY, Parent, Transform, type AnyComponent, type Entity } from '../../core.js'
import {
  bitOf,
  BLOCK_SHIFT,
  ChangeCursor,
  fieldOf,
  Gridded,
  Placement,
  SolidTiles,
  type RawWorld,
} from '../../src/extend/index.js'
import { within } from './checks.js'
import { syncPieces } from './colliders.js'
import { Frames, POSE_BITS } from './frames.js'
import { groupsOf, memberKinds, type Group } from './groups.js'
import { sameList } from './shapes/piece.js'
import { massOf, Shapes } from './shapes/shapes.js'
import { ANGLE, ASLEEP, SETTLING, X, Y, type BodyRecord, type RigidState } from './state.js'

/** Rapier's numbers for them. A kinematic body is told where to be. */
const TYPES = { dynamic: 0, fixed: 1, kinematic: 2 }

/** A body with no solid shape turns as if its mass were this many pixels from its position. */
const BARE_RADIUS = 16

/** Damping that is added while a finger holds a body, so that it does not circle the finger. */
const HELD_DAMPING = 6

const bitsOf = (component: AnyComponent, names: string) =>
  names.split(' ').reduce((bits, name) => bits | bitOf(fieldOf(component, name)), 0)

/** By component, the fields that have no bearing on a body's shape or settings. */
const PASSING = new Map<AnyComponent, number>([
  [RigidBody, bitsOf(RigidBody, 'velocityX velocityY angularVelocity sleeping pushes')],
  [Collider, bitsOf(Collider, 'touching')],
  [Transform, bitsOf(Transform, 'z')],
  [Body, ~bitsOf(Body, 'kinematic') & 0x7fff_ffff],
  [CrowdMember, 0x7fff_ffff],
  [Grasp, 0x7fff_ffff],
])

/** A group, with what Rapier has of it. */
export interface Member extends Group {
  record: BodyRecord
  upright: boolean
}

export class Bodies {
  /** In the order of `groupsOf`. */
  members: Member[] = []
  readonly #world: RawWorld
  readonly #cursor: ChangeCursor
  readonly #kinds
  readonly #bodies
  readonly #placement: Placement
  #rows: Int32Array | undefined
  #anchors: readonly Entity[] = []
  /** The ledger that `members` agrees with. There is none while a check may yet throw. */
  #ledger: unknown
  /** By block: 1 if a body there may have changed, and 2 if something there has only moved. */
  #marked = new Uint8Array(0)

  constructor(world: RawWorld) {
    this.#world = world
    this.#kinds = memberKinds(world)
    this.#bodies = world.table.store(RigidBody)
    this.#placement = world.cached(Placement)
    this.#cursor = new ChangeCursor(world.table, [...PASSING.keys(), Surface, Parent, Gridded, SolidTiles])
  }

  /** `anchors` are the entities that joints hold. */
  sync(state: RigidState, anchors: readonly Entity[]): void {
    const world = this.#world
    const rows = world.table.rows(this.#kinds)
    const all = this.#ledger !== state.bodies
    const regroup = this.#look() || all || rows !== this.#rows || !sameList(anchors, this.#anchors)
    this.#ledger = undefined
    if (regroup) {
      const groups = groupsOf(world, anchors)
      const before = new Map(this.members.map((member) => [member.entity, member]))
      for (const record of state.bodies.values())
        if (record.entity && !groups.has(record.entity)) remove(state, record)
      this.members = [...groups.values()].map((group) => {
        const old = all ? undefined : before.get(group.entity)
        const same = old?.row === group.row && old.mover === group.mover && sameList(old.parts, group.parts)
        return same && !this.#isMarked(group) ? old : this.#update(state, group)
      })
    } else {
      const { members } = this
      for (let i = 0; i < members.length; i++)
        if (this.#isMarked(members[i])) members[i] = this.#update(state, members[i])
    }
    this.#rows = rows
    this.#anchors = anchors
    this.#ledger = state.bodies
  }

  /** Passes over the writes that have been made since `sync`, which must all have been of where bodies are. */
  passOver(): void {
    this.#cursor.look()
  }

  /** The fixed body that stands for the world. */
  ground(state: RigidState): BodyRecord {
    if (!state.bodies.has(NO_ENTITY))
      state.bodies.set(NO_ENTITY, this.#create(state, NO_ENTITY, 0, 'fixed', false, true))
    return state.bodies.get(NO_ENTITY)!
  }

  /** True if a component may have come or gone. */
  #look(): boolean {
    const blocks = (this.#world.table.size >> BLOCK_SHIFT) + 1
    const marked = (this.#marked =
      this.#marked.length < blocks ? new Uint8Array(blocks * 2) : this.#marked.fill(0))
    let regroup = false
    for (const marks of this.#cursor.look() ? this.#cursor.marks : []) {
      const { component } = marks.store
      const moves = component === Transform ? POSE_BITS : 0
      const counts = ~(PASSING.get(component) ?? 0) & ~moves
      for (let block = 0; block < blocks; block++) {
        const bits = marks.at(block)
        marked[block] |= (bits & counts ? 1 : 0) | (bits & moves ? 2 : 0)
        if (bits < 0) regroup = true
      }
    }
    return regroup
  }

  #isMarked({ row, parts, depth }: Group): boolean {
    const marked = this.#marked
    if (marked[row >> BLOCK_SHIFT] & 1) return true
    for (let at = depth && row; at && (at = this.#placement.parentRow(at));)
      if (marked[at >> BLOCK_SHIFT] & 1) return true
    for (let i = 0; i < parts.length; i++)
      for (let at = parts[i]; at !== row; at = this.#placement.parentRow(at))
        if (marked[at >> BLOCK_SHIFT]) return true
    return false
  }

  #update(state: RigidState, group: Group): Member {
    const world = this.#world
    const { entity, row, isRigid } = group
    const fields = this.#bodies.columns
    const shapes = world.cached(Shapes)
    const type = shapes.typeOf(group)
    const upright = shapes.isUpright(group)
    const wanted = shapes.of(group)
    const mass = massOf(wanted)
    const held = isRigid && world.has(entity, Grasp) ? HELD_DAMPING : 0
    const settings =
      type === 'dynamic'
        ? [
            fields.canSleep[row],
            within(world, entity, 'RigidBody.gravityScale', fields.gravityScale[row], -1e6, 1e6),
            within(world, entity, 'RigidBody.damping', fields.damping[row], 0) + held,
            within(world, entity, 'RigidBody.angularDamping', fields.angularDamping[row], 0) + held,
            fields.fixedRotation[row],
            mass ? 0 : fields.mass[row] || 1,
          ]
        : [1]
    const [canSleep, gravityScale, damping, angularDamping, fixedRotation, bareMass = 0] = settings

    let record = state.bodies.get(entity)
    // Rapier settles whether a body can sleep as it makes it.
    if (record && (record.type !== type || record.settings[0] !== canSleep))
      record = void remove(state, record)
    const isNew = !record
    record ??= this.#create(state, entity, row, type, upright, !!canSleep)
    const pieces = syncPieces(state, record, wanted)
    if (pieces !== record.pieces || !sameList(settings, record.settings)) {
      const space = state.stir()
      const { bodies } = space
      const { handle } = record
      if (type === 'dynamic') {
        bodies.rbSetGravityScale(handle, gravityScale, false)
        bodies.rbSetLinearDamping(handle, damping)
        bodies.rbSetAngularDamping(handle, angularDamping)
        bodies.rbLockRotations(handle, !!fixedRotation, false)
        if (bareMass || record.settings[5])
          bodies.rbSetAdditionalMassProperties(
            handle,
            bareMass,
            space.vector(0, 0),
            bareMass * BARE_RADIUS * BARE_RADIUS,
            false,
          )
        bodies.rbRecomputeMassPropertiesFromColliders(handle, space.colliders)
        if (!isNew) bodies.rbWakeUp(handle)
      }
      const thickness = wanted.reduce(
        (least, piece) => (piece.trigger ? least : Math.min(least, piece.thickness)),
        1e9,
      )
      state.bodies.set(entity, (record = { ...record, settings, pieces, thickness }))
    }
    if (isRigid && fields.totalMass[row] !== mass + bareMass) {
      fields.totalMass[row] = mass + bareMass
      this.#bodies.touch(row, bitOf(fieldOf(RigidBody, 'totalMass')))
    }
    return {
      entity,
      row,
      parts: group.parts,
      isRigid,
      mover: group.mover,
      depth: group.depth,
      record,
      upright,
    }
  }

  /** It is made at rest, and `Motion` then finds its velocities written. */
  #create(
    state: RigidState,
    entity: Entity,
    row: number,
    type: RigidBodyType,
    upright: boolean,
    canSleep: boolean,
  ): BodyRecord {
    const world = this.#world
    const frame = world.cached(Frames).of(row)
    const x = within(world, entity, 'x', frame.x)
    const y = within(world, entity, 'y', frame.y)
    const angle = upright ? 0 : within(world, entity, 'rotation', frame.angle)
    const asleep = type === 'dynamic' && canSleep && !!this.#bodies.columns.sleeping[row]
    const space = state.stir()
    const zero = space.vector(0, 0, 1)
    // prettier-ignore
    const handle = space.bodies.createRigidBody(
      true, space.vector(x, y), space.rotation(angle), 1, 0, true, zero, zero, 0, 0,
      true, true, true, 0, 0, TYPES[type], canSleep, false, 0, false, 0, 0,
    )
    const slot = state.slotFor(handle)
    state.motion[slot + X] = x
    state.motion[slot + Y] = y
    state.motion[slot + ANGLE] = angle
    state.motion[slot + ASLEEP] = +asleep
    state.motion[slot + SETTLING] = asleep ? 2 : 0
    return { entity, handle, slot, type, settings: [], pieces: [], thickness: 0 }
  }
}

function remove(state: RigidState, { entity, handle, pieces }: BodyRecord): void {
  state.stir().removeBody(handle)
  for (const record of pieces) state.notePiece(record, -1)
  state.bodies.delete(entity)
}
