import type { Frame } from '../../assets/frames.js'
import { clamp } from '../../maths/geometry.js'
import { packSource } from '../brush.js'
import type { CanvasPainter } from '../draw-list.js'

/** An image's RGBA bytes, as a canvas gives them. */
export interface Texels {
  readonly data: Uint8ClampedArray
  readonly width: number
  readonly height: number
}

/** Adds an image's premultiplied colour, from 0 to 1, to a sum. (u, v) is in texels from its corner, and is held inside it. */
export function addTexelColor(
  sum: Float64Array,
  { data, width, height }: Texels,
  smooth: boolean,
  u: number,
  v: number,
): void {
  const x = clamp(smooth ? u - 0.5 : Math.floor(u), 0, width - 1)
  const y = clamp(smooth ? v - 0.5 : Math.floor(v), 0, height - 1)
  const left = Math.floor(x)
  const top = Math.floor(y)
  for (let corner = 0; corner < 4; corner++) {
    const weight = (corner & 1 ? x - left : 1 - x + left) * (corner & 2 ? y - top : 1 - y + top)
    if (!weight) continue
    const at = ((top + (corner >> 1)) * width + left + (corner & 1)) * 4
    const alpha = (data[at + 3] / 255) * weight
    for (let channel = 0; channel < 3; channel++) sum[channel] += (data[at + channel] / 255) * alpha
    sum[3] += alpha
  }
}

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
    const texels = { data: this.#pixels.get(cutout)!, width, height }
    const sum = new Float64Array(4)
    return (u, v, color) => {
      const across = (clamp(u, 0, 1) * frame.width - inner.x) / inner.width
      const down = (clamp(v, 0, 1) * frame.height - inner.y) / inner.height
      sum.fill(0)
      if (Math.max(Math.abs(across - 0.5), Math.abs(down - 0.5)) <= 0.5001) {
        const [x, y] = rotated ? [1 - down, across] : [across, down]
        addTexelColor(sum, texels, texture.smooth, x * width, y * height)
      }
      for (let channel = 0; channel < 4; channel++) color[channel] *= sum[channel]
    }
  }
}
