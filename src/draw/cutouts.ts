import type { Texture } from '../assets/asset.js'

export type CreateContext = (width: number, height: number) => CanvasRenderingContext2D

/** 64 MB. Past this the oldest cutouts go, so that an animated tint cannot fill the memory. */
const MAX_PIXELS = 1 << 24

/** Small canvases cost far more than their pixels. */
const OVERHEAD_PIXELS = 2048

/** Frames copied out of their sheets, so that sampling never reaches a neighbour, and tinted. */
export class Cutouts {
  readonly #imageOf: (texture: Texture) => CanvasImageSource | undefined
  readonly #createContext: CreateContext
  readonly #ids = new Map<Texture, number>()
  readonly #canvases = new Map<string, HTMLCanvasElement>()
  #pixels = 0

  constructor(imageOf: (texture: Texture) => CanvasImageSource | undefined, createContext: CreateContext) {
    this.#imageOf = imageOf
    this.#createContext = createContext
  }

  /** The corners are packed as in a quad's look. */
  of(texture: Texture, start: number, end: number, tint: number): HTMLCanvasElement | undefined {
    if (!this.#imageOf(texture)) return undefined
    if (!this.#ids.has(texture)) this.#ids.set(texture, this.#ids.size)
    const key = `${this.#ids.get(texture)} ${start} ${end} ${tint}`
    return this.#canvases.get(key) ?? this.#keep(key, this.#cut(texture, start, end, tint))
  }

  clear(): void {
    this.#ids.clear()
    this.#canvases.clear()
    this.#pixels = 0
  }

  #cut(texture: Texture, start: number, end: number, tint: number): HTMLCanvasElement {
    const [x, y] = [start & 0xffff, start >>> 16]
    const [width, height] = [(end & 0xffff) - x, (end >>> 16) - y]
    const context = this.#createContext(width, height)
    context.drawImage(this.#imageOf(texture)!, -x, -y)
    if (tint !== 0xffffff) {
      // The multiply blend mode would leave a fringe of the tint on soft edges.
      const image = context.getImageData(0, 0, width, height)
      const factors = [tint >> 16, (tint >> 8) & 255, tint & 255, 255]
      for (let i = 0; i < image.data.length; i++) image.data[i] *= factors[i & 3] / 255
      context.putImageData(image, 0, 0)
    }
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
