import type { Texture } from '../../assets/asset.js'
import { shortUrl } from '../../assets/load-error.js'
import { developed } from '../../draw/develop.js'
import type { GlPainter, Uploaded } from '../../draw/draw-list.js'
import { uploadImage, uploadTexture } from '../../draw/gl/textures.js'
import { rasteriseLabel } from '../../draw/label.js'
import type { Label } from '../../draw/quads.js'
import { fail } from '../../errors.js'
import type { Rect } from '../../maths/geometry.js'

/** A long label is rasterised this many pixels beyond what shows, so that it can scroll that far. */
const SPARE = 384

interface Raster extends Uploaded {
  /** The part of a long label that it is good for. */
  readonly part?: Rect
  readonly scale: number
  used: boolean
}

/** Keeps images and labels on the GPU. A label stays for as long as each new draw list has it. */
export class Pictures {
  readonly #gl: WebGL2RenderingContext
  readonly #imageOf: GlPainter['imageOf']
  readonly #maxSize: number
  readonly #images = new Map<Texture, Uploaded>()
  /** By everything in the label. The same words may be on screen at several scales. */
  readonly #labels = new Map<string, Raster[]>()
  readonly #context: CanvasRenderingContext2D

  constructor({ gl, imageOf, scratch }: GlPainter) {
    this.#gl = gl
    this.#imageOf = imageOf
    this.#context = scratch
    this.#maxSize = gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? Infinity
  }

  image(image: Texture): Uploaded | undefined {
    let uploaded = this.#images.get(image)
    const pixels =
      !uploaded && (image.blank ? new ImageData(image.width, image.height) : this.#imageOf(image))
    if (pixels) {
      const { url, width, height, premultiplied } = image
      if (Math.max(width, height) > this.#maxSize) {
        fail(
          `'${shortUrl(url)}' is ${width}×${height}, and this GPU's limit is ${this.#maxSize} a side. Split it.`,
        )
      }
      // Given an SVG itself, Firefox multiplies its colours by their alpha twice.
      const source =
        (image.develop && !premultiplied) || 'vector' in pixels
          ? developed(this.#context, image, pixels as CanvasImageSource)
          : pixels
      this.#images.set(image, (uploaded = uploadTexture(this.#gl, image, source as TexImageSource)))
    }
    return uploaded
  }

  /** While a label is growing or shrinking, a raster of about the right scale will do. `seen` is in its own space. */
  label(label: Label, scale: number, steady: boolean, seen: Rect): Raster {
    // An icon may be on its way back.
    const key = JSON.stringify([label, label.icons?.map((icon) => !this.#imageOf(icon))])
    const rasters = this.#labels.get(key) ?? []
    const slack = steady ? 1.001 : 1.4
    let raster = rasters.find(
      (other) => other.scale < scale * slack && other.scale * slack > scale && holds(other.part, seen),
    )
    if (!raster) this.#labels.set(key, [...rasters, (raster = this.#rasterize(label, scale, seen))])
    raster.used = true
    return raster
  }

  /** Each asset has a copy of its own, so a released one's must go even while another asset keeps the file. */
  release(urls?: readonly string[]): void {
    for (const [image, { texture }] of this.#images) {
      if (urls?.includes(image.url) && this.#images.delete(image)) this.#gl.deleteTexture(texture)
    }
    // A label may hold a font or an icon that has been replaced. The first sweep leaves them all unused.
    this.sweep()
    this.sweep()
  }

  /** Frees the labels that have not been asked for since the last sweep. */
  sweep(): void {
    for (const [key, rasters] of this.#labels) {
      const kept = rasters.filter((raster) => raster.used || this.#gl.deleteTexture(raster.texture))
      for (const raster of kept) raster.used = false
      if (kept.length) this.#labels.set(key, kept)
      else this.#labels.delete(key)
    }
  }

  #rasterize(label: Label, wanted: number, { x, y, width, height }: Rect): Raster {
    const { canvas } = this.#context
    const spare = SPARE / wanted
    const part = { x: x - spare, y: y - spare, width: width + 2 * spare, height: height + 2 * spare }
    const { rect, cropped } = rasteriseLabel(
      { scratch: this.#context, imageOf: this.#imageOf },
      label,
      wanted,
      part,
      this.#maxSize,
    )
    return {
      texture: uploadImage(this.#gl, canvas, true),
      size: [canvas.width, canvas.height, 0, 0],
      rect,
      part: cropped ? part : undefined,
      scale: wanted,
      used: true,
    }
  }
}

function holds(part: Rect | undefined, { x, y, width, height }: Rect): boolean {
  return (
    !part ||
    (x >= part.x && y >= part.y && x + width <= part.x + part.width && y + height <= part.y + part.height)
  )
}
