// Poses the runtime's skeleton from a component's fields. It starts from the setup pose each time, so the same
// fields give the same pose after a restore, a resume or a rollback.
import * as spine from '@esotericsoftware/spine-core'
import type { Rig } from '../rig.js'
import type { SkeletonFields } from '../skeleton.js'
import { placeOf, ticksOf, timeOf, type SkeletonTrack, type TrackEntry } from '../tracks.js'

/** JSON rounds times to this many seconds, so a key may be that much after its tick. */
const ROUNDING = 1e-4

/** The runtime's form of some tracks. It is only ever set and applied, and never runs by itself. */
export class Mixer {
  readonly tracks: readonly SkeletonTrack[]
  /** The animation, if there is only one, on track 0 and at its full strength. */
  readonly only: spine.Animation | undefined
  readonly #state: spine.AnimationState
  readonly #entries: [own: TrackEntry, theirs: spine.TrackEntry, stopTicks: number][] = []

  constructor(rig: Rig, tracks: readonly SkeletonTrack[]) {
    const { runtime } = rig
    this.tracks = tracks
    const state = (this.#state = new spine.AnimationState(new spine.AnimationStateData(runtime)))
    state.animationsChanged = true
    state.tracks = tracks.map(({ playing }, track) => {
      let from: spine.TrackEntry | null = null
      playing.forEach((own, at) => {
        // A file that was saved again, or is newer than a saved state, may have lost it.
        if (own.animation !== null) rig.animation(own.animation)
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
        // As in the runtime, one that is only held beneath others stands still once the next has mixed in.
        const next = playing[at + 1]
        this.#entries.push([own, (from = entry), next ? next.startTicks + next.mixTicks : Infinity])
      })
      return from
    })
    const [first] = state.tracks
    if (first?.alpha === 1 && this.#entries.length === 1) this.only = first.animation!
  }

  /** Keys that reset physics are passed if they are since `lastClockTicks`. */
  apply(skeleton: spine.Skeleton, clockTicks: number, lastClockTicks: number, tickRate: number): void {
    const state = this.#state
    for (const [own, entry, stopTicks] of this.#entries) {
      const duration = ticksOf(entry.animationEnd * 1000, tickRate)
      entry.trackTime =
        placeOf(own, timeOf(own, Math.min(clockTicks, stopTicks)), duration) / tickRate + ROUNDING
      entry.animationLast =
        placeOf(own, timeOf(own, Math.min(lastClockTicks, stopTicks)), duration) / tickRate + ROUNDING
      entry.mixTime = clockTicks - own.startTicks
      if (entry.timelinesRotation.length) entry.timelinesRotation.length = 0
    }
    if (this.only) {
      const first = state.tracks[0]!
      const time = first.getAnimationTime()
      const { timelines } = this.only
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
