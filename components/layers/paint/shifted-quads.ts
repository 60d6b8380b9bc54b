import type { Point } from '../../../core.js'
import {
  grown,
  Quads,
  ROW_MASK,
  Shot,
  type GlPainter,
  type Pass,
  type Viewport,
} from '../../../src/extend/index.js'

/** Some passes, to be drawn a number of pixels away from their own place. */
export interface Shifted extends Point {
  readonly passes: readonly Pass[]
  /** Whether they need no clip there. */
  readonly whole: boolean
}

/** Draws many small passes in one call, each in a place of its own, by copying their quads and poses. */
export class ShiftedQuads {
  readonly #painter: GlPainter
  readonly #copy = new Quads()

  constructor(painter: GlPainter) {
    this.#painter = painter
  }

  /** Returns those that it could not take. */
  draw<T extends Shifted>(all: readonly T[], viewport: Viewport): T[] {
    const model = all.find(({ passes }) => passes.length && isPlain(passes[0]))?.passes[0]
    if (!model) return [...all]
    const fits = (pass: Pass) => pass.quads === model.quads && pass.current === model.current && isPlain(pass)
    const { a, b, c, d } = new Shot().of(model, this.#painter.moment, viewport)
    const area = a * d - b * c
    const copy = this.#copy
    const rest: T[] = []
    copy.count = 0
    for (const each of all) {
      const { x, y } = each
      if (!each.whole || !each.passes.every(fits)) rest.push(each)
      else for (const pass of each.passes) this.#add(pass, (d * x - c * y) / area, (a * y - b * x) / area)
    }
    const { pictures, blendOf, seamless, filled, density, turned, leastScale } = model.quads
    Object.assign(copy, {
      pictures,
      blendOf,
      seamless,
      filled,
      density,
      turned,
      leastScale,
      labelQuads: pictures.map(() => -1),
    })
    for (const records of [copy.positions, copy.bases, copy.rects, copy.looks, copy.fills])
      records.touch(0, copy.count * 2)
    this.#painter.refresh(copy)
    if (copy.count) this.#painter.draw([{ ...model, quads: copy, from: 0, to: copy.count }], viewport)
    return rest
  }

  /** Each quad gets the row of its own index. */
  #add({ quads, from, to }: Pass, x: number, y: number): void {
    const copy = this.#copy
    if (copy.count + to - from > copy.pictureOf.length) {
      const { length } = (copy.pictureOf = grown(copy.pictureOf, copy.count + to - from))
      for (const records of [copy.positions, copy.rects, copy.looks, copy.fills]) records.resize(length)
      copy.bases.resize(length * 2)
    }
    for (let quad = from; quad < to; quad++) {
      const at = copy.count++
      const row = quads.looks.data[quad * 4] & ROW_MASK
      for (let i = 0; i < 4; i++) {
        copy.positions.data[at * 4 + i] = quads.positions.data[row * 4 + i] + (i & 1 ? y : x)
        copy.rects.data[at * 4 + i] = quads.rects.data[quad * 4 + i]
        copy.looks.data[at * 4 + i] = quads.looks.data[quad * 4 + i]
      }
      for (let i = 0; i < 8; i++) copy.bases.data[at * 8 + i] = quads.bases.data[row * 8 + i]
      copy.looks.data[at * 4] += at - row
      copy.pictureOf[at] = quads.pictureOf[quad]
      if (quads.filled) copy.fills.data[at] = quads.fills.data[quad]
    }
  }
}

/** A label is rasterised for its own quad, and a clip is of the screen, so neither can be moved. */
function isPlain({ quads, from, to, drawer, group, variant }: Pass): boolean {
  if (drawer || group || variant) return false
  for (let quad = from; quad < to; quad++) {
    const picture = quads.pictureOf[quad]
    if (picture >= 0 && 'text' in quads.pictures[picture]) return false
  }
  return true
}
