// The Canvas2D back end: the fallback in a browser, and the camera of headless tests.
import type { Texture } from '../assets/asset.js'
import { cssColor } from '../maths/color.js'
import { apply, multiply, type Matrix } from '../maths/geometry.js'
import { cos, hypot, sin } from '../maths/trigonometry.js'
import { drawFace } from './canvas-faces.js'
import { clipTo } from './clip-to.js'
import { Cutouts, type CreateContext } from './cutouts.js'
import type { CanvasPainter, DrawList, Moment, Pass } from './draw-list.js'
import { Keeper } from './keeper.js'
import { drawLabel, layOutLabel, rasteriseLabel, seenThrough, type LabelLayout } from './label.js'
import { poseOf } from './pose.js'
import {
  ADDITIVE,
  BOX,
  FILLED,
  LABEL,
  LINE,
  ROTATED,
  ROW_MASK,
  SHAPE_MASK,
  SIXTHS_SHIFT,
  TRANSPOSED,
  type Label,
  type Quads,
} from './quads.js'
import { Shot } from './shot.js'
import type { Viewport } from './viewport.js'

/** By `Quads.blendOf`. */
const OPERATIONS = ['source-over', 'multiply', 'screen'] as const

export class CanvasDevice extends Keeper implements CanvasPainter {
  context: CanvasRenderingContext2D
  moment: Moment = { blend: 0 }
  readonly cutouts: Cutouts
  readonly scratch: CanvasRenderingContext2D
  readonly createContext: CreateContext
  readonly imageOf: CanvasPainter['imageOf']
  readonly #output: CanvasRenderingContext2D
  readonly #background: number
  readonly #warn: (message: string) => void
  readonly #warned = new Set<string>()
  readonly #layouts = new WeakMap<Label, LabelLayout>()
  #targets: CanvasRenderingContext2D[] = []

  constructor(
    context: CanvasRenderingContext2D,
    background: number,
    { imageOf, createContext, warn }: Pick<CanvasPainter, 'imageOf' | 'createContext' | 'warn'>,
  ) {
    super()
    this.context = this.#output = context
    this.#background = background
    this.imageOf = imageOf
    this.createContext = createContext
    this.#warn = warn
    this.cutouts = new Cutouts(imageOf, createContext)
    this.scratch = createContext(1, 1)
  }

