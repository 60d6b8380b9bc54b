import { MirroredBuffer } from './mirrored-buffer.js'
import { Skins } from './skins.js'
import type { Triangles } from './types.js'
import { TriangleWriter, VERTEX_WORDS, type Skin } from './writer.js'

/** An arena with fewer vertices than this is never worth packing again. */
const SMALL_ARENA = 1 << 16

/** Where one geometry's vertices are, for one scale and one geometry to glide from. */
export interface Slot {
  readonly geometry: Triangles
  readonly before: Triangles
  readonly scale: number
  /** In vertices. */
  readonly start: number
  readonly room: number
  readonly indices: readonly number[]
  readonly skins: readonly Skin[]
  users: number
}

/** Sizes come in a few steps to each doubling, so that a slot which is freed soon fits another geometry. */
function roomOf(count: number): number {
  const step = Math.max(1 << (29 - Math.clz32(count | 4)), 8)
  return Math.ceil(count / step) * step
}

/** The vertices of all the triangles that a context is drawing, in no order. */
export class Arena {
  readonly vertices: MirroredBuffer
  readonly skins: Skins
  /** The latest of each geometry's. */
  readonly #slots = new Map<Triangles, Slot>()
  /** By room, the starts of the slots that are free. */
  readonly #free: number[][] = []
  readonly #writer = new TriangleWriter((skin) => (this.#written.push(skin), this.skins.acquire(skin)))
  #written: Skin[] = []
  #end = 0
  #used = 0

  constructor(gl: WebGL2RenderingContext) {
    this.vertices = new MirroredBuffer(gl, gl.ARRAY_BUFFER)
    this.skins = new Skins(gl)
  }

  /** Whether most of a large arena has fallen out of use. */
  get isSparse(): boolean {
    return this.#end > SMALL_ARENA && this.#used * 4 < this.#end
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
    const indices = geometry.write(this.#writer.start(geometry.row), before, scale)
    const { count, words } = this.#writer
    const room = roomOf(count)
    const start = this.#free[room]?.pop() ?? (this.#end += room) - room
    this.#used += room
    this.vertices.touch(start * VERTEX_WORDS, (start + count) * VERTEX_WORDS)
    if (count) this.vertices.words.set(words.subarray(0, count * VERTEX_WORDS), start * VERTEX_WORDS)
    const slot = { geometry, before, scale, start, room, indices, skins, users: 1 }
    this.#slots.set(geometry, slot)
    return slot
  }

  release(slot: Slot): void {
    if (--slot.users) return
    if (this.#slots.get(slot.geometry) === slot) this.#slots.delete(slot.geometry)
    for (const skin of slot.skins) this.skins.release(skin)
    this.#used -= slot.room
    ;(this.#free[slot.room] ??= []).push(slot.start)
  }

  destroy(): void {
    this.vertices.destroy()
    this.skins.destroy()
  }
}
