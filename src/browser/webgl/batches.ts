import { SLOTS, type Pass } from '../../draw/draw-list.js'

/** Quads that one call can draw, with the index of the picture in each slot. Unused slots are holes. */
export interface Span {
  readonly from: number
  to: number
  readonly slots: number[]
}

/** Cuts a pass wherever two pictures want the same slot. */
export function spansOf({ quads, from, to }: Pass): Span[] {
  const { pictures, pictureOf } = quads
  if (pictures.length <= SLOTS) return [{ from, to, slots: [...pictures.keys()] }]
  let span: Span = { from, to, slots: [] }
  const spans = [span]
  for (let quad = from, last = -1; quad < to; quad++) {
    const picture = pictureOf[quad]
    if (picture < 0 || picture === last) continue
    last = picture
    const slot = picture % SLOTS
    if ((span.slots[slot] ?? picture) !== picture) {
      span.to = quad
      spans.push((span = { from: quad, to, slots: [] }))
    }
    span.slots[slot] = picture
  }
  return spans
}
