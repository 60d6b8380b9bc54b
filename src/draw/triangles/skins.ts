import { roomFor } from '../../ecs/arrays.js'
import { DataTexture } from '../gl/textures.js'
import { Records } from '../quads.js'
import { SKIN_KINDS, SKIN_TEXELS } from './shaders.js'
import { MAX_STOPS, type Skin } from './writer.js'

function recordOf(skin: Skin): number[] {
  if ('stops' in skin) {
    const { type, stops } = skin
    return [
      [SKIN_KINDS[type], stops.length, 0, 0],
      Array.from({ length: MAX_STOPS }, (_, index) => stops[index]?.at ?? 1),
      ...stops.map(({ color, alpha }) => [
        (color >> 16) / 255,
        ((color >> 8) & 255) / 255,
        (color & 255) / 255,
        alpha,
      ]),
    ].flat()
  }
  const { source, inner, width, height, rotated } = skin
  return [
    [rotated ? SKIN_KINDS.rotated : SKIN_KINDS.frame, 0, 0, 0],
    [source.x, source.y, source.width, source.height],
    [inner.x / width, inner.y / height, inner.width / width, inner.height / height],
  ].flat()
}

/** The frames and gradients in use, in a data texture, so that a change from one to the next needs no draw call. */
export class Skins {
  /** The first record stands for no skin. */
  readonly #records = new Records(new Float32Array(SKIN_TEXELS * 4))
  readonly #texture: DataTexture
  readonly #entries = new Map<Skin, { readonly index: number; users: number }>()
  readonly #free: number[] = []

  constructor(gl: WebGL2RenderingContext) {
    this.#texture = new DataTexture(gl, this.#records)
  }

  /** Returns its index, which holds until it is released as many times. */
  acquire(skin: Skin): number {
    let entry = this.#entries.get(skin)
    if (!entry) {
      const records = this.#records
      const index = this.#free.pop() ?? this.#entries.size + 1
      const at = index * SKIN_TEXELS
      if (at * 4 >= records.data.length) records.resize(roomFor(index + 1) * SKIN_TEXELS)
      records.data.set(recordOf(skin), at * 4)
      records.touch(at, at + SKIN_TEXELS)
      this.#entries.set(skin, (entry = { index, users: 0 }))
    }
    entry.users++
    return entry.index
  }

  release(skin: Skin): void {
    const entry = this.#entries.get(skin)!
    if (--entry.users) return
    this.#entries.delete(skin)
    this.#free.push(entry.index)
  }

  /** The texture, brought up to date. */
  sync(): WebGLTexture | null {
    this.#texture.sync()
    return this.#texture.texture
  }

  destroy(): void {
    this.#texture.destroy()
  }
}
