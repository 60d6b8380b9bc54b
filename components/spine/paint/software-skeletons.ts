// Skeletons for Canvas2D, which has no two-colour tint and cannot join textured triangles without a seam.
import * as spine from '@esotericsoftware/spine-core'
import { clamp, type Rect } from '../../../core.js'
import {
  Extent,
  sharedArea,
  type CanvasPainter,
  type Matrix,
  type Shot,
  type Texture,
} from '../../../src/extend/index.js'
import type { Figure, Piece } from './figure.js'

/** By the runtime's blend mode. */
const OPERATIONS = ['source-over', 'lighter', 'multiply', 'screen'] as const

/** Premultiplied colours from 0 to 1, for an area of the target. */
interface Layer extends Rect {
  readonly pixels: Float32Array
}

const sum = new Float64Array(4)

/** Adds a page's premultiplied colour at a place to `sum`. */
function sample(page: Uint8ClampedArray, { width, height, smooth }: Texture, u: number, v: number): void {
  const x = clamp(smooth ? u - 0.5 : Math.floor(u), 0, width - 1)
  const y = clamp(smooth ? v - 0.5 : Math.floor(v), 0, height - 1)
  const left = Math.floor(x)
  const top = Math.floor(y)
  for (let corner = 0; corner < 4; corner++) {
    const weight = (corner & 1 ? x - left : 1 - x + left) * (corner & 2 ? y - top : 1 - y + top)
    if (!weight) continue
    const at = ((top + (corner >> 1)) * width + left + (corner & 1)) * 4
    const alpha = (page[at + 3] / 255) * weight
    for (let channel = 0; channel < 3; channel++) sum[channel] += (page[at + channel] / 255) * alpha
    sum[3] += alpha
  }
}

/** Blends a piece into a layer, as the shaders do. `points` are in the target's pixels. */
function fill(layer: Layer, piece: Piece, points: Float32Array, page: Uint8ClampedArray): void {
  const { start, uvs, triangles, light, dark } = piece
  const texture = piece.texture!
  const { pixels } = layer
  const cornerOf = (index: number) => ({
    x: points[start + index * 2],
    y: points[start + index * 2 + 1],
    u: uvs[index * 2] * texture.width,
    v: uvs[index * 2 + 1] * texture.height,
  })
  for (let first = 0; first < triangles.length; first += 3) {
    const [a, b, c] = triangles
      .slice(first, first + 3)
      .map(cornerOf)
      .toSorted((one, other) => one.y - other.y)
    const size = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
    if (!size) continue
    const slope = (key: 'u' | 'v', by: 'x' | 'y') =>
      ((b[key] - a[key]) * (c[by] - a[by]) - (c[key] - a[key]) * (b[by] - a[by])) / size
    const [uPerX, vPerX, uPerY, vPerY] = [
      slope('u', 'y'),
      slope('v', 'y'),
      -slope('u', 'x'),
      -slope('v', 'x'),
    ]
    const texels = Math.max(Math.hypot(uPerX, vPerX), Math.hypot(uPerY, vPerY))
    if (!(texels < Infinity)) continue
    const side = texels > 1.43 ? clamp(Math.ceil(texels / 2 - 0.1), 2, 4) : 1
    const bottom = Math.min(Math.ceil(c.y - 0.5), layer.y + layer.height)
    for (let row = Math.max(Math.ceil(a.y - 0.5), layer.y); row < bottom; row++) {
      const y = row + 0.5
      // Two triangles that share an edge get the very same answer.
      const crossing = (from: typeof a, to: typeof a) =>
        from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y)
      const [long, short] = [crossing(a, c), y < b.y ? crossing(a, b) : crossing(b, c)]
      const right = Math.min(Math.ceil(Math.max(long, short) - 0.5), layer.x + layer.width)
      for (let column = Math.max(Math.ceil(Math.min(long, short) - 0.5), layer.x); column < right; column++) {
        sum[0] = sum[1] = sum[2] = sum[3] = 0
        for (let tap = 0; tap < side * side; tap++) {
          const across = column + ((tap % side) + 0.5) / side - a.x
          const down = row + (Math.floor(tap / side) + 0.5) / side - a.y
          sample(page, texture, a.u + uPerX * across + uPerY * down, a.v + vPerX * across + vPerY * down)
        }
        if (!sum[3]) continue
        const at = ((row - layer.y) * layer.width + column - layer.x) * 4
        const share = 1 / (side * side * 255)
        const kept = 1 - sum[3] * (light >>> 24) * share
        for (let channel = 0; channel < 4; channel++) {
          const lit = sum[channel] * ((light >>> (channel * 8)) & 255)
          const shaded = (sum[3] - sum[channel]) * ((dark >>> (channel * 8)) & 255)
          pixels[at + channel] = (lit + shaded) * share + pixels[at + channel] * kept
        }
      }
    }
  }
}

