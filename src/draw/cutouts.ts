import type { Texture } from '../assets/asset.js'
import { cssColor } from '../maths/color.js'
import { developed } from './develop.js'

export type CreateContext = (width: number, height: number) => CanvasRenderingContext2D

/** 64 MB. Past this the oldest cutouts go, so that an animated tint cannot fill the memory. */
const MAX_PIXELS = 1 << 24

/** Small canvases cost far more than their pixels. */
const OVERHEAD_PIXELS = 2048

/** The most that a distance field is enlarged by before its edge is found. */
const MAX_FIELD_ZOOM = 16

/** Frames copied out of their sheets, so that sampling never reaches a neighbour, and tinted and filled. */
export class Cutouts {
  readonly #imageOf: (texture: Texture) => CanvasImageSource | undefined
  readonly #createContext: CreateContext
  readonly #ids = new Map<Texture, number>()
  readonly #canvases = new Map<string, HTMLCanvasElement>()
  readonly #developed = new Map<Texture, HTMLCanvasElement>()
  readonly #lights = new WeakMap<HTMLCanvasElement, HTMLCanvasElement>()
  #lastId = 0
  #pixels = 0

  constructor(imageOf: (texture: Texture) => CanvasImageSource | undefined, createContext: CreateContext) {
    this.#imageOf = imageOf
    this.#createContext = createContext
  }

  /** The corners are packed as in a quad's look. `across` is the width on screen, which a distance field is cut at. */
  of(
    texture: Texture,
    start: number,
    end: number,
    tint: number,
    across = 0,
    fill = 0,
  ): HTMLCanvasElement | undefined {
    if (!this.#imageOf(texture) && !this.#developed.has(texture)) return undefined
    if (!this.#ids.has(texture)) this.#ids.set(texture, this.#lastId++)
    // Steps keep text that is growing from making a new cutout on every frame.
    const zoom = texture.field
      ? Math.min(Math.ceil((8 * across) / ((end - start) & 0xffff)) / 8 || 1, MAX_FIELD_ZOOM)
      : 1
    const key = `${this.#ids.get(texture)} ${start} ${end} ${tint} ${zoom} ${fill}`
    return this.#canvases.get(key) ?? this.#keep(key, this.#cut(texture, start, end, tint, zoom, fill))
  }

  /** The same light as a cutout adds, with its brightness for alpha. */
  lightOf(cutout: HTMLCanvasElement): HTMLCanvasElement {
    if (!this.#lights.has(cutout)) {
      const { width, height } = cutout
      const image = cutout.getContext('2d')!.getImageData(0, 0, width, height)
      const { data } = image
      for (let at = 0; at < data.length; at += 4) {
        const brightness = Math.max(data[at], data[at + 1], data[at + 2]) / 255
        for (let i = at; i < at + 3; i++) data[i] /= brightness
        data[at + 3] *= brightness
      }
      const context = this.#createContext(width, height)
      context.putImageData(image, 0, 0)
      this.#lights.set(cutout, context.canvas)
    }
    return this.#lights.get(cutout)!
  }

  /** Gives a blank texture its pixels. Call it again whenever they change. */
  replace(texture: Texture, canvas: HTMLCanvasElement): void {
    const prefix = `${this.#ids.get(texture)} `
    for (const [key, old] of this.#canvases)
      if (key.startsWith(prefix) && this.#canvases.delete(key)) this.#pixels -= costOf(old)
    this.#developed.set(texture, canvas)
  }

  clear(): void {
    this.#ids.clear()
    this.#canvases.clear()
    for (const texture of this.#developed.keys()) if (!texture.blank) this.#developed.delete(texture)
    this.#pixels = 0
  }

  #cut(
    texture: Texture,
    start: number,
    end: number,
    tint: number,
    zoom: number,
    fill: number,
  ): HTMLCanvasElement {
    const [x, y] = [start & 0xffff, start >>> 16]
    const [width, height] = [(end & 0xffff) - x, (end >>> 16) - y]
    const context = this.#createContext(width, height)
    context.drawImage(this.#pixelsOf(texture), -x, -y)
    if (texture.field) return this.#trace(context.canvas, texture.field.range, tint, zoom)
    if (tint !== 0xffffff) {
      // The multiply blend mode would leave a fringe of the tint on soft edges.
      const image = context.getImageData(0, 0, width, height)
      const factors = [tint >> 16, (tint >> 8) & 255, tint & 255, 255]
      for (let i = 0; i < image.data.length; i++) image.data[i] *= factors[i & 3] / 255
      context.putImageData(image, 0, 0)
    }
    if (fill >>> 24) {
      context.globalCompositeOperation = 'source-atop'
      context.globalAlpha = (fill >>> 24) / 255
      context.fillStyle = cssColor(fill)
      context.fillRect(0, 0, width, height)
    }
    return context.canvas
  }

  #pixelsOf(texture: Texture): CanvasImageSource {
    const image = this.#imageOf(texture)!
    if (texture.develop && !this.#developed.has(texture)) {
      const context = this.#createContext(1, 1)
      context.putImageData(developed(context, texture, image), 0, 0)
      this.#developed.set(texture, context.canvas)
    }
    return this.#developed.get(texture) ?? image
  }

  /** What the fragment shader does with a distance field. */
  #trace(field: HTMLCanvasElement, range: number, tint: number, zoom: number): HTMLCanvasElement {
    const [width, height] = [Math.ceil(field.width * zoom), Math.ceil(field.height * zoom)]
    const context = this.#createContext(width, height)
    context.drawImage(field, 0, 0, width, height)
    const image = context.getImageData(0, 0, width, height)
    const { data } = image
    const sharpness = Math.max(range * zoom, 1)
    for (let at = 0; at < data.length; at += 4) {
      const median = Math.max(
        Math.min(data[at], data[at + 1]),
        Math.min(Math.max(data[at], data[at + 1]), data[at + 2]),
      )
      data[at] = tint >> 16
      data[at + 1] = (tint >> 8) & 255
      data[at + 2] = tint & 255
      data[at + 3] = (median - 127.5) * sharpness + 127.5
    }
    context.putImageData(image, 0, 0)
    return context.canvas
  }

  #keep(key: string, canvas: HTMLCanvasElement): HTMLCanvasElement {
    this.#pixels += costOf(canvas)
    for (const [oldKey, old] of this.#canvases) {
      if (this.#pixels <= MAX_PIXELS) break
      this.#canvases.delete(oldKey)
      this.#pixels -= costOf(old)
    }
    this.#canvases.set(key, canvas)
    return canvas
  }
}

function costOf({ width, height }: HTMLCanvasElement): number {
  return width * height + OVERHEAD_PIXELS
}
