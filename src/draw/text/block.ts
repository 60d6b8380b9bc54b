import type { Frame } from '../../assets/frames.js'
import type { Rect } from '../../maths/geometry.js'
import { cos, sin, TAU } from '../../maths/trigonometry.js'
import { fit, revealedLength, type Flow } from '../../text/fit.js'
import { snapped, type FontData } from '../../text/glyphs.js'
import { GlyphRun } from '../../text/shape.js'
import type { Brush } from '../brush.js'
import type { Label } from '../quads.js'

/** Text laid out in a bitmap font. Setting it again reuses its memory, and costs nothing if nothing changed. */
export class Block {
  width = 0
  height = 0
  readonly #run = new GlyphRun()
  /** By line: its width, and the glyph after its last. */
  readonly #widths = [0]
  readonly #ends = [0]
  #lines = 0
  #step = 0
  #scale = 1
  #font: FontData | undefined
  #flow: Flow | undefined

  /** The size that it is drawn at. */
  get size(): number {
    return this.#font!.size * this.#scale
  }

  /** Most labels are one plain line that fits. False for any other, which needs `set`. */
  setPlain(font: FontData, { text, size, width, height }: Flow): boolean {
    const run = this.#run
    const scale = (this.#scale = size ? size / font.size : 1)
    this.#font = font
    this.#lines = 1
    run.count = 0
    this.width = this.#widths[0] = run.addPlain(font, text, 0) * scale
    this.height = font.lineHeight * scale
    this.#ends[0] = run.count
    // The width of text that is not plain is NaN, which fails this test.
    return this.width <= (width || Infinity) && this.height <= (height || Infinity)
  }

  set(font: FontData, flow: Flow, onMissing: (character: string) => void): this {
    if (font === this.#font && sameFlow(flow, this.#flow!)) return this
    this.#flow = { ...flow }
    if (!this.setPlain(font, flow)) this.#fit(font, flow, onMissing)
    return this
  }

  /** The rectangle around the lines, relative to the label's anchor. */
  rect(label: Label): Rect {
    return { x: this.#left(label, this.width), y: this.#top(label), width: this.width, height: this.height }
  }

  /** Draws with the label's anchor at (x, y). */
  draw(brush: Brush, label: Label, x: number, y: number, alpha: number): void {
    const { outline, shadowX, shadowY } = label
    const shown = revealedLength(label.text, label.reveal)
    const ring = outline > 0 ? ringOf(outline, this.#font!.smooth) : undefined
    if (shadowX || shadowY) {
      brush.color(label.shadowColor, alpha * label.shadowAlpha)
      for (const [dx, dy] of ring ?? [[0, 0]])
        this.#paint(brush, label, x + shadowX + dx, y + shadowY + dy, shown, true)
    }
    if (ring) {
      brush.color(label.outlineColor, alpha)
      for (const [dx, dy] of ring) this.#paint(brush, label, x + dx, y + dy, shown, true)
    }
    brush.color(label.color, alpha)
    this.#paint(brush, label, x, y, shown, false)
  }

  #fit(font: FontData, flow: Flow, onMissing: (character: string) => void): void {
    const run = this.#run
    const full = this.#scale
    const ellipsis = font.glyphs.has('…') ? '…' : font.glyphs.has('.') ? '...' : ''
    const fitted = fit(flow, font.lineHeight * full, ellipsis, (share) => (line) => {
      run.count = 0
      return run.add(font, line, 0) * (full * share)
    })
    this.#scale = full * fitted.scale
    this.#step = fitted.step
    this.#lines = fitted.lines.length
    this.height = fitted.height
    this.width = run.count = 0
    fitted.lines.forEach((line, index) => {
      this.#widths[index] = run.add(font, line, fitted.starts[index], onMissing) * this.#scale
      this.#ends[index] = run.count
      this.width = Math.max(this.width, this.#widths[index])
    })
  }

  #left({ width, align, anchorX }: Label, lineWidth: number): number {
    const box = width || this.width
    return snapped(this.#font!, this.#scale, (box - lineWidth) * align - box * anchorX)
  }

  #top({ anchorY }: Label): number {
    return snapped(this.#font!, this.#scale, 0 - this.height * anchorY)
  }

  #paint(brush: Brush, label: Label, x: number, y: number, shown: number, solid: boolean): void {
    const { glyphs, pens, offsets } = this.#run
    const scale = this.#scale
    const top = y + this.#top(label)
    for (let line = 0, i = 0; line < this.#lines; line++) {
      const left = x + this.#left(label, this.#widths[line])
      const lineTop = top + line * this.#step
      for (const end = this.#ends[line]; i < end; i++) {
        const glyph = glyphs[i]
        const pen = left + pens[i] * scale
        // A glyph that is yet to be revealed keeps an empty quad, so that the draw list need not be rebuilt.
        const size = offsets[i] < shown ? scale : 0
        if (glyph.texture) {
          const frame = solid
            ? { texture: glyph.silhouette, source: glyph.source, inner: glyph.inner }
            : glyph
          brush.image(frame as Frame, pen, lineTop, size, size, 0)
        } else if (glyph.inner.width) {
          const { x: dx, y: dy, width, height } = glyph.inner
          const box = {
            x: pen + dx * size,
            y: lineTop + dy * size,
            width: width * size,
            height: height * size,
          }
          brush.box(box, 0, Math.max(box.width / 8, 1))
        }
      }
    }
  }
}

function sameFlow(a: Flow, b: Flow): boolean {
  return (
    a.text === b.text &&
    a.size === b.size &&
    a.width === b.width &&
    a.height === b.height &&
    a.lineSpacing === b.lineSpacing &&
    a.maxLines === b.maxLines &&
    a.overflow === b.overflow
  )
}

/** Where to put copies of the text so that they make an outline. Pixel art gets square corners. */
function ringOf(width: number, round: boolean): [number, number][] {
  // A wide outline takes an inner ring too, or thin strokes would leave gaps in it.
  const rings =
    width > 2
      ? [
          [width, 16],
          [width / 2, 8],
        ]
      : [[width, 8]]
  return rings.flatMap(([radius, count]) =>
    Array.from({ length: count }, (_, index): [number, number] => {
      const [x, y] = [cos((index * TAU) / count), sin((index * TAU) / count)]
      const reach = round ? radius : radius / Math.max(Math.abs(x), Math.abs(y))
      return [x * reach, y * reach]
    }),
  )
}
