import type { Rect } from '../../maths/geometry.js'
import { fit, revealedLength, type Flow } from '../../text/fit.js'
import { snapped, type FontData } from '../../text/glyphs.js'
import { RIGHT_TO_LEFT } from '../../text/scripts.js'
import { GlyphRun } from '../../text/shape.js'
import type { Brush } from '../brush.js'
import type { Label } from '../quads.js'
import { paintGlyph, type Lettering } from './lettering.js'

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

  /** With the label's anchor at (x, y). */
  letteringOf(label: Label, x: number, y: number): Lettering {
    const shown = revealedLength(label.text, label.reveal)
    return {
      smooth: this.#font!.smooth,
      silhouette: (brush, dx, dy) => this.#paint(brush, label, x + dx, y + dy, shown, true),
      face: (brush, alpha) => {
        brush.color(label.color, alpha)
        this.#paint(brush, label, x, y, shown, false)
      },
    }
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
    const levels = RIGHT_TO_LEFT.test(flow.text) ? font.bidi?.levelsOf(flow.text) : undefined
    fitted.lines.forEach((line, index) => {
      const [first, start] = [run.count, fitted.starts[index]]
      const width = run.add(font, line, start, onMissing)
      if (levels) {
        // An ellipsis goes where its paragraph would go on.
        const cut = start + line.length - (flow.text.startsWith(line, start) ? 0 : ellipsis.length)
        const levelAt = (offset: number) => (offset < cut ? levels.own[offset] : levels.paragraph[start])
        run.reorder(font, font.bidi!, first, width, levelAt, (offset) => line[offset - start])
      }
      this.#widths[index] = width * this.#scale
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
      for (const end = this.#ends[line]; i < end; i++)
        paintGlyph(brush, glyphs[i], left + pens[i] * scale, lineTop, offsets[i] < shown ? scale : 0, solid)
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
