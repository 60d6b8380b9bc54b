import type { Frame } from '../../assets/frames.js'
import { clamp } from '../../maths/geometry.js'
import { packSource } from '../brush.js'
import type { CanvasPainter } from '../draw-list.js'

/** Multiplies a premultiplied colour by a frame's at (u, v). */
export type FrameSampler = (u: number, v: number, color: Float64Array) => void

/** Reads frames as the fragment shader does. */
export class FrameSamplers {
  readonly #painter: CanvasPainter
  readonly #pixels = new WeakMap<HTMLCanvasElement, Uint8ClampedArray>()

  constructor(painter: CanvasPainter) {
    this.#painter = painter
  }

  /** Nothing, if the frame is empty or its image is on its way. */
  of(frame: Frame): FrameSampler | undefined {
    const { texture, source, inner, rotated } = frame
    const { width, height } = source
    const corners = new Uint32Array(2)
    packSource(corners, 0, source)
    const cutout = width && height && this.#painter.cutouts.of(texture, corners[0], corners[1], 0xffffff)
    if (!cutout) return undefined
    if (!this.#pixels.has(cutout))
      this.#pixels.set(cutout, cutout.getContext('2d')!.getImageData(0, 0, width, height).data)
    const pixels = this.#pixels.get(cutout)!
    const sum = new Float64Array(4)
    const add = (x: number, y: number, weight: number) => {
      if (!weight) return
      const at = (y * width + x) * 4
      const alpha = (pixels[at + 3] / 255) * weight
      for (let channel = 0; channel < 3; channel++) sum[channel] += (pixels[at + channel] / 255) * alpha
      sum[3] += alpha
    }
    return (u, v, color) => {
      const across = (clamp(u, 0, 1) * frame.width - inner.x) / inner.width
      const down = (clamp(v, 0, 1) * frame.height - inner.y) / inner.height
      sum.fill(0)
      if (Math.max(Math.abs(across - 0.5), Math.abs(down - 0.5)) <= 0.5001) {
        const x = clamp((rotated ? 1 - down : across) * width - 0.5, 0, width - 1)
        const y = clamp((rotated ? across : down) * height - 0.5, 0, height - 1)
        const [left, top] = [Math.floor(x), Math.floor(y)]
        if (texture.smooth) {
          add(left, top, (1 - x + left) * (1 - y + top))
          add(left + 1, top, (x - left) * (1 - y + top))
          add(left, top + 1, (1 - x + left) * (y - top))
          add(left + 1, top + 1, (x - left) * (y - top))
        } else add(Math.round(x), Math.round(y), 1)
      }
      for (let channel = 0; channel < 4; channel++) color[channel] *= sum[channel]
    }
  }
}
