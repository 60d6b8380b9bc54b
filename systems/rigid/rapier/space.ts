// One world's objects in Rapier's memory. They are used as the WebAssembly exports them, since Rapier's own classes would
// keep a second list of every body, and build it again at each restore.
import type * as Raw from '@dimforge/rapier2d-deterministic/rapier_wasm2d.js'
import { withContactDamping } from './contact-damping.js'
import type { Rapier } from './load.js'

/** The pixels that Rapier takes for a metre. Its tolerances, and the speeds at which bodies sleep and part, follow it. */
const LENGTH_UNIT = 50

/** Bodies closer than this many pixels have a contact. */
export const NEAR = 0.02 * LENGTH_UNIT

interface Freed {
  free(): void
}

export class Space {
  readonly rapier: Rapier
  readonly islands: Raw.RawIslandManager
  readonly broadPhase: Raw.RawBroadPhase
  readonly narrowPhase: Raw.RawNarrowPhase
  readonly bodies: Raw.RawRigidBodySet
  readonly colliders: Raw.RawColliderSet
  readonly joints: Raw.RawImpulseJointSet
  readonly events: Raw.RawEventQueue
  readonly parameters: Raw.RawIntegrationParameters
  /** Where Rapier writes a point. */
  readonly out = new Float32Array(9)
  readonly #multibodies: Raw.RawMultibodyJointSet
  #pipeline: Raw.RawPhysicsPipeline | undefined
  #sweeper: Raw.RawCCDSolver | undefined
  readonly #serializer: Raw.RawSerializationPipeline
  readonly #vectors: Raw.RawVector[]
  readonly #owned: Freed[] = []
  #rotations: Raw.RawRotation[] = []
  /** A space with nothing in it, to write the joints out with. */
  #empty: Space | undefined

  constructor(rapier: Rapier, bytes?: Uint8Array) {
    const own = <T extends Freed>(object: T) => (this.#owned.push(object), object)
    this.rapier = rapier
    this.#serializer = own(new rapier.RawSerializationPipeline())
    const saved = bytes && this.#serializer.deserializeAll(bytes)!
    this.islands = own(saved?.takeIslandManager() ?? new rapier.RawIslandManager())
    this.broadPhase = own(saved?.takeBroadPhase() ?? new rapier.RawBroadPhase())
    this.narrowPhase = own(saved?.takeNarrowPhase() ?? new rapier.RawNarrowPhase())
    this.bodies = own(saved?.takeBodies() ?? new rapier.RawRigidBodySet())
    this.colliders = own(saved?.takeColliders() ?? new rapier.RawColliderSet())
    this.joints = own(saved?.takeImpulseJoints() ?? new rapier.RawImpulseJointSet())
    this.#multibodies = own(saved?.takeMultibodyJoints() ?? new rapier.RawMultibodyJointSet())
    this.events = own(new rapier.RawEventQueue(true))
    this.#vectors = [0, 1, 2].map(() => own(new rapier.RawVector(0, 0)))
    this.parameters = own(saved?.takeIntegrationParameters() ?? this.#newParameters())
    saved?.free()
  }

  /** An argument for Rapier, good until the same `place` of three is asked for again. */
  vector(x: number, y: number, place = 0): Raw.RawVector {
    const vector = this.#vectors[place]
    vector.x = x
    vector.y = y
    return vector
  }

  /** The same for an angle. */
  rotation(angle: number, place = 0): Raw.RawRotation {
    this.#rotations[place]?.free()
    return (this.#rotations[place] = this.rapier.RawRotation.fromAngle(wrapped(angle)))
  }

  /** Its colliders and its joints go with it. */
  removeBody(handle: number): void {
    this.bodies.remove(handle, this.islands, this.colliders, this.joints, this.#multibodies)
  }

  /**
   * Call before each tick's steps. These two keep caches that are in no snapshot. Kept from tick to tick, they can
   * send a run another way than its restored copy, or trap on a collider that has been removed.
   */
  beginSteps(): void {
    this.#pipeline?.free()
    this.#sweeper?.free()
    this.#pipeline = new this.rapier.RawPhysicsPipeline()
    this.#sweeper = new this.rapier.RawCCDSolver()
  }

  /** `meets` is asked about each pair in which a collider has hooks, and must not use this space's sets. */
  step(gravityX: number, gravityY: number, meets: (one: number, other: number) => boolean): void {
    // The filters run inside the step, and may want the vectors.
    const gravity = new this.rapier.RawVector(gravityX, gravityY)
    this.#pipeline!.stepWithEvents(
      gravity,
      this.parameters,
      this.islands,
      this.broadPhase,
      this.narrowPhase,
      this.bodies,
      this.colliders,
      this.joints,
      this.#multibodies,
      this.#sweeper!,
      this.events,
      this,
      (one: number, other: number) => (meets(one, other) ? 1 : null),
      meets,
    )
    gravity.free()
  }

  /** The bytes restore exactly only if nothing has changed since a step. */
  save(parameters = this.parameters, joints = this.joints): Uint8Array {
    return this.#serializer.serializeAll(
      this.vector(0, 0),
      parameters,
      this.islands,
      this.broadPhase,
      this.narrowPhase,
      this.bodies,
      this.colliders,
      joints,
      this.#multibodies,
    )!
  }

  /** The bytes of a space that has only these joints. */
  saveJoints(): Uint8Array {
    return (this.#empty ??= new Space(this.rapier)).save(this.parameters, this.joints)
  }

  free(): void {
    this.#empty?.free()
    for (const object of [...this.#owned, ...this.#rotations, this.#pipeline, this.#sweeper]) object?.free()
  }

  #newParameters(): Raw.RawIntegrationParameters {
    const defaults = new this.rapier.RawIntegrationParameters()
    defaults.lengthUnit = LENGTH_UNIT
    const changed = this.#serializer.deserializeAll(withContactDamping(this.save(defaults)))!
    const parameters = changed.takeIntegrationParameters()!
    defaults.free()
    changed.free()
    return parameters
  }
}

/** The same angle between -π and π, where 32 bits hold it well. */
export function wrapped(angle: number): number {
  return angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI))
}
