import type { Rect } from '../../maths/geometry.js'
import { fit, type Flow } from '../../text/fit.js'
import { estimateWidth, LINE_HEIGHT } from '../../text/font.js'
import type { FontData } from '../../text/glyphs.js'
import type { Label } from '../quads.js'

/** The size of bitmap text that is drawn in a system font. It is an estimate, and the same on every machine. */
export class StandIn {
  readonly width: number
  readonly height: number
  /** The size that it is likely to be drawn at. */
  readonly size: number

  constructor(font: FontData, flow: Flow) {
    const size = flow.size || font.size
    const measurer = (scale: number) => (line: string) => estimateUnmarked(line, size * scale)
    const { lines, scale, height } = fit(flow, size * LINE_HEIGHT, '…', measurer)
    this.width = lines.map(measurer(scale)).reduce((widest, line) => Math.max(widest, line))
    this.height = height
    this.size = size * scale
  }

  /** The rectangle around the lines, relative to the label's anchor. */
  rect(label: Label): Rect {
    const { width, height } = this
    const box = label.width || width
    return {
      x: (box - width) * label.align - box * label.anchorX,
      y: 0 - height * label.anchorY,
      width,
      height,
    }
  }
}

/** Marks that sit above or below a letter take no room. */
export function estimateUnmarked(line: string, size: number): number {
  return estimateWidth([line.replace(/[\p{Mn}\p{Cf}]/gu, '')], size)
}
