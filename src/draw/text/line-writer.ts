// Most labels are one plain line, and a game may change thousands in a tick. These skip `Block`, and go
// straight into quads.
import type { Texture } from '../../assets/asset.js'
import { snapped, type FontData } from '../../text/glyphs.js'
import { packSource, type Brush } from '../brush.js'
import { SLOT_SHIFT, SLOTS } from '../quads.js'

type Effects = 'outline' | 'shadowX' | 'shadowY' | 'reveal' | 'width' | 'height'
type Placing = 'size' | 'alpha' | 'anchorX' | 'anchorY' | 'offsetX' | 'offsetY'

/** The fields of `Text` that a line depends on, by row. */
export type LineColumns = Readonly<
  Record<'text' | 'align', readonly string[]> & Record<Effects | Placing, Float64Array>
>

// A glyph's record is five floats, the two words of its source, and its page or -1.
const ADVANCE = 0
const LEFT = 1
const TOP = 2
const RIGHT = 3
const BOTTOM = 4
const SOURCE = 5
const PAGE = 7
const RECORD = 8

export class LineWriter {
  /** Texels to a logical pixel, at the font's own size. */
  #density = 0
  readonly #font: FontData
  /** By UTF-16 unit. One that is not plain has an advance of NaN. */
  readonly #floats: Float32Array
  readonly #words: Int32Array
  readonly #pages: Texture[] = []
  readonly #kerns: boolean

  constructor(font: FontData) {
    const { plain } = (this.#font = font)
    const floats = (this.#floats = new Float32Array(plain.length * RECORD).fill(NaN))
    const words = (this.#words = new Int32Array(floats.buffer))
    this.#kerns = plain.some((glyph) => glyph?.kerning)
    plain.forEach((glyph, code) => {
      if (!glyph) return
      const { advance, inner, source, texture } = glyph
      floats.set([advance, inner.x, inner.y, inner.x + inner.width, inner.y + inner.height], code * RECORD)
      packSource(words, code * RECORD + SOURCE, source)
      if (texture && !this.#pages.includes(texture)) this.#pages.push(texture)
      if (texture) this.#density = source.width / inner.width
      words[code * RECORD + PAGE] = this.#pages.indexOf(texture!)
    })
  }

  /** Draws what `Block` would. If the row has a box, an effect or a character that is not plain, it returns false. */
  draw(brush: Brush, fields: LineColumns, row: number, color: number): boolean {
    const text = fields.text[row]
    const { length } = text
    if (fields.width[row] || fields.height[row] || fields.reveal[row] < length) return false
    if (fields.outline[row] || fields.shadowX[row] || fields.shadowY[row]) return false
    const font = this.#font
    const floats = this.#floats
    const kerns = this.#kerns
    let width = 0
    for (let i = 0; i < length; i++) {
      const record = text.charCodeAt(i) * RECORD
      if (record >= floats.length) return false
      width += floats[record + ADVANCE]
      if (kerns) width += this.#kerning(text, i)
    }
    if (width !== width) return false

    const scale = fields.size[row] ? fields.size[row] / font.size : 1
    const align = fields.align[row]
    let anchorX = fields.anchorX[row]
    if (anchorX !== anchorX) anchorX = align === 'left' ? 0 : align === 'center' ? 0.5 : 1
    let pen = fields.offsetX[row] + snapped(font, scale, 0 - width * scale * anchorX)
    const top = fields.offsetY[row] + snapped(font, scale, 0 - font.lineHeight * scale * fields.anchorY[row])
    brush.color(color, fields.alpha[row])
    const quads = brush.reserve(length)
    const { pictureOf } = quads
    if (this.#density > quads.density * scale) quads.density = this.#density / scale
    const rects = quads.rects.data
    const looks = quads.looks.data
    const words = this.#words
    const argb = brush.argb | 0
    let quad = brush.at
    for (let i = 0, lastPage = -1, picture = 0; i < length; i++) {
      const record = text.charCodeAt(i) * RECORD
      const page = words[record + PAGE]
      if (page >= 0) {
        if (page !== lastPage) picture = brush.indexOf(this.#pages[(lastPage = page)])
        const at = quad << 2
        pictureOf[quad++] = picture
        rects[at] = pen + floats[record + LEFT] * scale
        rects[at + 1] = top + floats[record + TOP] * scale
        rects[at + 2] = pen + floats[record + RIGHT] * scale
        rects[at + 3] = top + floats[record + BOTTOM] * scale
        looks[at] = row | ((picture & (SLOTS - 1)) << SLOT_SHIFT)
        looks[at + 1] = argb
        looks[at + 2] = words[record + SOURCE]
        looks[at + 3] = words[record + SOURCE + 1]
      }
      pen += floats[record + ADVANCE] * scale
      if (kerns) pen += this.#kerning(text, i) * scale
    }
    brush.at = quad
    return true
  }

  /** Between a character and the next. */
  #kerning(text: string, index: number): number {
    const { plain } = this.#font
    if (index + 1 === text.length) return 0
    return plain[text.charCodeAt(index)]?.kerning?.get(plain[text.charCodeAt(index + 1)]!) ?? 0
  }
}
