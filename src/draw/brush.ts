import type { Texture } from '../assets/asset.js'
import type { Frame } from '../assets/frames.js'
import { grown, roomFor } from '../ecs/arrays.js'
import { clamp, type Rect } from '../maths/geometry.js'
import type { Geometry } from './draw-list.js'
import { BOX, FILLED, LABEL, LINE, ROTATED, SLOT_SHIFT, SLOTS, type Label, type Quads } from './quads.js'

/** The last two words of an image's look. */
export function packSource(words: Int32Array | Uint32Array, at: number, { x, y, width, height }: Rect): void {
  words[at] = x | (y << 16)
  words[at + 1] = (x + width) | ((y + height) << 16)
}

/** Paints in an entity's own space. Call `color`, and then a shape. */
export class Brush {
  /** The next quad to write. */
  at = 0
  /** The row whose pose the quads take. */
  row = 0
  /** The entity's own opacity, which multiplies every colour. */
  alpha = 1
  /** What `color` last made. */
  argb = 0
  /** What has been painted that is no quad, each with the quad that it comes before. @internal */
  readonly geometries: { at: number; geometry: Geometry }[] = []
  readonly #quads: Quads
  /** For each blend that goes with a picture. */
  readonly #indices = [0, 1, 2].map(() => new Map<Texture, number>())
  #lastTexture: Texture | undefined
  #lastBlend = 0
  #lastIndex = 0
  /** Whether quads are being written over those of the last render, whose pictures are still listed. */
  #patching = false

  constructor(quads: Quads) {
    this.#quads = quads
  }

  /** Starts again from an empty list. With `keepsPictures`, the pictures keep their places in theirs. */
  start(keepsPictures = false): void {
    this.at = this.geometries.length = 0
    this.#patching = false
    if (keepsPictures) return
    this.#quads.pictures = []
    Object.assign(this.#quads, { blendOf: [], labelQuads: [], filled: false, density: 0 })
    for (const indices of this.#indices) indices.clear()
    this.#lastTexture = undefined
  }

  finish(): void {
    this.#quads.count = this.at
    this.#patching = true
  }

  color(rgb: number, alpha = 1): void {
    this.argb = (rgb & 0xffffff) | ((clamp(alpha * this.alpha, 0, 1) * 255 + 0.5) << 24)
  }

  /** Draws a frame with its top left corner at (x, y). Negative scales flip it about that corner. */
  image(frame: Frame, x: number, y: number, scaleX = 1, scaleY = 1, flags = 0): void {
    const { texture, source, rotated, inner } = frame
    const quads = this.#quads
    const across = (rotated ? source.height : source.width) / Math.abs(inner.width * scaleX)
    const down = (rotated ? source.width : source.height) / Math.abs(inner.height * scaleY)
    if (across > quads.density || down > quads.density) quads.density = Math.max(across, down) || 0
    const left = x + inner.x * scaleX
    const top = y + inner.y * scaleY
    this.#quad(
      (rotated ? flags | ROTATED : flags) & ~3,
      this.indexOf(texture, flags & 3),
      left,
      top,
      left + inner.width * scaleX,
      top + inner.height * scaleY,
    )
    packSource(quads.looks.data, this.at * 4 - 2, source)
  }

  /** Mixes the image that was just drawn with a colour, by an amount from 0 to 1. */
  fill(rgb: number, amount: number): void {
    const { fills, looks } = this.#quads
    const quad = this.at - 1
    if (quad >= fills.data.length) fills.resize(roomFor(quad >> 2) + 1)
    fills.data[quad] = rgb | ((clamp(amount, 0, 1) * 255 + 0.5) << 24)
    fills.touch(quad >> 2, (quad >> 2) + 1)
    looks.data[quad * 4] |= FILLED
    this.#quads.filled = true
  }

  /** With an outline width, draws only a band of that width inside the edge. */
  box({ x, y, width, height }: Rect, radius = 0, outline = 0): void {
    const at = this.#quad(BOX, -1, x, y, x + Math.max(width, 0), y + Math.max(height, 0))
    this.#quads.lookFloats[at + 2] = Math.max(Math.min(radius, width / 2, height / 2), 0)
    this.#quads.lookFloats[at + 3] = outline
  }

  line(x0: number, y0: number, x1: number, y1: number, thickness: number): void {
    const at = this.#quad(LINE, -1, x0, y0, x1, y1)
    this.#quads.lookFloats[at + 2] = thickness / 2
    this.#quads.lookFloats[at + 3] = 0
  }

  /** Paints something that is no quad, such as `fillPolygon` makes. */
  geometry(geometry: Geometry): void {
    this.geometries.push({ at: this.at, geometry })
  }

  label(label: Label, x: number, y: number): void {
    const { pictures, pictureOf, labelQuads } = this.#quads
    // A label that changes takes over its old place in the list, so the list does not grow.
    const old = this.#patching ? pictureOf[this.at] : -1
    const index = pictures[old] && 'text' in pictures[old] ? old : pictures.length
    pictures[index] = label
    labelQuads[index] = this.at
    this.#quad(LABEL, index, x, y, x, y)
  }

  /** A texture's place in the list of pictures. */
  indexOf(texture: Texture, blend = 0): number {
    if (texture !== this.#lastTexture || blend !== this.#lastBlend) this.#choose(texture, blend)
    return this.#lastIndex
  }

  /** Makes room for `count` more quads. */
  reserve(count: number): Quads {
    if (this.at + count > this.#quads.pictureOf.length) this.#grow(this.at + count)
    return this.#quads
  }

  #choose(texture: Texture, blend: number): void {
    const indices = this.#indices[blend]
    if (!indices.has(texture)) indices.set(texture, this.#quads.pictures.push(texture) - 1)
    this.#lastTexture = texture
    this.#lastBlend = blend
    this.#lastIndex = indices.get(texture)!
    if (blend) this.#quads.blendOf[this.#lastIndex] = blend
  }

  #quad(flags: number, picture: number, left: number, top: number, right: number, bottom: number): number {
    const quads = this.reserve(1)
    const index = this.at++
    quads.pictureOf[index] = picture
    const at = index * 4
    const rects = quads.rects.data
    const looks = quads.looks.data
    rects[at] = left
    rects[at + 1] = top
    rects[at + 2] = right
    rects[at + 3] = bottom
    looks[at] = this.row | flags | ((picture & (SLOTS - 1)) << SLOT_SHIFT)
    looks[at + 1] = this.argb
    return at
  }

  #grow(size: number): void {
    const quads = this.#quads
    quads.pictureOf = grown(quads.pictureOf, size)
    quads.rects.resize(quads.pictureOf.length)
    quads.looks.resize(quads.pictureOf.length)
    quads.lookFloats = new Float32Array(quads.looks.data.buffer)
  }
}