  present({ passes, composite }: DrawList, moment: Moment, viewport: Viewport): void {
    const { width, height } = viewport
    const output = this.#output
    const fill = (context: CanvasRenderingContext2D, list: readonly Pass[], opaque: boolean) => {
      context.fillStyle = cssColor(this.#background)
      context[opaque ? 'fillRect' : 'clearRect'](0, 0, width, height)
      this.context = context
      this.draw(list, viewport)
      this.context = output
      return context.canvas
    }
    this.moment = moment
    fill(output, passes, true)
    if (!composite || this.#targets[0]?.canvas.width !== width || this.#targets[0].canvas.height !== height) {
      this.#targets = composite ? [0, 1].map(() => this.createContext(width, height)) : []
    }
    if (composite) {
      const [from, to] = [composite.from, composite.to].map((list, side) =>
        fill(this.#targets[side], list, composite.opaque),
      )
      for (const face of composite.faces(moment.blend))
        drawFace(output, face, { from, to }, composite.screen, viewport.clip)
    }
    this.sweepKept()
  }

  warn(message: string): void {
    if (!this.#warned.has(message)) this.#warn(message)
    this.#warned.add(message)
  }

  /** A drawer starts with no transform and no clip, and may leave the context in any state. */
  draw(passes: readonly Pass[], viewport: Viewport): void {
    const { context } = this
    for (const pass of passes) {
      context.save()
      if (pass.drawer) pass.drawer.draw2d(this, pass, viewport)
      else this.#drawQuads(context, pass, new Shot().of(pass, this.moment, viewport))
      context.restore()
    }
  }

  #drawQuads(context: CanvasRenderingContext2D, { quads, from, to }: Pass, shot: Shot): void {
    clipTo(context, shot)
    for (let quad = from; quad < to; quad++) {
      const pose = poseOf(quads, quads.looks.data[quad * 4] & ROW_MASK, shot.blend)
      this.#drawQuad(context, quads, quad, multiply(shot, pose))
    }
  }

  #drawQuad(context: CanvasRenderingContext2D, quads: Quads, quad: number, matrix: Matrix): void {
    const at = quad * 4
    const [flags, color, start, end] = quads.looks.data.subarray(at, at + 4)
    const [left, top, right, bottom] = quads.rects.data.subarray(at, at + 4)
    const [radius, outline] = quads.lookFloats.subarray(at + 2, at + 4)
    const picture = quads.pictures[quads.pictureOf[quad]]
    const filled = (flags & FILLED) === FILLED
    const shape = flags & SHAPE_MASK
    const { a, b, c, d, x, y } = matrix
    // A context ignores a transform that is not finite, and would draw with the last one.
    if (!Number.isFinite(a + b + c + d + x + y + left + top + right + bottom) || a * d === b * c) return
    context.setTransform(a, b, c, d, x, y)
    context.globalAlpha = (color >>> 24) / 255
    context.globalCompositeOperation =
      flags & ADDITIVE ? 'lighter' : OPERATIONS[quads.blendOf[quads.pictureOf[quad]] ?? 0]
    context.fillStyle = context.strokeStyle = cssColor(color)
    context.beginPath()

    if (shape === LABEL) {
      const label = picture as Label
      context.translate(left, top)
      if ((label.outline > 0 || label.shadowX || label.shadowY) && color >>> 24 < 255) {
        // Faded one after the other, the outline would show through the letters.
        const { width, height } = context.canvas
        const seen = seenThrough(
          { ...matrix, ...apply(matrix, { x: left, y: top }) },
          { x: 0, y: 0, width, height },
        )
        const { rect } = rasteriseLabel(this, label, Math.max(hypot(a, b), hypot(c, d)), seen)
        context.imageSmoothingEnabled = true
        context.imageSmoothingQuality = 'low'
        return context.drawImage(this.scratch.canvas, rect[0], rect[1], rect[2], rect[3])
      }
      if (!this.#layouts.has(label)) this.#layouts.set(label, layOutLabel(context, label))
      drawLabel(context, label, this.#layouts.get(label)!, this.imageOf)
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
    } else if (
      this.#mapUnitSquare(
        context,
        turned(matrix, filled ? 0 : flags >>> SIXTHS_SHIFT, (left + right) / 2, (top + bottom) / 2),
        left,
        top,
        right,
        bottom,
      )
    ) {
      if (shape === BOX) return context.fillRect(0, 0, 1, 1)
      if (flags & TRANSPOSED) context.transform(0, 1, 1, 0, 0, 0)
      if (flags & ROTATED) context.transform(0, -1, 1, 0, 0, 1)
      const cutout = this.cutouts.of(
        picture as Texture,
        start,
        end,
        color & 0xffffff,
        hypot(a, b) * Math.abs(right - left),
        filled ? quads.fills.data[quad] : 0,
      )
      if (!cutout) return
      const shrinks =
        hypot(a, b) * Math.max(Math.abs(right - left), Math.abs(bottom - top)) <
        Math.max(cutout.width, cutout.height) * 0.7
      context.imageSmoothingEnabled = shrinks || (picture as Texture).smooth
      // The better quality averages pixels when shrinking, but it softens an image that is not.
      context.imageSmoothingQuality = shrinks ? 'medium' : 'low'
      // On a clear target, the black of an image that adds would otherwise hide what is under it.
      const isLight = flags & ADDITIVE && context !== this.#output
      context.drawImage(isLight ? this.cutouts.lightOf(cutout) : cutout, 0, 0, 1, 1)
    }
  }

  /**
   * A canvas softens every edge, which shows as a seam where two quads touch. So an upright or sideways quad is put on
   * whole pixels, and a turned one is widened to overlap its neighbour. False if nothing is left to draw.
   */
  #mapUnitSquare(
    context: CanvasRenderingContext2D,
    { a, b, c, d, x, y }: Matrix,
    left: number,
    top: number,
    right: number,
    bottom: number,
  ): boolean {
    if (left === right || top === bottom) return false
    const sideways = Math.abs(a) + Math.abs(d) < 1e-6 * Math.min(Math.abs(b), Math.abs(c))
    // Half a turn leaves a trace of a sine, since π is not exact.
    const upright = Math.abs(b) + Math.abs(c) < 1e-6 * Math.min(Math.abs(a), Math.abs(d))
    if (!upright && !sideways) {
      const growX = (Math.sign(right - left) * 0.6) / hypot(a, b)
      const growY = (Math.sign(bottom - top) * 0.6) / hypot(c, d)
      context.setTransform(a, b, c, d, x, y)
      context.transform(right - left + 2 * growX, 0, 0, bottom - top + 2 * growY, left - growX, top - growY)
      return true
    }
    // Rounding a little off centre keeps an edge that lies on a half pixel from going either way.
    const [x0, x1, y0, y1] = [
      a * left + c * top + x,
      a * right + c * bottom + x,
      b * left + d * top + y,
      b * right + d * bottom + y,
    ].map((edge) => Math.round(edge - 0.01))
    if (sideways) context.setTransform(0, y1 - y0, x1 - x0, 0, x0, y0)
    else context.setTransform(x1 - x0, 0, 0, y1 - y0, x0, y0)
    return x0 !== x1 && y0 !== y1
  }
}

/** A matrix that first turns by sixths of a circle about a point. */
function turned(matrix: Matrix, sixths: number, x: number, y: number): Matrix {
  if (!sixths) return matrix
  const [a, b] = [cos((sixths * Math.PI) / 3), sin((sixths * Math.PI) / 3)]
  return multiply(matrix, { a, b, c: -b, d: a, x: x - a * x + b * y, y: y - b * x - a * y })
}
