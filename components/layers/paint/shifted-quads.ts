import {
  copyQuads,
  Quads,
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
      copyQuads(passes[index], this.#copy, (d * x - c * y) / area, (a * y - b * x) / area)
    return true
  }

  draw(viewport: Viewport): void {
    const model = this.#model
    const copy = this.#copy
    this.#model = undefined
    if (!model || !copy.count) return
    this.#painter.refresh(copy)
    this.#painter.draw([{ ...model, quads: copy, from: 0, to: copy.count }], viewport)
  }

  #fits(pass: Pass): boolean {
    if (!isPlain(pass)) return false
    if (!this.#model) this.#shot.of((this.#model = pass), this.#painter.moment, this.#viewport!)
    return pass.quads === this.#model.quads && pass.current === this.#model.current
  }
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
