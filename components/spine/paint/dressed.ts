import * as spine from '@esotericsoftware/spine-core'
import type { Rig } from '../rig.js'

/** Combinations of skins that are kept for other entities to share. */
const MAX_SHARED = 64

const shared = new WeakMap<Rig, Map<string, Dressed>>()

/** The runtime's skeleton, in some skins. */
export class Dressed {
  readonly skeleton: spine.Skeleton
  /** By slot, in the setup pose. The runtime would look each up by its name in every reset. */
  readonly #attachments: readonly (spine.Attachment | null)[]
  #only: spine.Animation | undefined

  /** Only physics remembers anything between poses, so without that all entities share one. */
  static in(rig: Rig, skins: readonly string[]): Dressed {
    const key = JSON.stringify(skins)
    const kept = shared.get(rig) ?? shared.set(rig, new Map()).get(rig)!
    const dressed = kept.get(key) ?? new Dressed(rig, skins)
    if (kept.size > MAX_SHARED) kept.clear()
    if (!rig.runtime.physicsConstraints.length) kept.set(key, dressed)
    return dressed
  }

  constructor(rig: Rig, skins: readonly string[]) {
    const skeleton = (this.skeleton = new spine.Skeleton(rig.runtime))
    const combined = new spine.Skin('combined')
    for (const name of skins) combined.addSkin(rig.runtime.skins[rig.indexOf('skin', name)])
    skeleton.setSkin(combined)
    this.#attachments = skeleton.slots.map(({ attachment }) => attachment)
  }

  /** Goes back to the setup pose. If `only` is all that will be applied, and was last time, it writes over all that it wrote. */
  reset(only: spine.Animation | undefined): void {
    if (only && only === this.#only) return
    this.#only = only
    const { slots, drawOrder } = this.skeleton
    this.skeleton.setBonesToSetupPose()
    for (let index = 0; index < slots.length; index++) {
      const slot = (drawOrder[index] = slots[index])
      slot.color.setFromColor(slot.data.color)
      slot.darkColor?.setFromColor(slot.data.darkColor!)
      slot.attachment = this.#attachments[index]
      slot.sequenceIndex = -1
      if (slot.deform.length) slot.deform.length = 0
    }
  }
}
