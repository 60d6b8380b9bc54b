// Triangles in software. Canvas2D can neither blend colours between corners nor join textured triangles without a seam.
import type { Point, Rect } from '../../maths/geometry.js'
import type { CanvasPainter } from '../draw-list.js'
import { sharedArea } from '../lab/areas.js'
import type { Blend } from '../quads.js'
import type { Shot } from '../shot.js'
import { doubleArea } from './half-edges.js'

/** A corner of a triangle, in the target's pixels. */
export interface SoftCorner extends Point {
  /** They blend across the triangle. */
  readonly values: readonly number[]
}

/**
 * A fragment shader in JavaScript. It is told how a triangle's values change from pixel to pixel. What it returns is given
 * the values at each pixel, and writes a premultiplied colour, from 0 to 1, over the first four.
 */
export type SoftShader = (perX: readonly number[], perY: readonly number[]) => (values: Float64Array) => void

const OPERATIONS = { normal: 'source-over', add: 'lighter', multiply: 'multiply', screen: 'screen' } as const

/** Where an edge that goes downward is at a height. Two triangles that share it get the very same answer. */
const crossing = (from: Point, to: Point, y: number) =>
  from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y)

/** The canvas that pixels pass through on their way to the target. It only grows. */
class Transfer {
  readonly context: CanvasRenderingContext2D

  constructor({ createContext }: CanvasPainter) {
    this.context = createContext(1, 1)
  }
}

/** Gathers triangles that have one blend mode, and then puts them on a Canvas2D target. Colours that add have no alpha. */
export class SoftLayer {
  readonly #area: Rect
  readonly #blend: Blend
  readonly #pixels: Float32Array

  /** It covers as much of some pixels as is in a shot's clip. */
  constructor(pixels: Rect, { left, top, width, height }: Shot, blend: Blend) {
    const area = (this.#area = sharedArea(pixels, { x: left, y: top, width, height }))
    this.#blend = blend
    this.#pixels = new Float32Array(area.width * area.height * 4)
  }

  get isEmpty(): boolean {
    return !this.#pixels.length
  }

  /** Shades the pixels whose centres are in a triangle. */
  fill(corners: readonly SoftCorner[], shader: SoftShader): void {
    const [a, b, c] = corners.toSorted((one, other) => one.y - other.y)
    const size = doubleArea(a, b, c)
    if (!size) return
    const slopes = (toB: number, toC: number) =>
      a.values.map((value, i) => ((b.values[i] - value) * toC - (c.values[i] - value) * toB) / size)
    const [perX, perY] = [slopes(b.y - a.y, c.y - a.y), slopes(a.x - b.x, a.x - c.x)]
    const shade = shader(perX, perY)
    const area = this.#area
    const values = new Float64Array(Math.max(perX.length, 4))
    const bottom = Math.min(Math.ceil(c.y - 0.5), area.y + area.height)
    for (let row = Math.max(Math.ceil(a.y - 0.5), area.y); row < bottom; row++) {
      const y = row + 0.5
      const [long, short] = [crossing(a, c, y), y < b.y ? crossing(a, b, y) : crossing(b, c, y)]
      const right = Math.min(Math.ceil(Math.max(long, short) - 0.5), area.x + area.width)
      for (let column = Math.max(Math.ceil(Math.min(long, short) - 0.5), area.x); column < right; column++) {
        for (let i = 0; i < perX.length; i++)
          values[i] = a.values[i] + perX[i] * (column + 0.5 - a.x) + perY[i] * (y - a.y)
        shade(values)
        this.#mix(((row - area.y) * area.width + column - area.x) * 4, values)
      }
    }
  }

  /** Draws it on the target, whose context must have no transform. */
  show(painter: CanvasPainter): void {
    const { x, y, width, height } = this.#area
    const pixels = this.#pixels
    const { context } = painter.kept(Transfer)
    const { canvas } = context
    if (canvas.width < width) canvas.width = width
    if (canvas.height < height) canvas.height = height
    const image = context.createImageData(width, height)
    const { data } = image
    const adds = this.#blend === 'add'
    for (let at = 0; at < data.length; at += 4) {
      const alpha = adds ? Math.min(Math.max(pixels[at], pixels[at + 1], pixels[at + 2]), 1) : pixels[at + 3]
      if (!(alpha > 0)) continue
      for (let i = 0; i < 3; i++) data[at + i] = (pixels[at + i] / alpha) * 255
      data[at + 3] = alpha * 255
    }
    context.putImageData(image, 0, 0)
    painter.context.globalCompositeOperation = OPERATIONS[this.#blend]
    painter.context.drawImage(canvas, 0, 0, width, height, x, y, width, height)
  }

  /** Triangles that overlap meet each other in the layer's own mode, which comes to the same as meeting the target in turn. */
  #mix(at: number, color: Float64Array): void {
    const pixels = this.#pixels
    const blend = this.#blend
    const under = pixels[at + 3]
    for (let i = 0; i < 4; i++) {
      const old = pixels[at + i]
      const shown = blend === 'multiply' ? color[i] * (old + 1 - under) : color[i]
      pixels[at + i] = shown + old * (1 - color[blend === 'screen' ? i : 3])
    }
  }
}
