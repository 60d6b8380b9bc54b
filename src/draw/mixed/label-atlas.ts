// A label in a system font is a texture of its own, and a call takes only 16. Those of mixed batches share one.
import type { Point } from '../../maths/geometry.js'
import type { GlPainter, Kept, Uploaded } from '../draw-list.js'
import { createTexture } from '../gl/textures.js'
import { rasteriseLabel } from '../label.js'
import type { Label } from '../quads.js'

/** Every WebGL2 device takes a texture of this size. */
const MAX_SIDE = 2048
/** A label with a longer side is left out. */
const MAX_LABEL_SIDE = 1024
const NOWHERE = { x: 0, y: 0, width: 0, height: 0 }

/** A label's picture at one scale. */
export interface Raster {
  readonly scale: number
  /** Its x, y, width and height about the label's anchor. */
  readonly rect: readonly number[]
  /** None, if it is too large. */
  readonly pixels: ImageData | undefined
  /** Its corner in the atlas, if there is room for it. */
  place: Point | undefined
  users: number
}

const areaOf = ({ pixels }: Raster) => (pixels ? pixels.width * pixels.height : 0)

/** The labels that one context is drawing in mixed batches, on shelves in one texture. */
export class LabelAtlas implements Kept {
  uploaded: Uploaded | undefined
  /** It goes up whenever rasters change their places. */
  version = 0
  readonly #painter: GlPainter
  /** By everything in the label. The same words may be on screen at several scales. */
  readonly #rasters = new Map<string, Raster[]>()
  /** Numbers for the fonts and icons that labels are drawn with, since either may be replaced. */
  readonly #ids = new WeakMap<object, number>()
  #lastId = 0
  #newestFont: FontFace | undefined
  #waiting: Raster[] = []
  #shelves: { x: number; readonly y: number; readonly height: number }[] = []
  #side = 0
  /** The pixels of rasters that have gone since it was last packed. */
  #wasted = 0
  /** Whether any has found no room since then. */
  #isFull = false

  constructor(painter: GlPainter) {
    this.#painter = painter
  }

  /** Takes a share in a raster of each label. Their scales are in pixels to a unit, at the tick before and at this one. */
  acquire(labels: readonly (readonly [Label, before: number, now: number])[]): (Raster | undefined)[] {
    this.#newestFont = [...this.#painter.scratch.canvas.ownerDocument.fonts].at(-1)
    const rasters = labels.map((each) => this.#rasterOf(...each))
    this.#place(this.#waiting.splice(0))
    if (this.#isFull && (this.#side < MAX_SIDE || this.#wasted * 8 > MAX_SIDE * MAX_SIDE)) this.#pack()
    return rasters
  }

  release(rasters: readonly (Raster | undefined)[]): void {
    for (const raster of rasters) if (raster) raster.users--
  }

  sweep(): void {
    for (const [key, rasters] of this.#rasters) {
      if (rasters.every(({ users }) => users)) continue
      for (const raster of rasters) if (!raster.users && raster.place) this.#wasted += areaOf(raster)
      const kept = rasters.filter(({ users }) => users)
      if (kept.length) this.#rasters.set(key, kept)
      else this.#rasters.delete(key)
    }
    if (this.#side && !this.#rasters.size) this.#empty(0)
  }

  /** As in a plain pass, a raster of about the right scale will do while a label grows or shrinks. */
  #rasterOf(label: Label, before: number, now: number): Raster | undefined {
    const scale = Math.max(before, now)
    if (!(scale > 0 && scale < Infinity)) return undefined
    const slack = before === now ? 1.001 : 1.4
    const icons = label.icons?.map((icon) => this.#idOf(this.#painter.imageOf(icon)))
    const key = JSON.stringify([label, icons, this.#idOf(this.#newestFont)])
    const rasters = this.#rasters.get(key) ?? []
    let raster = rasters.find((other) => other.scale < scale * slack && other.scale * slack > scale)
    if (!raster) {
      const { scratch, imageOf } = this.#painter
      const { rect, cropped } = rasteriseLabel({ scratch, imageOf }, label, scale, NOWHERE, MAX_LABEL_SIDE)
      const pixels = cropped
        ? undefined
        : scratch.getImageData(0, 0, scratch.canvas.width, scratch.canvas.height)
      this.#rasters.set(key, [...rasters, (raster = { scale, rect, pixels, place: undefined, users: 0 })])
      if (pixels) this.#waiting.push(raster)
    }
    raster.users++
    return raster
  }

  #idOf(thing: object | undefined): number {
    return thing ? (this.#ids.get(thing) ?? this.#ids.set(thing, ++this.#lastId).get(thing)!) : 0
  }

  /** Starts again, in a texture with room to spare. */
  #pack(): void {
    const rasters = [...this.#rasters.values()].flat().filter(({ pixels }) => pixels)
    const area = rasters.reduce((sum, raster) => sum + areaOf(raster), 0)
    let side = 256
    while (side < MAX_SIDE && side * side < area * 2) side *= 2
    do {
      this.#empty(side)
      this.#place(rasters)
    } while (this.#isFull && (side *= 2) <= MAX_SIDE)
  }

  #empty(side: number): void {
    const { gl } = this.#painter
    if (this.uploaded) gl.deleteTexture(this.uploaded.texture)
    this.uploaded = side
      ? { texture: createTexture(gl, true), size: [side, side, 0, 0], rect: [] }
      : undefined
    if (side) gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, side, side)
    this.#side = side
    this.#shelves = []
    this.#wasted = 0
    this.#isFull = false
    this.version++
  }

  /** Uploads those that fit. */
  #place(rasters: readonly Raster[]): void {
    if (!rasters.length) return
    const { gl } = this.#painter
    gl.bindTexture(gl.TEXTURE_2D, this.uploaded?.texture ?? null)
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true)
    for (const raster of rasters.toSorted((a, b) => b.pixels!.height - a.pixels!.height)) {
      const place = (raster.place = this.#roomFor(raster.pixels!))
      if (place)
        gl.texSubImage2D(gl.TEXTURE_2D, 0, place.x, place.y, gl.RGBA, gl.UNSIGNED_BYTE, raster.pixels!)
    }
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false)
    this.#isFull ||= rasters.some(({ place }) => !place)
  }

  #roomFor({ width, height }: ImageData): Point | undefined {
    const side = this.#side
    const shelves = this.#shelves
    let shelf = shelves.find(
      (each) => each.x + width <= side && each.height >= height && each.height < height * 2,
    )
    if (!shelf) {
      const y = shelves.reduce((sum, each) => sum + each.height, 0)
      if (width > side || y + height > side) return undefined
      shelves.push((shelf = { x: 0, y, height }))
    }
    shelf.x += width
    return { x: shelf.x - width, y: shelf.y }
  }
}
