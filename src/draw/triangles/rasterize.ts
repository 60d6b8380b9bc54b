// Triangles in software. Canvas2D can neither blend colours between corners nor join textured triangles without a seam.
import { apply, boundsOf, clamp, lerp, type Matrix, type Point, type Rect } from '../../maths/geometry.js'
import type { CanvasPainter } from '../draw-list.js'
import { Extent, sharedArea } from '../lab/areas.js'
import { padded } from '../sight.js'
import type { Shot } from '../shot.js'
import { FrameSamplers, type FrameSampler } from './frame-sampler.js'
import { doubleArea } from './half-edges.js'
import { followTrack, type Track } from './track.js'
import type { Triangles } from './types.js'
import { RIBBON, TILED, TriangleWriter, VERTEX_WORDS } from './writer.js'

/** A vertex in the target's pixels. */
interface Corner extends Point {
  /** Red, green, blue, alpha, u and v. */
  readonly values: readonly number[]
  readonly flags: number
  readonly skin: number
}

/** What the vertex shader does. */
function cornerOf({ floats, words }: TriangleWriter, at: number, matrix: Matrix, blend: number): Corner {
  const { a, b, c, d } = matrix
  const [arriving, leaving] = [24, 8].map((shift) => {
    const [x, y] = [shift, shift - 8].map((bits) => (words[at + 6] << bits) >> 24)
    const length = Math.hypot(a * x + c * y, b * x + d * y) || 1
    return { x: (a * x + c * y) / length, y: (b * x + d * y) / length }
  })
  const reach =
    Math.sign(a * d - b * c) / 2 / Math.max(1 + arriving.x * leaving.x + arriving.y * leaving.y, 0.25)
  const { x, y } = apply(matrix, {
    x: lerp(floats[at + 2], floats[at], blend),
    y: lerp(floats[at + 3], floats[at + 1], blend),
  })
  return {
    x: x - (arriving.y + leaving.y) * reach,
    y: y + (arriving.x + leaving.x) * reach,
    values: [
      ...[0, 8, 16, 24].map((bits) => ((words[at + 7] >> bits) & 255) / 255),
      floats[at + 4],
      floats[at + 5],
    ],
    flags: words[at + 8],
    skin: words[at + 9],
  }
}

/** Where an edge that goes downward is at a height. Two triangles that share it get the very same answer. */
const crossing = (from: Point, to: Point, y: number) =>
  from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y)

/** Blends a triangle into an area's premultiplied pixels, as the fragment shader does. */
function fill(pixels: Float32Array, area: Rect, corners: Corner[], sample?: FrameSampler): void {
  const [a, b, c] = corners.toSorted((one, other) => one.y - other.y)
  const size = doubleArea(a, b, c)
  if (!size) return
  const slopes = (toB: number, toC: number) =>
    a.values.map((value, i) => ((b.values[i] - value) * toC - (c.values[i] - value) * toB) / size)
  const [perX, perY] = [slopes(b.y - a.y, c.y - a.y), slopes(a.x - b.x, a.x - c.x)]
  const across = 1 / Math.max(Math.hypot(perX[5], perY[5]), 1e-6)
  const values = new Float64Array(6)
  const bottom = Math.min(Math.ceil(c.y - 0.5), area.y + area.height)
  for (let row = Math.max(Math.ceil(a.y - 0.5), area.y); row < bottom; row++) {
    const y = row + 0.5
    const ends = [crossing(a, c, y), y < b.y ? crossing(a, b, y) : crossing(b, c, y)]
    const right = Math.min(Math.ceil(Math.max(...ends) - 0.5), area.x + area.width)
    for (let column = Math.max(Math.ceil(Math.min(...ends) - 0.5), area.x); column < right; column++) {
      for (let i = 0; i < 6; i++)
        values[i] = a.values[i] + perX[i] * (column + 0.5 - a.x) + perY[i] * (y - a.y)
      let v = values[5]
      let cover = 1
      if (a.flags & RIBBON) {
        cover = clamp(Math.min(Math.min(v, 1 - v) * across, across - 1), 0, 1)
        v = (v * across - 0.5) / Math.max(across - 1, 1e-6)
      }
      sample?.(a.flags & TILED ? values[4] - Math.floor(values[4]) : values[4], v, values)
      const at = ((row - area.y) * area.width + column - area.x) * 4
      for (let i = 0; i < 4; i++)
        pixels[at + i] = values[i] * cover + pixels[at + i] * (1 - values[3] * cover)
    }
  }
}

/** The canvas that pixels pass through on their way to the target. It only grows. */
class Transfer {
  readonly #context: CanvasRenderingContext2D

  constructor({ createContext }: CanvasPainter) {
    this.#context = createContext(1, 1)
  }

  draw(
    target: CanvasRenderingContext2D,
    pixels: Float32Array,
    { x, y, width, height }: Rect,
    adds: boolean,
  ): void {
    const context = this.#context
    const { canvas } = context
    if (canvas.width < width) canvas.width = width
    if (canvas.height < height) canvas.height = height
    const image = context.createImageData(width, height)
    const { data } = image
    for (let at = 0; at < data.length; at += 4) {
      const alpha = adds ? Math.min(Math.max(pixels[at], pixels[at + 1], pixels[at + 2]), 1) : pixels[at + 3]
      if (!(alpha > 0)) continue
      for (let i = 0; i < 3; i++) data[at + i] = (pixels[at + i] / alpha) * 255
      data[at + 3] = alpha * 255
    }
    context.putImageData(image, 0, 0)
    if (adds) target.globalCompositeOperation = 'lighter'
    target.drawImage(canvas, 0, 0, width, height, x, y, width, height)
  }
}

/** Draws triangles in Canvas2D as WebGL2 does, but for gradients. Set `adds` if their colours add their light. */
export function rasterize<T extends Triangles>(
  painter: CanvasPainter,
  matrix: Matrix,
  shot: Shot,
  [before, geometry, track]: readonly [before: T, now: T, track?: Track],
  adds = false,
): void {
  const samplers: (FrameSampler | undefined)[] = []
  const writer = new TriangleWriter((skin) =>
    samplers.push('stops' in skin ? () => {} : painter.kept(FrameSamplers).of(skin)),
  )
  const indices = geometry.write(writer.start(geometry.row), before, Math.hypot(matrix.a, matrix.b))
  if (!indices.length || samplers.includes(undefined)) return
  if (track) followTrack(writer, track, geometry.trackSize!)
  const corners = Array.from({ length: writer.count }, (_, i) =>
    cornerOf(writer, i * VERTEX_WORDS, matrix, shot.blend),
  )
  const extent = new Extent()
  extent.add(padded(boundsOf(corners), 0.5, 0.5))
  const area = sharedArea(extent.pixels, {
    x: shot.left,
    y: shot.top,
    width: shot.width,
    height: shot.height,
  })
  if (!area.width) return
  const pixels = new Float32Array(area.width * area.height * 4)
  for (let at = 0; at < indices.length; at += 3) {
    const triangle = indices.slice(at, at + 3).map((index) => corners[index])
    fill(pixels, area, triangle, samplers[triangle[0].skin - 1])
  }
  painter.kept(Transfer).draw(painter.context, pixels, area, adds)
}
