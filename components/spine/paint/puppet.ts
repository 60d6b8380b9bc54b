import * as spine from '@esotericsoftware/spine-core'
import { Parent, type Entity } from '../../../core.js'
import { inverse, poseOf, type Quads, type RawWorld } from '../../../src/extend/index.js'
import { rigOf, type Rig } from '../rig.js'
import { Skeleton, skinsIn, type SkeletonFields } from '../skeleton.js'
import type { SkeletonTrack } from '../tracks.js'
import { Dressed } from './dressed.js'
import { MovingFigure } from './figure.js'
import { control, Mixer } from './posing.js'

/** One render of a world. */
export interface Render {
  readonly count: number
  /** Whether it follows straight on from the one before. */
  readonly glides: boolean
  readonly quads: Quads
}

/** Whether an entity, or one above it, has just been teleported. */
export function hasJumped(world: RawWorld, entity: Entity): boolean {
  if (!world.teleported.size) return false
  return (
    world.teleported.has(entity) ||
    (world.has(entity, Parent) && hasJumped(world, world.get(entity, Parent).entity))
  )
}

/** Whether a track has changed to another animation with no mix. */
const isCut = (old: readonly SkeletonTrack[], tracks: readonly SkeletonTrack[]) =>
  tracks.some(({ playing }, track) => {
    const [now, was] = [playing.at(-1), old[track]?.playing.at(-1)]
    return now && !now.mixTicks && (now.startTicks !== was?.startTicks || now.animation !== was.animation)
  })

/** What is kept for drawing one entity's skeleton. Nothing in a game reads it. */
export class Puppet {
  readonly figure = new MovingFigure()
  /** The entity's row and its opacity, as it was last painted. */
  row = 0
  alpha = 1
  readonly #world: RawWorld
  readonly #entity: Entity
  #fields: SkeletonFields | undefined
  #shownAlpha = 1
  #rig!: Rig
  #dressed!: Dressed
  #mixer: Mixer | undefined
  #renderCount = -1

  constructor(world: RawWorld, entity: Entity) {
    this.#world = world
    this.#entity = entity
  }

  /** Brings the figure up to date, once in a render. `read` sees the pose, before another entity's replaces it. */
  update(render: Render, read?: (skeleton: spine.Skeleton, rig: Rig) => void): void {
    if (render.count === this.#renderCount) return
    const world = this.#world
    const follows = render.glides && render.count === this.#renderCount + 1
    this.#renderCount = render.count
    const last = this.#fields
    const fields = (this.#fields = this.#read())
    const { data, skin, tracks, clockTicks, tint } = fields
    const rig = rigOf(world, data)
    const isOtherRig = rig !== this.#rig
    const isDressed = !isOtherRig && (skin === last!.skin || `${skin}` === `${last!.skin}`)
    if (!isDressed) this.#dressed = Dressed.in((this.#rig = rig), skinsIn(skin))
    if (isOtherRig || tracks !== this.#mixer!.tracks) this.#mixer = new Mixer(rig, tracks)
    const { skeleton } = this.#dressed
    const hasPhysics = skeleton.physicsConstraints.length > 0
    if (isDressed && !read && this.#shows(fields, last!)) return this.figure.rest()

    const passedTicks = isDressed ? clockTicks - last!.clockTicks : -1
    const goesOn = passedTicks >= 0 && passedTicks <= Math.max(world.tickRate, fields.speed)
    this.#dressed.reset(fields.attachments || fields.bones ? undefined : this.#mixer!.only)
    this.#mixer!.apply(skeleton, clockTicks, goesOn ? last!.clockTicks : clockTicks, world.tickRate)
    control(skeleton, rig, fields)
    if (hasPhysics && goesOn) {
      skeleton.update(passedTicks / world.tickRate)
      if (follows && passedTicks && !hasJumped(world, this.#entity)) this.#carry(render.quads)
    }
    skeleton.updateWorldTransform(goesOn ? spine.Physics.update : spine.Physics.reset)
    const glides = follows && !isOtherRig && (tracks === last!.tracks || !isCut(last!.tracks, tracks))
    this.figure.trace(skeleton, tint, Math.min((this.#shownAlpha = this.alpha), 1), glides)
    read?.(skeleton, rig)
  }

  #read(): SkeletonFields {
    const { table } = this.#world
    const row = table.rowOf(this.#entity)
    const { data, skin, attachments, bones, tint, speed, tracks, clockTicks } = table.store(Skeleton).columns
    return {
      data: data[row],
      skin: skin[row],
      attachments: attachments[row],
      bones: bones[row],
      tint: tint[row],
      speed: speed[row],
      tracks: tracks[row],
      clockTicks: clockTicks[row],
    } as SkeletonFields
  }

  #shows(fields: SkeletonFields, last: SkeletonFields): boolean {
    return (
      fields.clockTicks === last.clockTicks &&
      fields.tracks === last.tracks &&
      fields.attachments === last.attachments &&
      fields.bones === last.bones &&
      fields.tint === last.tint &&
      this.alpha === this.#shownAlpha
    )
  }

  /** Tells physics constraints how the entity has moved, in its own space, so that hair and cloth trail behind it. */
  #carry(quads: Quads): void {
    const row = this.#world.table.rowOf(this.#entity)
    const [was, now] = [poseOf(quads, row, 0), poseOf(quads, row, 1)]
    if (now.a * now.d === now.b * now.c) return
    const { a, b, c, d } = inverse(now)!
    const [x, y] = [now.x - was.x, now.y - was.y]
    this.#dressed.skeleton.physicsTranslate(a * x + c * y, -(b * x + d * y))
    const turn = Math.atan2(b * was.a + d * was.b, a * was.a + c * was.b)
    if (turn) this.#dressed.skeleton.physicsRotate(0, 0, (turn * 180) / Math.PI)
  }
}
