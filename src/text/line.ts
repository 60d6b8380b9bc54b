// Most labels are one plain line, and a game may change thousands in a tick. These skip `Block`, and go
// straight into quads.
import { packSource, type Brush } from '../draw/brush.js'
import { SLOT_SHIFT, SLOTS } from '../draw/draw-list.js'
import { snapped, type FontData, type Glyph } from './glyphs.js'

/** The fields of `Text` that a line depends on, by row. */
export type LineColumns = { readonly text: readonly string[]; readonly align: readonly string[] } & Readonly<
  Record<
    | 'size'
    | 'alpha'
    | 'outline'
    | 'shadowX'
    | 'shadowY'
    | 'anchorX'
    | 'anchorY'
    | 'width'
    | 'height'
    | 'reveal'
    | 'offsetX'
    | 'offsetY',
    Float64Array
  >
>

/** Draws what `Block` would. If the row has a box, an effect or a character that is not plain, it returns false. */
export function drawLine(brush: Brush, font: FontData, fields: LineColumns, row: number, color: number): boolean {
  const text = fields.text[row]
  const { length } = text
  const { plain } = font
  if (fields.width[row] || fields.height[row] || fields.reveal[row] < length) return false
  if (fields.outline[row] || fields.shadowX[row] || fields.shadowY[row]) return false
  let pen = 0
  let kerning: Glyph['kerning']
  for (let i = 0; i < length; i++) {
    const code = text.charCodeAt(i)
    const glyph = code < plain.length ? plain[code] : undefined
    if (glyph === undefined) return false
    if (kerning !== undefined) pen += kerning.get(glyph) ?? 0
    pen += glyph.advance
    kerning = glyph.kerning
  }

  const scale = fields.size[row] ? fields.size[row] / font.size : 1
  const align = fields.align[row]
  let anchorX = fields.anchorX[row]
  if (anchorX !== anchorX) anchorX = align === 'left' ? 0 : align === 'center' ? 0.5 : 1
  const left = fields.offsetX[row] + snapped(font, scale, 0 - pen * scale * anchorX)
  const top = fields.offsetY[row] + snapped(font, scale, 0 - font.lineHeight * scale * fields.anchorY[row])
  brush.color(color, fields.alpha[row])
  const quads = brush.reserve(length)
  const { pictureOf } = quads
  const rects = quads.rects.data
  const looks = quads.looks.data
  const { argb } = brush
  let quad = brush.at
  pen = 0
  kerning = undefined
  for (let i = 0; i < length; i++) {
    const glyph = plain[text.charCodeAt(i)]!
    const { texture, inner } = glyph
    if (kerning !== undefined) pen += kerning.get(glyph) ?? 0
    if (texture !== undefined) {
      const at = quad * 4
      const picture = (pictureOf[quad++] = brush.indexOf(texture))
      const x = (rects[at] = left + pen * scale + inner.x * scale)
      const y = (rects[at + 1] = top + inner.y * scale)
      rects[at + 2] = x + inner.width * scale
      rects[at + 3] = y + inner.height * scale
      looks[at] = row | ((picture & (SLOTS - 1)) << SLOT_SHIFT)
      looks[at + 1] = argb
      packSource(looks, at + 2, glyph.source)
    }
    pen += glyph.advance
    kerning = glyph.kerning
  }
  brush.at = quad
  return true
}
