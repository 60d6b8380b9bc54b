// What the triangles' shaders do, for Canvas2D.
import type { Frame } from '../../assets/frames.js'
import { apply, boundsOf, clamp, lerp, type Matrix } from '../../maths/geometry.js'
import type { CanvasPainter } from '../draw-list.js'
import { Extent } from '../lab/areas.js'
import { padded } from '../sight.js'
import type { Shot } from '../shot.js'
import { FrameSamplers, type FrameSampler } from './frame-sampler.js'
import { SoftLayer, type SoftCorner, type SoftShader } from './soft-layer.js'
import { followTrack, type Track } from './track.js'
import type { Triangles } from './types.js'
import { RIBBON, TILED, TriangleWriter, VERTEX_WORDS, type Skin } from './writer.js'

/** Its values are red, green, blue, alpha, u and v. */
interface Corner extends SoftCorner {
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

function gradientOf({ type, stops }: Exclude<Skin, Frame>): FrameSampler {
  const colors = stops.map(({ color, alpha }) => [
    ...[16, 8, 0].map((bits) => ((color >> bits) & 255) / 255),
    alpha,
  ])
  return (u, v, color) => {
    const share = type === 'linear' ? u : Math.hypot(u, v)
    const mixed = colors.reduce((before, next, i) => {
      const from = stops[i - 1].at
      const past = clamp((share - from) / Math.max(stops[i].at - from, 1e-6), 0, 1)
      return before.map((value, channel) => lerp(value, next[channel], past))
    })
    for (let i = 0; i < 4; i++) color[i] *= i < 3 ? mixed[i] * mixed[3] : mixed[3]
  }
}

/** What the fragment shader does. */
const shaderOf =
  (flags: number, sample?: FrameSampler): SoftShader =>
  (perX, perY) => {
    const across = 1 / Math.max(Math.hypot(perX[5], perY[5]), 1e-6)
    return (values) => {
      let v = values[5]
      if (flags & RIBBON) {
        const cover = clamp(Math.min(Math.min(v, 1 - v) * across, across - 1), 0, 1)
        for (let i = 0; i < 4; i++) values[i] *= cover
        v = (v * across - 0.5) / Math.max(across - 1, 1e-6)
      }
      sample?.(flags & TILED ? values[4] - Math.floor(values[4]) : values[4], v, values)
    }
  }

/** Draws triangles in Canvas2D as WebGL2 does. */
export function rasterize<T extends Triangles>(
  painter: CanvasPainter,
  matrix: Matrix,
  shot: Shot,
  [before, geometry, track]: readonly [before: T, now: T, track?: Track],
): void {
  const samplers: (FrameSampler | undefined)[] = []
  const writer = new TriangleWriter((skin) =>
    samplers.push('stops' in skin ? gradientOf(skin) : painter.kept(FrameSamplers).of(skin)),
  )
  const indices = geometry.write(writer.start(geometry.row), before, Math.hypot(matrix.a, matrix.b))
  if (!indices.length || samplers.includes(undefined)) return
  if (track) followTrack(writer, track, geometry.trackSize!)
  const corners = Array.from({ length: writer.count }, (_, i) =>
    cornerOf(writer, i * VERTEX_WORDS, matrix, shot.blend),
  )
  const extent = new Extent()
  extent.add(padded(boundsOf(corners), 0.5, 0.5))
  const layer = new SoftLayer(extent.pixels, shot, geometry.blend ?? 'normal')
  if (layer.isEmpty) return
  for (let at = 0; at < indices.length; at += 3) {
    const triangle = indices.slice(at, at + 3).map((index) => corners[index])
    layer.fill(triangle, shaderOf(triangle[0].flags, samplers[triangle[0].skin - 1]))
  }
  layer.show(painter)
}
