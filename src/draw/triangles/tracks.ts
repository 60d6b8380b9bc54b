import { roomFor } from '../../ecs/arrays.js'
import { DataTexture } from '../gl/textures.js'
import { Records } from '../quads.js'
import { Rooms } from './rooms.js'
import type { Track } from './track.js'

/** One geometry's texels, and the track that they hold. */
export interface Lane {
  readonly start: number
  readonly size: number
  track: Track | undefined
}

/** The tracks in use, in a data texture. */
export class Tracks {
  readonly #records = new Records(new Float32Array(4))
  readonly #rooms = new Rooms()
  readonly #texture: DataTexture

  constructor(gl: WebGL2RenderingContext) {
    this.#texture = new DataTexture(gl, this.#records)
  }

  acquire(size: number): Lane {
    const start = this.#rooms.take(size)
    if ((start + size) * 4 > this.#records.data.length) this.#records.resize(roomFor(start + size))
    return { start, size, track: undefined }
  }

  release({ start, size }: Lane): void {
    this.#rooms.give(start, size)
  }

  write(lane: Lane, track: Track): void {
    if (track === lane.track) return
    track.write(this.#records.data, lane.start * 4, lane.track)
    lane.track = track
    this.#records.touch(lane.start, lane.start + lane.size)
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
