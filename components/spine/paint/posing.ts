// Poses the runtime's skeleton from a component's fields. It starts from the setup pose each time, so the same
// fields give the same pose after a restore, a resume or a rollback.
import * as spine from '@esotericsoftware/spine-core'
import type { Rig } from '../rig.js'
import { skinsIn, type SkeletonFields } from '../skeleton.js'
import { placeOf, ticksOf, timeOf, type SkeletonTrack, type TrackEntry } from '../tracks.js'

/** JSON rounds times to this many seconds, so a key may be that much after its tick. */
const ROUNDING = 1e-4

/** Combinations of skins that are kept for other entities to share. */
const MAX_SHARED = 64

const shared = new WeakMap<Rig, Map<string, spine.Skeleton>>()

/** A skeleton in some skins. Only physics remembers anything between poses, so without that all entities share one. */
export function dressed(rig: Rig, skin: SkeletonFields['skin']): spine.Skeleton {
  const names = skinsIn(skin)
  const key = JSON.stringify(names)
  const kept = shared.get(rig) ?? shared.set(rig, new Map()).get(rig)!
  if (kept.has(key)) return kept.get(key)!
  const skeleton = new spine.Skeleton(rig.runtime)
  if (names.length) {
    const combined = new spine.Skin(key)
    for (const name of names) combined.addSkin(rig.runtime.skins[rig.indexOf('skin', name)])
    skeleton.setSkin(combined)
  }
  if (kept.size === MAX_SHARED) kept.clear()
  if (!skeleton.physicsConstraints.length) kept.set(key, skeleton)
  return skeleton
}

/** The runtime's form of some tracks. It is only ever set and applied, and never runs by itself. */
export class Mixer {
  readonly tracks: readonly SkeletonTrack[]
  readonly #state: spine.AnimationState
  readonly #entries: [own: TrackEntry, theirs: spine.TrackEntry][] = []

  constructor({ runtime }: Rig, tracks: readonly SkeletonTrack[]) {
    this.tracks = tracks
    const state = (this.#state = new spine.AnimationState(new spine.AnimationStateData(runtime)))
    state.animationsChanged = true
    state.tracks = tracks.map(({ playing }, track) => {
      let from: spine.TrackEntry | null = null
      playing.forEach((own, at) => {
        const animation =
          own.animation === null ? new spine.Animation('empty', [], 0) : runtime.findAnimation(own.animation)!
        const entry = state.trackEntry(track, animation, false, null)
        entry.alpha = own.alpha
        entry.mixBlend = own.additive ? spine.MixBlend.add : spine.MixBlend.replace
        entry.mixDuration = own.mixTicks
        entry.mixingFrom = from
        if (from) from.mixingTo = entry
        // The entry before stays as far in as it had mixed when this one interrupted it.
        if (from?.mixingFrom && from.mixDuration)
          entry.interruptAlpha = Math.min((own.startTicks - playing[at - 1].startTicks) / from.mixDuration, 1)
        this.#entries.push([own, (from = entry)])
      })
      return from
    })
  }

  /** Keys that reset physics are passed if they are since `lastClockTicks`. */
  apply(skeleton: spine.Skeleton, clockTicks: number, lastClockTicks: number, tickRate: number): void {
    const state = this.#state
    for (const [own, entry] of this.#entries) {
      const duration = ticksOf(entry.animationEnd * 1000, tickRate)
      entry.trackTime = placeOf(own, timeOf(own, clockTicks), duration) / tickRate + ROUNDING
      entry.animationLast = placeOf(own, timeOf(own, lastClockTicks), duration) / tickRate + ROUNDING
      entry.mixTime = clockTicks - own.startTicks
      if (entry.timelinesRotation.length) entry.timelinesRotation.length = 0
    }
    const first = state.tracks[0]
    if (first?.alpha === 1 && this.#entries.length === 1) {
      const time = first.getAnimationTime()
      const { timelines } = first.animation!
      for (let i = 0; i < timelines.length; i++)
        timelines[i].apply(
          skeleton,
          first.animationLast,
          time,
          null,
          1,
          spine.MixBlend.setup,
          spine.MixDirection.mixIn,
        )
      return
    }
    // These count the applications of one state to one skeleton, and here both are shared.
    state.unkeyedState = 0
    for (const slot of skeleton.slots) slot.attachmentState = 0
    state.apply(skeleton)
  }
}

/** Does what the game asks of attachments and bones. The runtime's y is up, and its angles are degrees anticlockwise. */
export function control(skeleton: spine.Skeleton, rig: Rig, { attachments, bones }: SkeletonFields): void {
  for (const slot in attachments) {
    const [index, name] = [rig.indexOf('slot', slot), attachments[slot]]
    skeleton.slots[index].setAttachment(name === null ? null : skeleton.getAttachment(index, name))
  }
  if (!bones) return
  const controlled = Object.keys(bones).map((name) => skeleton.bones[rig.indexOf('bone', name)])
  for (const bone of controlled.toSorted((a, b) => a.data.index - b.data.index)) {
    const { x, y, rotation = 0, scaleX = 1, scaleY = 1 } = bones[bone.data.name]
    bone.rotation -= (rotation * 180) / Math.PI
    bone.scaleX *= scaleX
    bone.scaleY *= scaleY
    if (x === undefined && y === undefined) continue
    skeleton.updateWorldTransform(spine.Physics.none)
    const place = bone.worldToParent(new spine.Vector2(x ?? bone.worldX, y === undefined ? bone.worldY : -y))
    bone.x = place.x
    bone.y = place.y
  }
}
