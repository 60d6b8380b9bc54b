import { BLEND_FLAGS } from '../quads.js'
import { MirroredBuffer } from './mirrored-buffer.js'
import { Rooms } from './rooms.js'
import { Skins } from './skins.js'
import { Tracks, type Lane } from './tracks.js'
import type { Triangles } from './types.js'
import { TriangleWriter, VERTEX_WORDS, type Skin } from './writer.js'

/** An arena with fewer vertices than this is never worth packing again. */
const SMALL_ARENA = 1 << 16

/** Where one geometry's vertices are, for one scale and one geometry to glide from. */
export interface Slot {
  readonly geometry: Triangles
  readonly before: Triangles
  readonly texture: Triangles['texture']
  /** 1 if it multiplies, 2 if it screens, and otherwise 0. */
  readonly blend: number
  readonly scale: number
  /** In vertices. */
  readonly start: number
  readonly count: number
  readonly lane: Lane | undefined
  readonly indices: readonly number[]
  readonly skins: readonly Skin[]
  users: number
}

/** The vertices of all the triangles that a context is drawing, in no order. */
export class Arena {
  readonly vertices: MirroredBuffer
  readonly skins: Skins
  readonly tracks: Tracks
  /** The latest of each geometry's. */
  readonly #slots = new Map<Triangles, Slot>()
  readonly #rooms = new Rooms()
  readonly #writer = new TriangleWriter((skin) => (this.#written.push(skin), this.skins.acquire(skin)))
  #written: Skin[] = []

  constructor(gl: WebGL2RenderingContext) {
    this.vertices = new MirroredBuffer(gl, gl.ARRAY_BUFFER)
    this.skins = new Skins(gl)
    this.tracks = new Tracks(gl)
  }

  /** Whether most of a large arena has fallen out of use. */
  get isSparse(): boolean {
    const { end, used } = this.#rooms
    return end > SMALL_ARENA && used * 4 < end
  }

  /** Takes a share in a slot that is already there. */
  share(geometry: Triangles, before: Triangles, scale: number): Slot | undefined {
    const slot = this.#slots.get(geometry)
    if (slot?.before !== before || slot.scale !== scale) return undefined
    slot.users++
    return slot
  }

  add(geometry: Triangles, before: Triangles, scale: number): Slot {
    const skins = (this.#written = [])
    const lane = geometry.trackSize ? this.tracks.acquire(geometry.trackSize) : undefined
    const indices = geometry.write(this.#writer.start(geometry.row, lane?.start), before, scale)
    const { count, words } = this.#writer
    const start = this.#rooms.take(count)
    this.vertices.touch(start * VERTEX_WORDS, (start + count) * VERTEX_WORDS)
    if (count) this.vertices.words.set(words.subarray(0, count * VERTEX_WORDS), start * VERTEX_WORDS)
    const slot = {
      geometry,
      before,
      texture: geometry.texture,
      blend: BLEND_FLAGS[geometry.blend ?? 'normal'] & 3,
      scale,
      start,
      count,
      lane,
      indices,
      skins,
      users: 1,
    }
    this.#slots.set(geometry, slot)
    return slot
  }

  release(slot: Slot): void {
    if (--slot.users) return
    if (this.#slots.get(slot.geometry) === slot) this.#slots.delete(slot.geometry)
    for (const skin of slot.skins) this.skins.release(skin)
    if (slot.lane) this.tracks.release(slot.lane)
    this.#rooms.give(slot.start, slot.count)
  }

  destroy(): void {
    this.vertices.destroy()
    this.skins.destroy()
    this.tracks.destroy()
  }
}
