// The Canvas2D back end: the fallback in a browser, and the camera of headless tests.
import type { Texture } from '../assets/asset.js'
import { cssColor } from '../maths/color.js'
import { lerp, type Matrix } from '../maths/geometry.js'
import { cos, hypot, sin, wrapAngle } from '../maths/trigonometry.js'
import { Cutouts, type CreateContext } from './cutouts.js'
import { ADDITIVE, BOX, LABEL, lensMatrix, LINE, ROW_MASK, SHAPE_MASK } from './draw-list.js'
import type { DrawList, Label, Quads } from './draw-list.js'
import { drawLabel, layOutLabel, rasteriseLabel, type LabelLayout } from './label.js'
import type { Presenter } from './presenter.js'
import type { Viewport } from './viewport.js'

export class Canvas2dPresenter implements Presenter {
  readonly #context: CanvasRenderingContext2D
  readonly #background: number
  readonly #cutouts: Cutouts
  readonly #scratch: CanvasRenderingContext2D
  readonly #layouts = new WeakMap<Label, LabelLayout>()

  constructor(
    context: CanvasRenderingContext2D,
    background: number,
    imageOf: (texture: Texture) => CanvasImageSource,
    createContext: CreateContext,
  ) {
    this.#context = context
    this.#background = background
    this.#cutouts = new Cutouts(imageOf, createContext)
    this.#scratch = createContext(1, 1)
  }

  draw({ passes }: DrawList, blend: number, { width, height, scale, x, y, clip }: Viewport): void {
    const context = this.#context
    context.save()
    context.fillStyle = cssColor(this.#background)
    context.fillRect(0, 0, width, height)
    context.beginPath()
    context.rect(clip.x, clip.y, clip.width, clip.height)
    context.clip()
    for (const { quads, from, to, previous, current } of passes) {
      const view = multiply({ a: scale, b: 0, c: 0, d: scale, x, y }, lensMatrix(previous, current, blend))
      for (let quad = from; quad < to; quad++) {
        this.#drawQuad(
          quads,
          quad,
          multiply(view, poseOf(quads, quads.looks.data[quad * 4] & ROW_MASK, blend)),
        )
      }
    }
    context.restore()
  }

  destroy(): void {
    this.#cutouts.clear()
  }

  #drawQuad(quads: Quads, quad: number, matrix: Matrix): void {
    const context = this.#context
    const at = quad * 4
    const [flags, color, start, end] = quads.looks.data.subarray(at, at + 4)
    const [left, top, right, bottom] = quads.rects.data.subarray(at, at + 4)
    const [radius, outline] = quads.lookFloats.subarray(at + 2, at + 4)
    const picture = quads.pictures[quads.pictureOf[quad]]
    const shape = flags & SHAPE_MASK
    const { a, b, c, d, x, y } = matrix
    // A context ignores a transform that is not finite, and would draw with the last one.
    if (!Number.isFinite(a + b + c + d + x + y + left + top + right + bottom) || a * d === b * c) return
    context.setTransform(a, b, c, d, x, y)
    context.globalAlpha = (color >>> 24) / 255
    context.globalCompositeOperation = flags & ADDITIVE ? 'lighter' : 'source-over'
    context.fillStyle = context.strokeStyle = cssColor(color)
    context.beginPath()

    if (shape === LABEL) {
      const label = picture as Label
      context.translate(left, top)
      if (label.outline > 0 && color >>> 24 < 255) {
        // Faded one after the other, the outline would show through the letters.
        const rect = rasteriseLabel(this.#scratch, label, Math.max(hypot(a, b), hypot(c, d)))
        context.imageSmoothingEnabled = true
        context.imageSmoothingQuality = 'low'
        return context.drawImage(this.#scratch.canvas, rect[0], rect[1], rect[2], rect[3])
      }
      if (!this.#layouts.has(label)) this.#layouts.set(label, layOutLabel(context, label))
      drawLabel(context, label, this.#layouts.get(label)!)
    } else if (shape === LINE) {
      context.lineCap = 'round'
      context.lineWidth = radius * 2
      context.moveTo(left, top)
      context.lineTo(right, bottom)
      if (radius > 0) context.stroke()
    } else if (shape === BOX && (radius || outline)) {
      const [width, height] = [right - left, bottom - top]
      context.roundRect(left, top, width, height, radius)
      if (outline && outline * 2 < Math.min(width, height)) {
        const inset = outline * 2
        context.roundRect(
          left + outline,
          top + outline,
          width - inset,
          height - inset,
          Math.max(radius - outline, 0),
        )
      }
      context.fill('evenodd')
    } else if (this.#mapUnitSquare(matrix, left, top, right, bottom)) {
      if (shape === BOX) return context.fillRect(0, 0, 1, 1)
      context.imageSmoothingEnabled = (picture as Texture).smooth
      const cutout = this.#cutouts.of(picture as Texture, start, end, color & 0xffffff)
      const shrinks = hypot(a, b) * Math.abs(right - left) < cutout.width * 0.7
      // The better quality averages pixels when shrinking, but it softens an image that is not.
      context.imageSmoothingQuality = shrinks ? 'medium' : 'low'
      context.drawImage(cutout, 0, 0, 1, 1)
    }
  }

  /**
   * A canvas softens every edge, which shows as a seam where two quads touch. So an upright quad is put on
   * whole pixels, and a turned one is widened to overlap its neighbour. False if nothing is left to draw.
   */
  #mapUnitSquare(
    { a, b, c, d, x, y }: Matrix,
    left: number,
    top: number,
    right: number,
    bottom: number,
  ): boolean {
    const context = this.#context
    if (left === right || top === bottom) return false
    if (b || c) {
      const growX = (Math.sign(right - left) * 0.6) / hypot(a, b)
      const growY = (Math.sign(bottom - top) * 0.6) / hypot(c, d)
      context.transform(right - left + 2 * growX, 0, 0, bottom - top + 2 * growY, left - growX, top - growY)
      return true
    }
    // Rounding a little off centre keeps an edge that lies on a half pixel from going either way.
    const [x0, x1, y0, y1] = [a * left + x, a * right + x, d * top + y, d * bottom + y].map((edge) =>
      Math.round(edge - 0.01),
    )
    context.setTransform(x1 - x0, 0, 0, y1 - y0, x0, y0)
    return x0 !== x1 && y0 !== y1
  }
}

function multiply(m: Matrix, n: Matrix): Matrix {
  return {
    a: m.a * n.a + m.c * n.b,
    b: m.b * n.a + m.d * n.b,
    c: m.a * n.c + m.c * n.d,
    d: m.b * n.c + m.d * n.d,
    x: m.a * n.x + m.c * n.y + m.x,
    y: m.b * n.x + m.d * n.y + m.y,
  }
}

/** What the vertex shader does for the other back end. */
export function poseOf({ positions, bases }: Quads, row: number, blend: number): Matrix {
  const p = positions.data.subarray(row * 4)
  const q = bases.data.subarray(row * 8)
  const angle = q[4] - wrapAngle(q[4] - q[0]) * (1 - blend)
  const [scaleX, scaleY, shear] = [1, 2, 3].map((i) => lerp(q[i], q[i + 4], blend))
  const [cosine, sine] = [cos(angle), sin(angle)]
  return {
    a: cosine * scaleX,
    b: sine * scaleX,
    c: cosine * shear - sine * scaleY,
    d: sine * shear + cosine * scaleY,
    x: lerp(p[0], p[2], blend),
    y: lerp(p[1], p[3], blend),
  }
}
