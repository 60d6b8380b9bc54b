import {
  grown,
  Quads,
  ROW_MASK,
  Shot,
  type GlPainter,
  type Pass,
  type Viewport,
} from '../../../src/extend/index.js'

/** Draws many small passes in one call, each in a place of its own, by copying their quads and poses. */
export class ShiftedQuads {
  readonly #painter: GlPainter
  readonly #copy = new Quads()
  readonly #shot = new Shot()
  #viewport: Viewport | undefined
  /** The first pass that it took. The others must share its quads and its lens. */
  #model: Pass | undefined

  constructor(painter: GlPainter) {
    this.#painter = painter
  }

  start(viewport: Viewport): void {
    this.#viewport = viewport
    this.#model = undefined
    this.#copy.count = 0
  }

  /** Takes passes, to be drawn some pixels away from their own place and with no clip, if it can take them all. */
  add(passes: readonly Pass[], x: number, y: number): boolean {
    for (let index = 0; index < passes.length; index++) if (!this.#fits(passes[index])) return false
    const { a, b, c, d } = this.#shot
    const area = a * d - b * c
    for (let index = 0; index < passes.length; index++)
      this.#add(passes[index], (d * x - c * y) / area, (a * y - b * x) / area)
    return true
  }

  draw(viewport: Viewport): void {
    const model = this.#model
    const copy = this.#copy
    this.#model = undefined
    if (!model || !copy.count) return
    const { pictures, blendOf, seamless, filled, density, turned, leastScale } = model.quads
    const labelQuads = pictures.map(() => -1)
    Object.assign(copy, { pictures, blendOf, seamless, filled, density, turned, leastScale, labelQuads })
    for (const records of [copy.positions, copy.rects, copy.looks]) records.touch(0, copy.count)
    copy.bases.touch(0, copy.count * 2)
    if (filled) copy.fills.touch(0, copy.count)
    this.#painter.refresh(copy)
    this.#painter.draw([{ ...model, quads: copy, from: 0, to: copy.count }], viewport)
  }

  #fits(pass: Pass): boolean {
    if (!isPlain(pass)) return false
    if (!this.#model) this.#shot.of((this.#model = pass), this.#painter.moment, this.#viewport!)
    return pass.quads === this.#model.quads && pass.current === this.#model.current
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
      const positions = copy.positions.data
      const placed = quads.positions.data
      positions[at * 4] = placed[row * 4] + x
      positions[at * 4 + 1] = placed[row * 4 + 1] + y
      positions[at * 4 + 2] = placed[row * 4 + 2] + x
      positions[at * 4 + 3] = placed[row * 4 + 3] + y
      copyFloats(quads.rects.data, quad, copy.rects.data, at)
      copyFloats(quads.bases.data, row * 2, copy.bases.data, at * 2)
      copyFloats(quads.bases.data, row * 2 + 1, copy.bases.data, at * 2 + 1)
      const looks = copy.looks.data
      const looked = quads.looks.data
      for (let i = 0; i < 4; i++) looks[at * 4 + i] = looked[quad * 4 + i]
      copy.looks.data[at * 4] += at - row
      copy.pictureOf[at] = quads.pictureOf[quad]
      if (quads.filled) copy.fills.data[at] = quads.fills.data[quad]
    }
  }
}

/** Copies one record. */
function copyFloats(source: Float32Array, from: number, target: Float32Array, to: number): void {
  target[to * 4] = source[from * 4]
  target[to * 4 + 1] = source[from * 4 + 1]
  target[to * 4 + 2] = source[from * 4 + 2]
  target[to * 4 + 3] = source[from * 4 + 3]
}

/** A label is rasterised for its own quad, and a clip is of the screen, so neither can be moved. */
function isPlain({ quads, from, to, drawer, group, variant }: Pass): boolean {
  if (drawer || group || variant) return false
  if (!quads.labelQuads.length) return true
  for (let quad = from; quad < to; quad++) {
    const picture = quads.pictureOf[quad]
    if (picture >= 0 && 'text' in quads.pictures[picture]) return false
  }
  return true
}
