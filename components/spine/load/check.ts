// Finds at loading what would otherwise throw, or draw nothing, in the middle of a game.
import * as spine from '@esotericsoftware/spine-core'
import { fail } from '../../../src/extend/index.js'
import { MAX_CLIP_CORNERS, MAX_PARTS } from './limits.js'

export const damaged = (how: string): never => fail(`it is damaged: ${how}`)

const isIndex = (index: number, length: number) => Number.isInteger(index) && index >= 0 && index < length

const allFinite = (numbers: ArrayLike<unknown>) => Array.prototype.every.call(numbers, Number.isFinite)

/** Whether each field that is a number in a fresh one is still a number. */
function checkNumbers(what: string, thing: object, fresh: object): void {
  for (const [key, initial] of Object.entries(fresh)) {
    const value = thing[key as never]
    if (typeof initial === 'number' && value !== undefined && !Number.isFinite(value))
      damaged(`the ${key} of ${what} is not a number`)
  }
}

export function checkSkeleton(data: spine.SkeletonData): void {
  const { bones, slots, skins, animations, physicsConstraints } = data
  const constraints = [
    data.ikConstraints,
    data.transformConstraints,
    data.pathConstraints,
    physicsConstraints,
  ].flat()
  for (const [kind, parts] of Object.entries({ bones, slots, skins, animations, constraints })) {
    if (parts.length > MAX_PARTS) fail(`it has more than ${MAX_PARTS} ${kind}, which is the limit`)
    if (parts.some(({ name }) => typeof name !== 'string')) damaged(`one of its ${kind} has no name`)
  }
  if (!bones.length) fail('it has no bones')
  checkNumbers('the skeleton', data, { x: 0, y: 0, width: 0, height: 0, referenceScale: 0 })
  const freshBone = new spine.BoneData(0, 'bone', null)
  for (const bone of bones) {
    checkNumbers(`bone '${bone.name}'`, bone, freshBone)
    if (bone.index && !bone.parent) damaged(`bone '${bone.name}' has no parent before it`)
  }
  for (const { name, blendMode } of slots)
    if (!isIndex(blendMode, 4)) damaged(`slot '${name}' has no known blend mode`)
  for (const each of constraints) {
    const Kind = each.constructor as new (name: string) => object
    checkNumbers(`constraint '${each.name}'`, each, new Kind(each.name))
  }
  for (const { name, step } of physicsConstraints)
    if (!(step >= 1 / 1000)) damaged(`constraint '${name}' does not run at 1 to 1000 frames a second`)
  for (const skin of skins) {
    for (const { slotIndex, attachment } of skin.getAttachments()) {
      if (!slots[slotIndex]) damaged(`'${attachment.name}' is in a slot that is not there`)
      checkAttachment(attachment, bones.length)
    }
  }
  for (const animation of animations) checkKeys(animation, slots.length)
  rehearse(data)
}

function checkAttachment(attachment: spine.Attachment, boneCount: number): void {
  const refuse = () => damaged(`the vertices of '${attachment.name}' do not add up`)
  const { sequence } = attachment as spine.RegionAttachment
  if (sequence && !(Number.isInteger(sequence.setupIndex) && sequence.setupIndex >= 0))
    damaged(`the sequence of '${attachment.name}' begins at no frame`)
  if (attachment instanceof spine.RegionAttachment && !allFinite(attachment.offset)) refuse()
  if (!(attachment instanceof spine.VertexAttachment)) return
  const { bones, vertices, worldVerticesLength } = attachment
  const weights = bones ?? []
  let count = bones ? 0 : vertices.length / 2
  for (let at = 0; at < weights.length; count++) {
    if (!isIndex(weights[at], weights.length - at)) refuse()
    for (let left = weights[at++]; left; left--) if (!isIndex(weights[at++], boneCount)) refuse()
  }
  if (!Number.isInteger(count) || count * 2 !== worldVerticesLength || !allFinite(vertices)) refuse()
  if (attachment instanceof spine.MeshAttachment) {
    const { triangles, regionUVs } = attachment
    if (triangles.length % 3 || !triangles.every((index) => isIndex(index, count)) || !allFinite(regionUVs))
      refuse()
  }
  if (attachment instanceof spine.ClippingAttachment && count > MAX_CLIP_CORNERS)
    fail(`clip '${attachment.name}' has ${count} corners, and the limit is ${MAX_CLIP_CORNERS}`)
}

function checkKeys({ name, timelines }: spine.Animation, slotCount: number): void {
  const refuse = (what: string) => damaged(`animation '${name}' has a wrong ${what}`)
  for (const timeline of timelines) {
    if (!timeline.frames.length || !allFinite(timeline.frames)) refuse('key')
    if (timeline instanceof spine.DrawOrderTimeline) {
      for (const order of timeline.drawOrders)
        if (order && new Set(order.filter((slot) => isIndex(slot, slotCount))).size !== slotCount)
          refuse('draw order')
    } else if (timeline instanceof spine.EventTimeline) {
      for (const { intValue, floatValue, volume, balance, stringValue } of timeline.events)
        if (!allFinite([intValue, floatValue, volume, balance]) || typeof (stringValue ?? '') !== 'string')
          refuse('event')
    } else if (timeline instanceof spine.SequenceTimeline) {
      if (Array.from(timeline.frames).some((value) => value < 0)) refuse('sequence')
    }
  }
}

/** Wears each skin and plays each animation once, so that a reference to nothing is met now. */
function rehearse(data: spine.SkeletonData): void {
  const skeleton = new spine.Skeleton(data)
  for (const skin of data.skins) {
    skeleton.setSkin(skin)
    skeleton.updateWorldTransform(spine.Physics.none)
  }
  for (const animation of data.animations) {
    skeleton.setToSetupPose()
    animation.apply(
      skeleton,
      -1,
      animation.duration,
      false,
      [],
      1,
      spine.MixBlend.setup,
      spine.MixDirection.mixIn,
    )
    skeleton.updateWorldTransform(spine.Physics.none)
  }
}
