import type { Text } from '../../components/text.js'
import type { Label } from '../../src/draw/draw-list.js'
import type { Columns } from '../../src/ecs/store.js'
import { cssOf, isBitmap, parseFont } from '../../src/text/font.js'
import type { Fields } from '../../src/world/types.js'

/** A bitmap font knows its own size. */
const BITMAP = { face: '', size: 0 }

/** A row of `Text`, with its unset fields worked out. */
export function labelOf(text: Columns<Fields<typeof Text>>, row: number, color = text.color[row]): Label {
  const font = text.font[row]
  const { face, size } = isBitmap(font) ? BITMAP : parseFont(cssOf(font))
  const align = text.align[row] === 'left' ? 0 : text.align[row] === 'center' ? 0.5 : 1
  return {
    text: text.text[row],
    font: face,
    size: text.size[row] || size,
    color,
    outline: text.outline[row],
    outlineColor: text.outlineColor[row],
    width: text.width[row],
    height: text.height[row],
    maxLines: text.maxLines[row],
    overflow: text.overflow[row],
    lineSpacing: text.lineSpacing[row],
    reveal: text.reveal[row],
    shadowX: text.shadowX[row],
    shadowY: text.shadowY[row],
    shadowColor: text.shadowColor[row],
    shadowAlpha: text.shadowAlpha[row],
    align,
    anchorX: Number.isNaN(text.anchorX[row]) ? align : text.anchorX[row],
    anchorY: text.anchorY[row],
  }
}
