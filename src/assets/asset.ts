import type { Definition } from '../ecs/freeze.js'

/** An image as the simulation knows it. Its pixels stay with the host. */
export interface Texture {
  readonly url: string
  readonly width: number
  readonly height: number
  readonly smooth: boolean
}

/** How an asset reaches its files. Each method rejects with an error that names the URL and the cause. */
export interface Files {
  /** `smooth` defaults to the game's setting. */
  image(url: string, smooth?: boolean): Promise<Texture>
}

/** A file that a scene needs, and the way to turn it into data. */
export interface Asset<Data = unknown> extends Definition {
  readonly url: string
  /** @internal */
  readonly load: (files: Files) => Promise<Data>
  /** Never set. It carries the type of the data. */
  readonly data?: Data
}
