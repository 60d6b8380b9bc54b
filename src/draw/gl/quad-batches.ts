import type { Pass } from '../draw-list.js'
import { SLOTS } from '../quads.js'

/** Quads that one call can draw, with the index of the picture in each slot. Unused slots are holes. */
export interface Span {
  readonly from: number
  to: number
  readonly slots: number[]
  /** As in `Quads.blendOf`. */
  blend: number
}

/** Cuts a pass wherever two pictures want the same slot, or the way of blending changes. */
export function spansOf({ quads, from, to }: Pass): Span[] {
  const { pictures, pictureOf, blendOf } = quads
  if (pictures.length <= SLOTS && !blendOf.length)
    return [{ from, to, slots: [...pictures.keys()], blend: 0 }]
  const spans: Span[] = []
  for (let quad = from, last = -2, span: Span | undefined; quad < to; quad++) {
    const picture = pictureOf[quad]
    if (picture === last) continue
    last = picture
    const slot = picture % SLOTS
    const blend = (picture >= 0 && blendOf[picture]) || 0
    if (span?.blend !== blend || (picture >= 0 && (span.slots[slot] ?? picture) !== picture)) {
      if (span) span.to = quad
      spans.push((span = { from: quad, to, slots: [], blend }))
    }
    if (picture >= 0) span.slots[slot] = picture
  }
  return spans
}

/** Whether any of a pass's quads may be turned on the screen. */
export function turns({ quads, previous, current }: Pass): boolean {
  return !quads.seamless && (quads.turned || !!previous.rotation || !!current.rotation)
}

/** The most texels that any of a pass's images may have to a pixel. */
export function mostTexels({ quads, previous, current }: Pass, scale: number): number {
  return (
    quads.density / (quads.leastScale * Math.min(Math.abs(previous.zoom), Math.abs(current.zoom)) * scale)
  )
}
