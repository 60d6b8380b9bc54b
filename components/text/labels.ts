import type { Label } from '../../src/draw/quads.js'
import { cssOf, isBitmap, parseFont } from '../../src/text/font.js'
import type { TextColumns } from './fields.js'

/** A bitmap font knows its own size. */
const BITMAP = { face: '', size: 0 }

/** A label that is written over for each row. */
export type Scratch = { -readonly [K in keyof Label]: Label[K] }

/** A row of `Text`, with its unset fields worked out. */
export function labelOf(
  text: TextColumns,
  row: number,
  color = text.color[row],
  label = {} as Scratch,
): Label {
  const font = text.font[row]
  const { face, size } = isBitmap(font) ? BITMAP : parseFont(cssOf(font))
  const align = text.align[row] === 'left' ? 0 : text.align[row] === 'center' ? 0.5 : 1
  label.text = text.text[row]
  label.font = face
  label.size = text.size[row] || size
  label.color = color
  label.outline = text.outline[row]
  label.outlineColor = text.outlineColor[row]
  label.width = text.width[row]
  label.height = text.height[row]
  label.maxLines = text.maxLines[row]
  label.overflow = text.overflow[row]
  label.lineSpacing = text.lineSpacing[row]
  label.reveal = text.reveal[row]
  label.shadowX = text.shadowX[row]
  label.shadowY = text.shadowY[row]
  label.shadowColor = text.shadowColor[row]
  label.shadowAlpha = text.shadowAlpha[row]
  label.align = align
  label.anchorX = Number.isNaN(text.anchorX[row]) ? align : text.anchorX[row]
  label.anchorY = text.anchorY[row]
  return label
}
