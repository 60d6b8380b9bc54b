import type { Texture } from '../../assets/asset.js'
import type { Pass } from '../draw-list.js'
import { SLOTS } from '../quads.js'

/** An image, or the atlas that holds labels. */
export type Source = Texture | 'labels'

/** The indices of one draw call. */
export interface Call {
  /** By slot. */
  readonly sources: Source[]
  /** As `withBlend` takes it, or 0 for what is normal or adds, which premultiplied colours let share a call. */
  readonly blend: number
  readonly from: number
  to: number
}

/** Cuts a batch's indices, in order, into as few calls as it can. */
export class Calls {
  /** A pass among them is left to the back end. */
  readonly list: (Call | Pass)[] = []
  /** How many indices it has been told of. */
  end = 0
  #open: Call | undefined

  /** Takes the next indices, and returns the slot of their source. A shape has none. */
  add(count: number, source: Source | undefined, blend = 0): number {
    let call = this.#open
    let slot = source && call ? call.sources.indexOf(source) : -1
    if (call?.blend !== blend || (source && slot < 0 && call.sources.length === SLOTS)) {
      this.list.push((call = this.#open = { sources: [], blend, from: this.end, to: 0 }))
      slot = -1
    }
    call.to = this.end += count
    return !source ? 0 : slot < 0 ? call.sources.push(source) - 1 : slot
  }

  /** Has a pass drawn in place of the next indices. */
  replace(count: number, pass: Pass): void {
    this.list.push(pass)
    this.#open = undefined
    this.end += count
  }
}
