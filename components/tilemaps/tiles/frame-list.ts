import type { Frame, Rect } from '../../../core.js'
import { fail, type Texture } from '../../../src/extend/index.js'
import { MAX_TILES } from './limits.js'

/** The frames of a map as a sheet, which grow as it is read. */
export class FrameList {
  readonly frames: Frame[] = []
  readonly #indices = new Map<unknown, number>()

  /** The index of the frame for a key, which is made if the key is new. */
  add(key: unknown, make: () => Frame): number {
    if (!this.#indices.has(key)) {
      if (this.frames.length === MAX_TILES)
        fail(`it has more than ${MAX_TILES} different tiles, which is the limit`)
      this.#indices.set(key, this.frames.push(make()) - 1)
    }
    return this.#indices.get(key)!
  }
}

export function pictureOf(texture: Texture, source: Rect): Frame {
  const { width, height } = source
  return { texture, source, width, height, inner: { x: 0, y: 0, width, height }, pivotX: 0.5, pivotY: 0.5 }
}
