// What a world's rigid bodies are beside their components: Rapier's space, and a ledger of what it was last told. Games
// write only components, and one system changes the space and then steps it, so a snapshot always finds it just after a step.
import type { Entity } from '../../core.js'
import type { RigidBodyType } from '../../components/rigid/rigid-body.js'
import { grown, resource } from '../../src/extend/index.js'
import type { Frame } from './frames.js'
import { RAPIER_VERSION, type Rapier } from './rapier/load.js'
import { Space } from './rapier/space.js'
import type { Piece } from './shapes/piece.js'

/** One of Rapier's colliders. */
export interface PieceRecord {
  readonly handle: number
  readonly piece: Piece
  readonly body: Entity
  /** Where its body's numbers begin in `motion`. */
  readonly slot: number
}

export interface BodyRecord {
  readonly entity: Entity
  readonly handle: number
  readonly slot: number
  readonly type: RigidBodyType
  readonly settings: readonly number[]
  readonly pieces: readonly PieceRecord[]
  /** The least width of its solid pieces. */
  readonly thickness: number
}

export interface JointRecord {
  readonly key: number
  readonly handle: number
  readonly values: readonly unknown[]
}

/** Two pieces that are near each other, of which one is listening. The body of `a` has the lower handle. */
export interface Touch {
  readonly a: number
  readonly b: number
  /** Whether they have pressed on each other, and then the way from `a` to `b`. */
  readonly pressed: boolean
  readonly normalX: number
  readonly normalY: number
}

// A body's numbers in `motion`: as its components and Rapier last agreed on them.
export const X = 0
export const Y = 1
export const ANGLE = 2
export const VELOCITY_X = 3
export const VELOCITY_Y = 4
export const SPIN = 5
export const ASLEEP = 6
/** 1 if Rapier holds a force on it. */
export const FORCED = 7
/** 1 if it is swept against other bodies. */
export const FAST = 8
/** For a body that starts asleep: 2 as it is made, and 1 once it has had a tick to find its contacts. */
export const SETTLING = 9
const STRIDE = 10

export function frameAt({ motion }: RigidState, slot: number): Frame {
  return { x: motion[slot + X], y: motion[slot + Y], angle: motion[slot + ANGLE] }
}

/** It is plain data, and nothing in it is ever written to, so copies share their records. */
interface Copy {
  readonly bytes: Uint8Array
  readonly motion: Float64Array
  readonly bodies: readonly BodyRecord[]
  readonly joints: readonly JointRecord[]
  readonly touches: readonly (readonly [string, readonly Touch[]])[]
  readonly gravity: readonly number[]
}

/** Bytes and a ledger of any other format are passed over, and the space is built again from the components. */
const FORMAT = `rapier ${RAPIER_VERSION}, ledger 1`

interface Saved {
  readonly format: string
  readonly check: number
  readonly copy: Copy
}

export class RigidState {
  bodies = new Map<Entity, BodyRecord>()
  pieces = new Map<number, PieceRecord>()
  joints = new Map<number, JointRecord>()
  /** By the pair of bodies. */
  touches = new Map<string, readonly Touch[]>()
  motion = new Float64Array(0)
  gravity: readonly number[] = [0, 0]
  /** Whether the space has been changed since its last step. */
  stirred = false
  /** How many pieces are told of contacts or filter them. */
  watching = 0
  #space: Space | undefined
  /** The state as it is, if that is known. With no space, it has been restored and not yet opened. */
  #copy: Copy | undefined

  constructor(copy?: Copy) {
    this.#copy = copy
  }

  get isEmpty(): boolean {
    return !this.#space && !this.#copy
  }

  /** The space, once `open` has been called. */
  get space(): Space {
    return this.#space!
  }

  /** A restore costs nothing until this is called, so a game can pass through many. */
  open(rapier: Rapier): this {
    if (this.#space) return this
    const copy = this.#copy
    this.#space = new Space(rapier, copy?.bytes)
    this.bodies = new Map()
    this.pieces = new Map()
    this.watching = 0
    for (const body of copy?.bodies ?? []) {
      this.bodies.set(body.entity, body)
      for (const record of body.pieces) this.notePiece(record, 1)
    }
    this.joints = new Map(copy?.joints.map((joint) => [joint.key, joint]))
    this.touches = new Map(copy?.touches)
    this.motion = copy?.motion.slice() ?? new Float64Array(0)
    this.gravity = copy?.gravity ?? [0, 0]
    this.stirred = false
    return this
  }

  /** Call before any change. */
  stir(): Space {
    this.stirred = true
    this.#copy = undefined
    return this.#space!
  }

  /** With 1 it has been made, and with -1 removed. */
  notePiece(record: PieceRecord, sign: 1 | -1): void {
    const { listens, oneWay, seams } = record.piece
    if (sign > 0) this.pieces.set(record.handle, record)
    else this.pieces.delete(record.handle)
    if (listens || oneWay || seams.length) this.watching += sign
  }

  /** Clears room in `motion` for a new body. A handle's low half is its place in Rapier's list. */
  slotFor(handle: number): number {
    const slot = new Uint32Array(Float64Array.of(handle).buffer)[0] * STRIDE
    this.motion = grown(this.motion, slot + STRIDE).fill(0, slot, slot + STRIDE)
    return slot
  }

  /** While every body sleeps, this is the same object from tick to tick. */
  snapshot(): Copy | undefined {
    return (this.#copy ??= this.#space && {
      bytes: this.#space.save(),
      motion: this.motion.slice(),
      bodies: [...this.bodies.values()],
      joints: [...this.joints.values()],
      touches: [...this.touches],
      gravity: this.gravity,
    })
  }

  restore(copy: Copy | undefined): void {
    if (copy && copy === this.#copy) return
    this.#space?.free()
    this.#space = undefined
    this.#copy = copy
  }
}

/** Rapier trusts its bytes and its handles, so a saved state that was damaged must not reach it. */
function checkOf({ bytes, motion, ...ledger }: Copy): number {
  let sum = 0
  const text = JSON.stringify([ledger, motion.join()])
  for (let i = 0; i < bytes.length; i++) sum = Math.imul(sum ^ bytes[i], 0x01000193) + 1
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193) + 1
  return sum
}

function isSound(saved: Saved | null | undefined): saved is Saved {
  if (saved?.format !== FORMAT) return false
  const { bytes, motion } = saved.copy ?? {}
  return bytes instanceof Uint8Array && motion instanceof Float64Array && checkOf(saved.copy) === saved.check
}

export const rigidState = resource({
  create: (saved?: Saved | null) => new RigidState(isSound(saved) ? saved.copy : undefined),
  serialize(state): Saved | null {
    const copy = state.snapshot()
    return copy ? { format: FORMAT, check: checkOf(copy), copy } : null
  },
  snapshot: (state) => state.snapshot(),
  restore: (state, copy) => state.restore(copy),
  // All that a game can see of it is in the components.
  hash: () => 0,
  dispose: (state) => state.restore(undefined),
})