export class SoftwareSkeletons {
  readonly #painter: CanvasPainter
  readonly #pages = new WeakMap<object, Uint8ClampedArray>()
  /** The canvas that pixels pass through on their way to the target. It only grows. */
  readonly #transfer: CanvasRenderingContext2D

  constructor(painter: CanvasPainter) {
    this.#painter = painter
    this.#transfer = painter.createContext(1, 1)
  }

  draw({ pieces, points }: Figure, { a, b, c, d, x, y }: Matrix, shot: Shot): void {
    const placed = points.map((value, at) =>
      at & 1 ? b * points[at - 1] + d * value + y : a * value + c * points[at + 1] + x,
    )
    const clip = { x: shot.left, y: shot.top, width: shot.width, height: shot.height }
    for (let from = 0, to = 1; from < pieces.length; from = to++) {
      const { blend, start } = pieces[from]
      // Multiplying and screening need the target beneath each piece.
      while (blend <= spine.BlendMode.Additive && pieces[to]?.blend === blend) to++
      const extent = new Extent()
      for (let at = start; at < (pieces[to]?.start ?? placed.length); at += 2)
        extent.include(placed[at], placed[at + 1], placed[at], placed[at + 1])
      const area = sharedArea(extent.pixels, clip)
      if (!area.width) continue
      const layer = { ...area, pixels: new Float32Array(area.width * area.height * 4) }
      for (const piece of pieces.slice(from, to)) {
        const page = this.#pageOf(piece.texture!)
        if (page) fill(layer, piece, placed, page)
      }
      this.#show(layer, blend)
    }
  }

  /** Nothing, if its image is on its way. */
  #pageOf(texture: Texture): Uint8ClampedArray | undefined {
    const { width, height } = texture
    const image = this.#painter.imageOf(texture)
    if (image && !this.#pages.has(image)) {
      const cutout = this.#painter.cutouts.of(texture, 0, width | (height << 16), 0xffffff)!
      this.#pages.set(image, cutout.getContext('2d')!.getImageData(0, 0, width, height).data)
    }
    return image && this.#pages.get(image)
  }

  #show({ x, y, width, height, pixels }: Layer, blend: spine.BlendMode): void {
    const transfer = this.#transfer
    const { canvas } = transfer
    if (canvas.width < width) canvas.width = width
    if (canvas.height < height) canvas.height = height
    const image = transfer.createImageData(width, height)
    const { data } = image
    const adds = blend === spine.BlendMode.Additive
    for (let at = 0; at < data.length; at += 4) {
      const alpha = adds ? Math.min(Math.max(pixels[at], pixels[at + 1], pixels[at + 2]), 1) : pixels[at + 3]
      if (!(alpha > 0)) continue
      for (let channel = 0; channel < 3; channel++) data[at + channel] = (pixels[at + channel] / alpha) * 255
      data[at + 3] = alpha * 255
    }
    transfer.putImageData(image, 0, 0)
    const { context } = this.#painter
    context.save()
    context.globalCompositeOperation = OPERATIONS[blend]
    context.drawImage(canvas, 0, 0, width, height, x, y, width, height)
    context.restore()
  }
}
