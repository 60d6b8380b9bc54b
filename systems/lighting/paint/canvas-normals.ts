import { hasNormalMap, type MappedTexture } from '../../../components/lighting/normal-map.js'
import { clamp, type Rect } from '../../../core.js'
import {
  areaOf,
  blendOfQuad,
  CanvasLab,
  clipOf,
  Extent,
  imageQuadOf,
  samplerOf,
  sharedArea,
  Shot,
  type CanvasPainter,
  type ImageQuad,
  type Kept,
  type Pass,
  type Rgba,
  type Sampler,
  type Viewport,
} from '../../../src/extend/index.js'
import { Bakery } from './baked-normals.js'

const UNIT_SQUARE: Rect = { x: 0, y: 0, width: 1, height: 1 }

/** The x and y of the normal at each pixel of an area. */
interface NormalBuffer extends Rect {
  readonly normals: Float32Array
}

/** Draws normal buffers for Canvas2D. A canvas cannot turn a normal, so quads that have maps are drawn by hand. */
export class CanvasNormals implements Kept {
  readonly #painter: CanvasPainter
  readonly #bakery: Bakery<Sampler>

  constructor(painter: CanvasPainter) {
    this.#painter = painter
    this.#bakery = new Bakery(painter, ({ width, height, data }) => {
      for (let at = 0; at < data.length; at += 4)
        for (let i = at; i < at + 3; i++) data[i] *= data[at + 3] / 255
      return samplerOf({ width, height, data })
    })
  }

  sweep(): void {
    this.#bakery.sweep()
  }

  draw(passes: readonly Pass[], area: Rect, viewport: Viewport): Float32Array {
    const buffer = { ...area, normals: new Float32Array(area.width * area.height * 2) }
    let flat: Pass[] = []
    const flatten = () => {
      if (flat.length) this.#flatten(buffer, flat, viewport)
      flat = []
    }
    for (const pass of passes) {
      const { quads, drawer } = pass
      if (drawer) {
        flat.push(pass)
        continue
      }
      const shot = new Shot().of(pass, this.#painter.moment, viewport)
      const clip = sharedArea(clipOf(pass, this.#painter, viewport), area)
      for (let quad = pass.from, flatEnd = -1; quad < pass.to; quad++) {
        const picture = quads.pictures[quads.pictureOf[quad]]
        if (blendOfQuad(quads, quad) !== 'normal') continue
        if (hasNormalMap(picture)) {
          flatten()
          this.#drawQuad(buffer, clip, imageQuadOf(quads, quad, shot), picture)
        } else {
          const from = flatEnd === quad ? flat.pop()!.from : quad
          flat.push({ ...pass, from, to: (flatEnd = quad + 1) })
        }
      }
    }
    flatten()
    return buffer.normals
  }

  #flatten(buffer: NormalBuffer, passes: readonly Pass[], viewport: Viewport): void {
    const lab = this.#painter.kept(CanvasLab)
    const part = sharedArea(areaOf(passes, this.#painter, viewport), buffer)
    if (!part.width) return
    lab.session(() => {
      const { data } = lab.layer(passes, part, viewport).getImageData(0, 0, part.width, part.height)
      for (let y = 0, alpha = 3; y < part.height; y++) {
        let at = ((y + part.y - buffer.y) * buffer.width + part.x - buffer.x) * 2
        for (let x = 0; x < part.width; x++, alpha += 4) {
          buffer.normals[at++] *= 1 - data[alpha] / 255
          buffer.normals[at++] *= 1 - data[alpha] / 255
        }
      }
    })
  }

  #drawQuad(
    buffer: NormalBuffer,
    clip: Rect,
    { matrix, source, rotated, alpha }: ImageQuad,
    texture: MappedTexture,
  ): void {
    const { a, b, c, d, x, y } = matrix
    const area = a * d - b * c
    const sample = this.#bakery.of(texture)
    if (!sample || !area) return
    const extent = new Extent()
    extent.add(UNIT_SQUARE, matrix)
    const part = sharedArea(extent.pixels, clip)
    const { x: left, y: top, width, height } = source
    const [across, down] = rotated ? [height, width] : [width, height]
    const texelAt = (place: number, size: number) =>
      clamp(texture.smooth ? place * size : Math.floor(place * size) + 0.5, 0.5, size - 0.5)
    const { normals } = buffer
    const texel: Rgba = [0.5, 0.5, 0.5, 0.5]
    for (let row = part.y; row < part.y + part.height; row++) {
      for (let column = part.x; column < part.x + part.width; column++) {
        const u = (d * (column + 0.5 - x) - c * (row + 0.5 - y)) / area
        const v = (a * (row + 0.5 - y) - b * (column + 0.5 - x)) / area
        if (u < 0 || u >= 1 || v < 0 || v >= 1) continue
        sample(left + texelAt(rotated ? 1 - v : u, width), top + texelAt(rotated ? u : v, height), texel)
        const ownX = (texel[0] * 255 - texel[2] * 128) / 127
        const ownY = (texel[1] * 255 - texel[2] * 128) / 127
        // A normal is a slope, so it goes to the screen by the inverse's transpose.
        const turnedX = (d * across * ownX - b * down * ownY) / area
        const turnedY = (a * down * ownY - c * across * ownX) / area
        const scale =
          Math.sqrt((ownX * ownX + ownY * ownY) / (turnedX * turnedX + turnedY * turnedY || 1)) * alpha
        const at = ((row - buffer.y) * buffer.width + column - buffer.x) * 2
        normals[at] = normals[at] * (1 - texel[3] * alpha) + turnedX * scale
        normals[at + 1] = normals[at + 1] * (1 - texel[3] * alpha) + turnedY * scale
      }
    }
  }
}
