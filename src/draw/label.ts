// System-font text on a 2D context. Both back ends lay it out and draw it here, so they agree.
import type { Texture } from '../assets/asset.js'
import { cssColor } from '../maths/color.js'
import {
  boundsOf,
  clamp,
  cornersOf,
  intersection,
  unapply,
  type Matrix,
  type Rect,
} from '../maths/geometry.js'
import { fit, revealedLength } from '../text/fit.js'
import { LINE_HEIGHT } from '../text/font.js'
import { RIGHT_TO_LEFT } from '../text/scripts.js'
import type { Label } from './quads.js'

/**
 * From the top of a line, as a multiple of the size. Canvases disagree on where the middle of a line is.
 * Capitals centre about 0.35 em above the baseline.
 */
export const BASELINE = LINE_HEIGHT / 2 + 0.35

/** A label with a longer side than this, in device pixels, is rasterised only where it shows. */
const WHOLE_SIDE = 4096

/** No raster has a longer side. */
const MAX_SIDE = 8192

/** All that gives a paragraph no direction: an isolate with its contents, and whatever is no letter or direction mark. */
const UNDIRECTED = /[\u2066-\u2068][^\u2069]*|[^\p{L}\u200e\u200f\u061c]/gu

/** How many UTF-16 units on each side of a line are searched for the letters next to it. */
const NEARBY = 64

export type ImageOf = (texture: Texture) => CanvasImageSource | undefined

/** The rectangle is around the lines, relative to the label's anchor. */
export interface LabelLayout extends Rect {
  /** Of the largest letters. */
  readonly size: number
  /** Draws the letters, moved by (x, y). Only the top layer has `imageOf`, and any colours and icons of its own. */
  paint(
    context: CanvasRenderingContext2D,
    way: 'strokeText' | 'fillText',
    x: number,
    y: number,
    imageOf?: ImageOf,
  ): void
}

/** A label that brings its own layout, as rich text does. */
export interface CustomLabel extends Label {
  layOut?(context: CanvasRenderingContext2D): LabelLayout
}

export function setFont(context: CanvasRenderingContext2D, face: string, size: number): void {
  // A context ignores a font that it cannot parse, and would keep the last label's.
  context.font = `${size}px sans-serif`
  context.font = face.replace('#', `${size}`)
}

export function layOutLabel(context: CanvasRenderingContext2D, label: CustomLabel): LabelLayout {
  if (label.layOut) return label.layOut(context)
  const { text, font, align } = label
  const measure = (line: string) => context.measureText(line).width
  const { lines, starts, scale, step, height } = fit(label, label.size * LINE_HEIGHT, '…', (share) => {
    setFont(context, font, label.size * share)
    return measure
  })
  const widths = lines.map(measure)
  const width = widths.reduce((widest, line) => Math.max(widest, line), 0)
  const boxWidth = label.width || width
  const left = (boxWidth - width) * align - boxWidth * label.anchorX
  const top = -height * label.anchorY
  const size = label.size * scale
  const shown = revealedLength(text, label.reveal)
  const mixed = RIGHT_TO_LEFT.test(text)
  const paint: LabelLayout['paint'] = (target, way, x, y) => {
    let [from, to, backward] = [0, -1, false]
    setFont(target, font, size)
    lines.forEach((line, index) => {
      const start = starts[index]
      let part = line.slice(0, Math.max(shown - start, 0))
      if (mixed) {
        if (start > to) {
          from = text.lastIndexOf('\n', start) + 1
          to = (text.indexOf('\n', from) + 1 || text.length + 1) - 1
          backward = marksOf(text.slice(from, to))[0] === '\u200f'
        }
        // A context sees one line. The punctuation and numbers at its ends take their order from the letters beyond.
        const end = start + part.length
        part =
          marksOf(text.slice(Math.max(start - NEARBY, from), start)).slice(-1) +
          part +
          marksOf(text.slice(end, Math.min(end + NEARBY, to))).slice(0, 1)
      }
      // A line is drawn from the side where it starts, so that revealing more of it moves nothing.
      target.direction = backward ? 'rtl' : 'ltr'
      target.textAlign = backward ? 'right' : 'left'
      const pen = left + (width - widths[index]) * align + (backward ? widths[index] : 0)
      target[way](part, x + pen, y + top + index * step + BASELINE * size)
    })
  }
  return { x: left, y: top, width, height, size, paint }
}

/** An invisible mark for each letter, which has that letter's direction. */
function marksOf(text: string): string {
  return text
    .replace(UNDIRECTED, '')
    .replace(/./gu, (letter) => (RIGHT_TO_LEFT.test(letter) ? '\u200f' : '\u200e'))
}

/** Draws with the label's anchor at the context's origin. */
export function drawLabel(
  context: CanvasRenderingContext2D,
  label: Label,
  layout: LabelLayout,
  imageOf: ImageOf,
): void {
  context.lineWidth = label.outline * 2
  context.lineJoin = 'round'
  const layer = (x: number, y: number, color: number, outlineColor: number, images?: ImageOf) => {
    context.fillStyle = cssColor(color)
    context.strokeStyle = cssColor(outlineColor)
    if (label.outline > 0) layout.paint(context, 'strokeText', x, y)
    layout.paint(context, 'fillText', x, y, images)
  }
  if (label.shadowX || label.shadowY) {
    const { globalAlpha } = context
    context.globalAlpha *= clamp(label.shadowAlpha, 0, 1)
    layer(label.shadowX, label.shadowY, label.shadowColor, label.shadowColor)
    context.globalAlpha = globalAlpha
  }
  layer(0, 0, label.color, label.outlineColor, imageOf)
}

/** Glyphs reach outside their lines: italics, stacked accents, the outline, the shadow. */
export function inkedArea(label: Label, { x, y, width, height, size }: LabelLayout): Rect {
  const margin =
    size / 3 + Math.max(label.outline, 0) + Math.max(Math.abs(label.shadowX), Math.abs(label.shadowY))
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin }
}

/** What some of a target's pixels show of the space that a matrix leads from. */
export function seenThrough(matrix: Matrix, pixels: Rect): { -readonly [K in keyof Rect]: number } {
  return boundsOf(cornersOf(pixels).map((corner) => unapply(matrix, corner)))
}

/**
 * Fits the scratch canvas to a label and draws it. `rect` is its x, y, width and height about the anchor. A long label
 * is `cropped` to the part that is `needed`.
 */
export function rasteriseLabel(
  { scratch, imageOf }: { readonly scratch: CanvasRenderingContext2D; readonly imageOf: ImageOf },
  label: Label,
  wanted: number,
  needed: Rect,
  maxSize = MAX_SIDE,
): { rect: number[]; cropped: boolean } {
  const layout = layOutLabel(scratch, label)
  const inked = inkedArea(label, layout)
  const cropped = Math.max(inked.width, inked.height) * wanted > Math.min(maxSize, WHOLE_SIDE) - 2
  const area = cropped ? (intersection(inked, needed) ?? { ...inked, width: 0, height: 0 }) : inked
  const scale = Math.min(wanted, (Math.min(maxSize, MAX_SIDE) - 2) / Math.max(area.width, area.height))
  const x = Math.floor(area.x * scale)
  const y = Math.floor(area.y * scale)
  const { canvas } = scratch
  canvas.width = Math.floor(area.width * scale + 2)
  canvas.height = Math.floor(area.height * scale + 2)
  scratch.setTransform(scale, 0, 0, scale, -x, -y)
  drawLabel(scratch, label, layout, imageOf)
  return { rect: [x, y, canvas.width, canvas.height].map((value) => value / scale), cropped }
}
