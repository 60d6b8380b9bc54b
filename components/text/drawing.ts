import { Brush } from '../../src/draw/brush.js'
import { LineWriter } from '../../src/draw/text/line-writer.js'
import type { Entity } from '../../src/ecs/entity.js'
import { estimateWidth, isBitmap, LINE_HEIGHT, type BitmapFont, type Font } from '../../src/text/font.js'
import { drawablesOf, type Footprint, type PaintRow } from '../../src/world/drawable.js'
import type { RawWorld } from '../../src/world/raw-world.js'
import { ButtonState } from '../button-state.js'
import { shade } from '../shading.js'
import type { TextColumns } from './fields.js'
import { labelOf, type Scratch } from './labels.js'
import type { Typesetter } from './typesetter.js'

export function paintTexts(brush: Brush, text: TextColumns, world: RawWorld): PaintRow {
  const { table } = world
  const buttons = table.store(ButtonState)
  const scratch = {} as Scratch
  let lastFont: Font | undefined
  let writer: LineWriter
  return (row) => {
    if (!text.text[row]) return
    const state = buttons.has[table.kinds[row]] ? buttons.columns.state[row] : 'disabled'
    // Text with nothing behind it is the whole button, so it takes the shade itself.
    const alone =
      state !== 'disabled' && drawablesOf(table, row).filter(({ drawing }) => drawing.shape).length === 1
    const color = alone ? shade(text.color[row], state) : text.color[row]
    const font = text.font[row]
    if (isBitmap(font)) {
      if (font !== lastFont) writer = typesetterOf(world, font).writerOf((lastFont = font))
      if (writer.draw(brush, text, row, color)) return
      const label = labelOf(text, row, color, scratch)
      return typesetterOf(world, font).draw(
        brush,
        font,
        label,
        text.offsetX[row],
        text.offsetY[row],
        text.alpha[row],
      )
    }
    const label = labelOf(text, row, color)
    // A web font that is not loaded would be replaced by another in silence. This throws instead.
    if (typeof font !== 'string') world.data(font)
    brush.color(0xffffff, text.alpha[row])
    brush.label(label, text.offsetX[row], text.offsetY[row])
  }
}

/** The simulation cannot measure a system font, so a side that is left free is an estimate. */
export function shapeOfText(columns: TextColumns, world: RawWorld, entity: Entity): Footprint {
  const row = world.table.rowOf(entity)
  const font = columns.font[row]
  const label = labelOf(columns, row)
  const [x, y] = [columns.offsetX[row], columns.offsetY[row]]
  if (isBitmap(font)) {
    const rect = typesetterOf(world, font).set(font, label, row).rect(label)
    return { ...rect, x: rect.x + x, y: rect.y + y }
  }
  const { text, size, lineSpacing, maxLines, overflow, anchorX, anchorY } = label
  const widths = text.split('\n').map((line) => estimateWidth([line], size))
  const wrapped = widths.reduce((sum, line) => sum + (Math.ceil(line / (label.width || Infinity)) || 1), 0)
  const lines = Math.min(wrapped, maxLines || (overflow === 'ellipsis' ? 1 : Infinity))
  const width = label.width || widths.reduce((widest, line) => Math.max(widest, line))
  const height = label.height || lines * size * LINE_HEIGHT + (lines - 1) * lineSpacing
  return { x: x - anchorX * width, y: y - anchorY * height, width, height }
}

/** It is reached through a font, so a game with no bitmap font does not carry it. */
export function typesetterOf(world: RawWorld, font: BitmapFont): Typesetter {
  return world.cached(font.Typesetter as typeof Typesetter)
}
