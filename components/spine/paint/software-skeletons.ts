// Skeletons for Canvas2D, which has no two-colour tint and cannot join textured triangles without a seam.
import { clamp } from '../../../core.js'
import {
  addTexelColor,
  Extent,
  SoftLayer,
  type CanvasPainter,
  type Matrix,
  type Shot,
  type SoftShader,
  type Texels,
  type Texture,
} from '../../../src/extend/index.js'
import { BLENDS, type Figure, type SlotMesh } from './figure.js'

const sum = new Float64Array(4)

/** What the fragment shader does. A corner's values are its place in the page, in texels. */
const shaderOf =
  ({ texture, light, dark }: SlotMesh, page: Texels): SoftShader =>
  ([uPerX, vPerX], [uPerY, vPerY]) => {
    const { smooth } = texture!
    const texels = Math.max(Math.hypot(uPerX, vPerX), Math.hypot(uPerY, vPerY))
    const side = texels > 1.43 ? clamp(Math.ceil(texels / 2 - 0.1), 2, 4) : 1
    const taps = texels < Infinity ? side * side : 0
    return (values) => {
      sum[0] = sum[1] = sum[2] = sum[3] = 0
      for (let tap = 0; tap < taps; tap++) {
        const x = ((tap % side) + 0.5) / side - 0.5
        const y = (Math.floor(tap / side) + 0.5) / side - 0.5
        addTexelColor(sum, page, smooth, values[0] + uPerX * x + uPerY * y, values[1] + vPerX * x + vPerY * y)
      }
      for (let channel = 0; channel < 4; channel++) {
        const lit = sum[channel] * ((light >>> (channel * 8)) & 255)
        const shaded = (sum[3] - sum[channel]) * ((dark >>> (channel * 8)) & 255)
        values[channel] = (lit + shaded) / (side * side * 255)
      }
    }
  }

export class SoftwareSkeletons {
  readonly #painter: CanvasPainter
  readonly #pages = new WeakMap<object, Texels>()

  constructor(painter: CanvasPainter) {
    this.#painter = painter
  }

  draw({ meshes, points }: Figure, { a, b, c, d, x, y }: Matrix, shot: Shot): void {
    const placed = points.map((value, at) =>
      at & 1 ? b * points[at - 1] + d * value + y : a * value + c * points[at + 1] + x,
    )
    for (let from = 0, to = 1; from < meshes.length; from = to++) {
      const { blend, start } = meshes[from]
      while (meshes[to]?.blend === blend) to++
      const extent = new Extent()
      for (let at = start; at < (meshes[to]?.start ?? placed.length); at += 2)
        extent.include(placed[at], placed[at + 1], placed[at], placed[at + 1])
      const layer = new SoftLayer(extent.pixels, shot, BLENDS[blend])
      if (layer.isEmpty) continue
      for (const mesh of meshes.slice(from, to)) this.#fill(layer, mesh, placed)
      layer.show(this.#painter)
    }
  }

  /** `points` are in the target's pixels. */
  #fill(layer: SoftLayer, mesh: SlotMesh, points: Float32Array): void {
    const { start, uvs, triangles } = mesh
    const page = this.#pageOf(mesh.texture!)
    if (!page) return
    const shader = shaderOf(mesh, page)
    const cornerOf = (index: number) => ({
      x: points[start + index * 2],
      y: points[start + index * 2 + 1],
      values: [uvs[index * 2] * page.width, uvs[index * 2 + 1] * page.height],
    })
    for (let at = 0; at < triangles.length; at += 3)
      layer.fill(triangles.slice(at, at + 3).map(cornerOf), shader)
  }

  /** Nothing, if its image is on its way. */
  #pageOf(texture: Texture): Texels | undefined {
    const { width, height } = texture
    const image = this.#painter.imageOf(texture)
    if (image && !this.#pages.has(image)) {
      const cutout = this.#painter.cutouts.of(texture, 0, width | (height << 16), 0xffffff)!
      const { data } = cutout.getContext('2d')!.getImageData(0, 0, width, height)
      this.#pages.set(image, { data, width, height })
    }
    return image && this.#pages.get(image)
  }
}
