// System-font text on a 2D context. Both back ends lay it out and draw it here, so they agree.
import { cssColor } from '../maths/color.js'
import type { Rect } from '../maths/geometry.js'
import { LINE_HEIGHT } from '../text/font.js'
import { wordsOf, wrap } from '../text/wrap.js'
import type { Label } from './draw-list.js'

/** Text that must fit a box shrinks no further than this share of its size. */
const SMALLEST = 0.3

/** The rectangle is around the lines, relative to the label's anchor. */
export interface LabelLayout extends Rect {
  readonly lines: readonly string[]
  readonly size: number
}

function setFont(context: CanvasRenderingContext2D, { font }: Label, size: number): void {
  // A context ignores a font that it cannot parse, and would keep the last label's.
  context.font = `${size}px sans-serif`
  context.font = font.replace('#', `${size}`)
}

export function layOutLabel(context: CanvasRenderingContext2D, label: Label): LabelLayout {
  const measure = (line: string) => context.measureText(line).width
  const limit = label.width || Infinity
  for (let { size } = label; ; size *= 0.94) {
    setFont(context, label, size)
    const lines = wrap(label.text, limit, measure)
    const height = lines.length * size * LINE_HEIGHT
    const fits =
      !label.height || (height <= label.height && wordsOf(label.text).every((word) => measure(word) <= limit))
    if (!fits && size > label.size * SMALLEST && size > 1) continue
    const width = lines.reduce((widest, line) => Math.max(widest, measure(line)), 0)
    const boxWidth = label.width || width
    const x = (boxWidth - width) * label.align - boxWidth * label.anchorX
    return { lines, size, x, y: -height * label.anchorY, width, height }
  }
}

/** Draws with the label's anchor at the context's origin. */
export function drawLabel(context: CanvasRenderingContext2D, label: Label, layout: LabelLayout): void {
  const { lines, size } = layout
  setFont(context, label, size)
  context.textAlign = label.align ? (label.align < 1 ? 'center' : 'right') : 'left'
  context.fillStyle = cssColor(label.color)
  context.strokeStyle = cssColor(label.outlineColor)
  context.lineWidth = label.outline * 2
  context.lineJoin = 'round'
  for (const paint of label.outline > 0 ? (['strokeText', 'fillText'] as const) : (['fillText'] as const)) {
    lines.forEach((line, index) => {
      // Canvases disagree on where the middle of a line is. Capitals centre about 0.35 em above the baseline.
      const baseline = layout.y + ((index + 0.5) * LINE_HEIGHT + 0.35) * size
      context[paint](line, layout.x + layout.width * label.align, baseline)
    })
  }
}

/** Fits the context's canvas to a label and draws it. Returns its x, y, width and height about the anchor. */
export function rasteriseLabel(
  context: CanvasRenderingContext2D,
  label: Label,
  wanted: number,
  maxSize = Infinity,
): number[] {
  const layout = layOutLabel(context, label)
  // Glyphs reach outside their lines: italics, stacked accents, the outline.
  const margin = layout.size / 3 + Math.max(label.outline, 0)
  const width = layout.width + 2 * margin
  const height = layout.height + 2 * margin
  const scale = Math.min(wanted, (Math.min(maxSize, 4096) - 2) / Math.max(width, height))
  const x = Math.floor((layout.x - margin) * scale)
  const y = Math.floor((layout.y - margin) * scale)
  const { canvas } = context
  canvas.width = Math.floor(width * scale + 2)
  canvas.height = Math.floor(height * scale + 2)
  context.setTransform(scale, 0, 0, scale, -x, -y)
  drawLabel(context, label, layout)
  return [x, y, canvas.width, canvas.height].map((value) => value / scale)
}
