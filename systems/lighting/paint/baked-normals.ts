// A normal buffer holds a normal's x and y on the screen in red and green, and in blue how much of the pixel has one.
// All three are premultiplied, so black is flat, and what has no map hides the normals under it by erasing them.
import { hasNormalMap, type MappedTexture } from '../../../components/lighting/normal-map.js'
import type { Painter, Pass } from '../../../src/extend/index.js'

/** Whether any of a pass's quads may have a normal map. */
export function isMapped({ drawer, quads }: Pass): boolean {
  return !drawer && quads.pictures.some(hasNormalMap)
}

/** A texture's normals with y down, and with its colours' alpha. Nothing, if either image is not there. */
function bakedNormals(painter: Painter, colors: MappedTexture): ImageData | undefined {
  const { width, height, normalMap } = colors
  const { scratch } = painter
  const [shape, normals] = [colors, normalMap.texture].map((texture) => {
    const image = painter.imageOf(texture)
    if (!image) return undefined
    Object.assign(scratch.canvas, { width, height })
    scratch.drawImage(image, 0, 0)
    return scratch.getImageData(0, 0, width, height)
  })
  if (!shape || !normals) return undefined
  colors.develop?.(shape.data)
  const { data } = normals
  for (let at = 0; at < data.length; at += 4) {
    if (!data[at + 3]) data[at] = data[at + 1] = 128
    if (!normalMap.flipY) data[at + 1] = 256 - data[at + 1]
    data[at + 2] = 255
    data[at + 3] = shape.data[at + 3]
  }
  turnBack(data, colors)
  return normals
}

/** A quad that is drawn backward turns its normals with it, so those of such a frame are turned beforehand. */
function turnBack(data: Uint8ClampedArray, { width, halfTurned }: MappedTexture): void {
  if (!halfTurned?.length) return
  // Frames can share pixels.
  const before = data.slice()
  for (const part of halfTurned) {
    for (let y = part.y; y < part.y + part.height; y++) {
      for (let at = (y * width + part.x) * 4, left = part.width; left--; at += 4) {
        data[at] = 256 - before[at]
        data[at + 1] = 256 - before[at + 1]
      }
    }
  }
}

/** Something for each texture that is made from its baked normals, and kept until its images are released or replaced. */
export class Bakery<T> {
  readonly #painter: Painter
  readonly #make: (normals: ImageData, texture: MappedTexture) => T
  readonly #free: ((made: T) => void) | undefined
  readonly #made = new Map<MappedTexture, { made: T; colors: unknown; normals: unknown }>()

  constructor(
    painter: Painter,
    make: (normals: ImageData, texture: MappedTexture) => T,
    free?: (made: T) => void,
  ) {
    this.#painter = painter
    this.#make = make
    this.#free = free
  }

  of(texture: MappedTexture): T | undefined {
    const normals = !this.#made.has(texture) && bakedNormals(this.#painter, texture)
    if (normals) this.#made.set(texture, { made: this.#make(normals, texture), ...this.#imagesOf(texture) })
    return this.#made.get(texture)?.made
  }

  #imagesOf(texture: MappedTexture) {
    return {
      colors: this.#painter.imageOf(texture),
      normals: this.#painter.imageOf(texture.normalMap.texture),
    }
  }

  sweep(): void {
    for (const [texture, { made, colors, normals }] of this.#made) {
      const now = this.#imagesOf(texture)
      if ((now.colors !== colors || now.normals !== normals) && this.#made.delete(texture)) this.#free?.(made)
    }
  }
}
