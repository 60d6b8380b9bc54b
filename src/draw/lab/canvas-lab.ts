import type { Rect, Size } from '../../maths/geometry.js'
import type { CanvasPainter, Pass } from '../draw-list.js'
import type { Blend } from '../quads.js'
import type { Viewport } from '../viewport.js'
import { sharedArea, viewportOn } from './areas.js'
import { Pool } from './pool.js'
import type { Lab, LabImage, PixelStep, Rgba, Sampler, Uniforms } from './types.js'

/** A picture as premultiplied bytes, as WebGL2 would hold it. */
export interface Bitmap extends Size {
  readonly data: Uint8ClampedArray
}

/** A 2D context's name for each blend mode. */
export const OPERATION_OF = {
  normal: 'source-over',
  add: 'lighter',
  multiply: 'multiply',
  screen: 'screen',
} as const

/** The lab of the Canvas2D back end, as `painter.kept(CanvasLab)`. */
export class CanvasLab implements Lab {
  readonly painter: CanvasPainter
  readonly #pool: Pool<Size & { readonly context: CanvasRenderingContext2D }>

  constructor(painter: CanvasPainter) {
    this.painter = painter
    this.#pool = new Pool((width, height) => ({
      width,
      height,
      context: painter.createContext(width, height),
    }))
  }

  /** Runs some work, after which the canvases that it took are gone. */
  session(work: () => void): void {
    this.#pool.lending(work)
  }

  sweep(): void {
    this.#pool.sweep()
  }

  /** Takes a clear canvas of at least a size, which is the target while `work` runs. */
  paint(size: Size, work: (context: CanvasRenderingContext2D) => void): CanvasRenderingContext2D {
    const { painter } = this
    const before = painter.context
    const { context, width, height } = this.#pool.take(size)
    context.clearRect(0, 0, width, height)
    context.save()
    work((painter.context = context))
    context.restore()
    painter.context = before
    return context
  }

  /** Some passes, drawn alone in the top left corner of a canvas. */
  layer(passes: readonly Pass[], area: Rect, viewport: Viewport): CanvasRenderingContext2D {
    return this.paint(area, ({ canvas }) =>
      this.painter.draw(passes, viewportOn(canvas, { x: 0, y: 0 }, area, viewport)),
    )
  }

  capture(passes: readonly Pass[], area: Rect, viewport: Viewport): Bitmap {
    return bitmapOf(this.layer(passes, area, viewport), { ...area, x: 0, y: 0 })
  }

  grab(area: Rect): Bitmap {
    return bitmapOf(this.painter.context, area)
  }

  run<U extends Uniforms>(
    step: PixelStep<U>,
    uniforms: U,
    inputs: readonly LabImage[],
    { width, height }: Size = inputs[0],
  ): LabImage {
    if (!step.js) {
      this.painter.warn(
        `${step.author?.name ?? 'A shader'} is GLSL, which only WebGL2 runs. Canvas2D and screenshots leave it out.`,
      )
      return inputs[0]
    }
    const pixel = step.js(
      uniforms,
      samplerOf(inputs[0] as Bitmap),
      samplerOf((inputs[1] ?? inputs[0]) as Bitmap),
    )
    const data = new Uint8ClampedArray(width * height * 4)
    const out: Rgba = [0.5, 0.5, 0.5, 0.5]
    for (let y = 0.5, at = 0; y < height; y++) {
      for (let x = 0.5; x < width; x++) {
        pixel(x, y, out)
        for (let channel = 0; channel < 4; channel++) data[at++] = out[channel] * 255
      }
    }
    return { width, height, data } as Bitmap
  }

  show(image: LabImage, area: Rect, clip: Rect, _: Viewport, blend: Blend | 'replace'): void {
    const { width, height, data } = image as Bitmap
    if (!data.length) return
    const layer = this.paint(image, (context) => {
      const pixels = context.createImageData(width, height)
      const straight = pixels.data
      for (let at = 0; at < data.length; at += 4) {
        // A canvas cannot hold light that has no alpha.
        const own = blend === 'add' ? 0 : data[at + 3]
        const alpha = (straight[at + 3] = Math.max(data[at], data[at + 1], data[at + 2], own))
        if (alpha) for (let i = at; i < at + 3; i++) straight[i] = (data[i] * 255) / alpha
      }
      context.putImageData(pixels, 0, 0)
    })
    this.place(layer, area, clip, blend)
  }

  /** Draws the top left corner of a canvas over an area of the target, within a clip. */
  place(layer: CanvasRenderingContext2D, area: Rect, clip: Rect, blend: Blend | 'replace'): void {
    const { context } = this.painter
    const { x, y, width, height } = sharedArea(area, clip)
    if (!width) return
    if (blend === 'replace') context.clearRect(x, y, width, height)
    context.globalCompositeOperation = OPERATION_OF[blend === 'replace' ? 'normal' : blend]
    context.drawImage(layer.canvas, x - area.x, y - area.y, width, height, x, y, width, height)
    context.globalCompositeOperation = 'source-over'
  }
}

/** Reads a part of a canvas. */
export function bitmapOf(context: CanvasRenderingContext2D, { x, y, width, height }: Rect): Bitmap {
  if (!width || !height) return { width, height, data: new Uint8ClampedArray(0) }
  const { data } = context.getImageData(x, y, width, height)
  for (let at = 0; at < data.length; at += 4)
    if (data[at + 3] < 255) for (let i = at; i < at + 3; i++) data[i] *= data[at + 3] / 255
  return { width, height, data }
}

/** Reads a bitmap as a step's `first_` reads a texture. */
export function samplerOf({ width, height, data }: Bitmap): Sampler {
  return (x, y, out) => {
    const u = x < 0.5 ? 0 : x > width - 0.5 ? width - 1 : x - 0.5
    const v = y < 0.5 ? 0 : y > height - 0.5 ? height - 1 : y - 0.5
    const across = u - (u | 0)
    const down = v - (v | 0)
    const at = ((v | 0) * width + (u | 0)) * 4
    if (!across && !down) {
      for (let i = 0; i < 4; i++) out[i] = data[at + i] / 255
      return out
    }
    const right = across ? 4 : 0
    const below = down ? at + width * 4 : at
    for (let i = 0; i < 4; i++) {
      const upper = data[at + i] + (data[at + right + i] - data[at + i]) * across
      const lower = data[below + i] + (data[below + right + i] - data[below + i]) * across
      out[i] = (upper + (lower - upper) * down) / 255
    }
    return out
  }
}
