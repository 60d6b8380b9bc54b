import type { Text } from '../../components/text.js'
import type { Label } from '../../src/draw/draw-list.js'
import type { Columns } from '../../src/ecs/store.js'
import { parseFont } from '../../src/text/font.js'
import type { Fields } from '../../src/world/types.js'

const ALIGNMENTS = { left: 0, center: 0.5, right: 1 }

/** A row of `Text`, with its unset fields worked out. */
export function labelOf(text: Columns<Fields<typeof Text>>, row: number, color = text.color[row]): Label {
  const { face, size } = parseFont(text.font[row])
  const align = ALIGNMENTS[text.align[row]]
  return {
    text: text.text[row],
    font: face,
    size: text.size[row] || size,
    color,
    outline: text.outline[row],
    outlineColor: text.outlineColor[row],
    width: text.width[row],
    height: text.height[row],
    align,
    anchorX: Number.isNaN(text.anchorX[row]) ? align : text.anchorX[row],
    anchorY: text.anchorY[row],
  }
}
