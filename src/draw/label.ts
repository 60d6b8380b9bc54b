// System-font text on a 2D context. Both back ends lay it out and draw it here, so they agree.
import { cssColor } from '../maths/color.js'
import { clamp, type Rect } from '../maths/geometry.js'
import { fit, revealedLength, type Fitted } from '../text/fit.js'
import { LINE_HEIGHT } from '../text/font.js'
import type { Label } from './quads.js'

/**
 * From the top of a line, as a multiple of the size. Canvases disagree on where the middle of a line is.
 * Capitals centre about 0.35 em above the baseline.
 */
export const BASELINE = LINE_HEIGHT / 2 + 0.35

const RIGHT_TO_LEFT = /^[^\p{L}\n]*[\u05d0-\u08ff]/u

/** The rectangle is around the lines, relative to the label's anchor. */
export interface LabelLayout extends Rect, Fitted {
  readonly widths: readonly number[]
  readonly size: number
}

export function setFont(context: CanvasRenderingContext2D, face: string, size: number): void {
  // A context ignores a font that it cannot parse, and would keep the last label's.
  context.font = `${size}px sans-serif`
  context.font = face.replace('#', `${size}`)
}

export function layOutLabel(context: CanvasRenderingContext2D, label: Label): LabelLayout {
  const measure = (line: string) => context.measureText(line).width
  const fitted = fit(label, label.size * LINE_HEIGHT, '…', (scale) => {
    setFont(context, label.font, label.size * scale)
    return measure
  })
  const widths = fitted.lines.map(measure)
  const width = widths.reduce((widest, line) => Math.max(widest, line), 0)
  const boxWidth = label.width || width
  const x = (boxWidth - width) * label.align - boxWidth * label.anchorX
  return { ...fitted, widths, size: label.size * fitted.scale, x, y: -fitted.height * label.anchorY, width }
}

/** For each line, whether its paragraph runs from right to left. */
function directionsOf(text: string, starts: readonly number[]): boolean[] {
  let end = -1
  let backward = false
  return starts.map((start) => {
    if (start > end) {
      const paragraph = text.lastIndexOf('\n', start) + 1
      end = (text.indexOf('\n', paragraph) + 1 || text.length + 1) - 1
      backward = RIGHT_TO_LEFT.test(text.slice(paragraph, end))
    }
    return backward
  })
}

/** Draws with the label's anchor at the context's origin. */
export function drawLabel(context: CanvasRenderingContext2D, label: Label, layout: LabelLayout): void {
  const { lines, starts, widths, size } = layout
  const shown = revealedLength(label.text, label.reveal)
  const backwards = directionsOf(label.text, starts)
  setFont(context, label.font, size)
  context.lineWidth = label.outline * 2
  context.lineJoin = 'round'
  const layer = (x: number, y: number, color: number, outlineColor: number) => {
    context.fillStyle = cssColor(color)
    context.strokeStyle = cssColor(outlineColor)
    for (const paint of label.outline > 0 ? (['strokeText', 'fillText'] as const) : (['fillText'] as const)) {
      lines.forEach((line, index) => {
        const part = line.slice(0, Math.max(shown - starts[index], 0))
        // A line is drawn from the side where it starts, so that revealing more of it moves nothing.
        const backward = backwards[index]
        context.direction = backward ? 'rtl' : 'ltr'
        context.textAlign = backward ? 'right' : 'left'
        const start = layout.x + (layout.width - widths[index]) * label.align + (backward ? widths[index] : 0)
        context[paint](part, x + start, y + layout.y + index * layout.step + BASELINE * size)
      })
    }
  }
  if (label.shadowX || label.shadowY) {
    const { globalAlpha } = context
    context.globalAlpha *= clamp(label.shadowAlpha, 0, 1)
    layer(label.shadowX, label.shadowY, label.shadowColor, label.shadowColor)
    context.globalAlpha = globalAlpha
  }
  layer(0, 0, label.color, label.outlineColor)
}

/** Glyphs reach outside their lines: italics, stacked accents, the outline, the shadow. */
export function inkedArea(label: Label, { x, y, width, height, size }: LabelLayout): Rect {
  const margin =
    size / 3 + Math.max(label.outline, 0) + Math.max(Math.abs(label.shadowX), Math.abs(label.shadowY))
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin }
}

/** Fits the context's canvas to a label and draws it. Returns its x, y, width and height about the anchor. */
export function rasteriseLabel(
  context: CanvasRenderingContext2D,
  label: Label,
  wanted: number,
  maxSize = Infinity,
): number[] {
  const layout = layOutLabel(context, label)
  const { x: left, y: top, width, height } = inkedArea(label, layout)
  const scale = Math.min(wanted, (Math.min(maxSize, 4096) - 2) / Math.max(width, height))
  const x = Math.floor(left * scale)
  const y = Math.floor(top * scale)
  const { canvas } = context
  canvas.width = Math.floor(width * scale + 2)
  canvas.height = Math.floor(height * scale + 2)
  context.setTransform(scale, 0, 0, scale, -x, -y)
  drawLabel(context, label, layout)
  return [x, y, canvas.width, canvas.height].map((value) => value / scale)
}
