import type { Definition } from '../ecs/freeze.js'
import type { Rect } from '../maths/geometry.js'

/** An image as the simulation knows it. Its pixels stay with the host. */
export interface Texture {
  readonly url: string
  readonly width: number
  readonly height: number
  readonly smooth: boolean
  /** @internal Set if it holds distances to an outline: the span of 0 to 1 in texels, and whether in three channels. */
  readonly field?: { readonly range: number; readonly multi: boolean }
  /** Set if it has no file, and starts clear for a drawer to draw on. */
  readonly blank?: boolean
  /** Set if its colours are already multiplied by their alpha. WebGL2 then takes them as they are, with no `develop`. */
  readonly premultiplied?: boolean
  /** The parts that are drawn backward on both axes to stand upright, which must not turn their normals. */
  readonly halfTurned?: readonly Rect[]
  /** Rewrites its RGBA bytes, once, before they are drawn. */
  readonly develop?: (pixels: Uint8ClampedArray) => void
}

/** How an asset reaches its files. Each method rejects with an error that names the URL and the cause. */
export interface Files {
  /** `smooth` defaults to the game's setting. With `content`, that is the file, and `url` only names it. */
  image(url: string, smooth?: boolean, content?: Uint8Array): Promise<Texture>
  bytes(url: string): Promise<Uint8Array>
  /**
   * Has a service make something that only it can hold, such as decoded sound, and keep it under `url` until
   * the asset is released. It resolves with what the simulation may know of it.
   */
  open<Facts>(by: string | Definition, url: string, options?: unknown): Promise<Facts>
}

/** Exists only as a type. */
declare const DATA: unique symbol

/** A file that a scene needs, and the way to turn it into data. */
export interface Asset<Data = unknown> extends Definition {
  readonly url: string
  readonly load: (files: Files) => Promise<Data>
  /** Set if it is a part of another asset that loads by itself, as a level is. A saved state names it by these. */
  readonly partOf?: { readonly whole: Asset; readonly name: string }
  /** Gives such a part, and always the same one for a name. */
  readonly part?: (name: string) => Asset
  /** Never set. It carries the type of the data. */
  readonly [DATA]?: Data
}
