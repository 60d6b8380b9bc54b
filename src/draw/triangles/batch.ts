import type { Texture } from '../../assets/asset.js'
import { clamp } from '../../maths/geometry.js'
import type { Pass } from '../draw-list.js'
import type { Arena, Slot } from './arena.js'
import { MirroredBuffer } from './mirrored-buffer.js'
import type { Triangles } from './types.js'

/** A pass's geometries in one render, each with the one that it glides from. */
export interface Lineup {
  readonly geometries: readonly Triangles[]
  readonly befores: readonly Triangles[]
}

/** The indices of one draw call. */
interface Call {
  texture: Texture | undefined
  readonly from: number
  to: number
}

/** The power of two at or below a scale. Rounding must not put a scale of 1 in the step beneath. */
const stepOf = (scale: number) => 2 ** clamp(Math.floor(Math.log2(scale || 1) + 1e-3), -10, 14)

/**
 * One pass's indices, in draw order, kept from tick to tick. Each geometry has a stretch of them, padded with
 * triangles of no area, so that one which changes seldom moves the others.
 */
export class Batch {
  readonly indices: MirroredBuffer
  calls: Call[] = []
  /** Whether it has been drawn in this display frame. */
  drawn = false
  lineup: Lineup | undefined
  readonly #arena: Arena
  readonly #slots: Slot[] = []
  /** Where each geometry's stretch ends. */
  readonly #ends: number[] = []
  #viewportScale = 0

  constructor(gl: WebGL2RenderingContext, arena: Arena) {
    this.indices = new MirroredBuffer(gl, gl.ELEMENT_ARRAY_BUFFER)
    this.#arena = arena
  }

  shows(lineup: Lineup, viewportScale: number): boolean {
    return lineup === this.lineup && viewportScale === this.#viewportScale
  }

  update(lineup: Lineup, { quads, previous, current }: Pass, viewportScale: number): void {
    const { geometries, befores } = (this.lineup = lineup)
    const arena = this.#arena
    const slots = this.#slots
    const bases = quads.bases.data
    const zoom = Math.max(Math.abs(previous.zoom), Math.abs(current.zoom)) * viewportScale
    this.#viewportScale = viewportScale
    // Every slot that is still wanted is claimed before any is freed, since geometries may have changed places.
    const changes: { index: number; scale: number; slot: Slot | undefined }[] = []
    let lastSize = NaN
    let step = 1
    for (let index = 0; index < geometries.length; index++) {
      const geometry = geometries[index]
      if (geometry.scales) {
        const at = geometry.row * 8
        const size = Math.max(Math.abs(bases[at + 5]), Math.abs(bases[at + 6]) + Math.abs(bases[at + 7]))
        if (size !== lastSize) step = stepOf((lastSize = size) * zoom)
      }
      const scale = geometry.scales ? step : 1
      const old = slots[index]
      if (old?.geometry !== geometry || old.before !== befores[index] || old.scale !== scale)
        changes.push({ index, scale, slot: arena.share(geometry, befores[index], scale) })
    }
    const dropped = slots.splice(geometries.length)
    if (!changes.length && !dropped.length) return
    for (const slot of dropped) arena.release(slot)
    const stale: number[] = []
    for (const { index, scale, slot: shared } of changes) {
      const old: Slot | undefined = slots[index]
      if (old) arena.release(old)
      const slot = (slots[index] = shared ?? arena.add(geometries[index], befores[index], scale))
      if (slot.indices !== old?.indices || slot.start !== old.start) stale.push(index)
    }
    this.#index(stale)
    this.#listCalls()
  }

  destroy(): void {
    for (const slot of this.#slots) this.#arena.release(slot)
    this.indices.destroy()
  }

  #index(stale: readonly number[]): void {
    const slots = this.#slots
    const ends = this.#ends
    const fits = (index: number, room: number) =>
      room >= slots[index].indices.length && room <= slots[index].indices.length * 4 + 96
    for (const index of stale) {
      if (fits(index, ends[index] - (ends[index - 1] ?? 0))) {
        this.#write(index)
        continue
      }
      // The rest all move. A stretch that has been outgrown is given room to grow again.
      let oldStart = ends[index - 1] ?? 0
      for (let later = index; later < slots.length; later++) {
        const room = ends[later] - oldStart
        const needed = slots[later].indices.length
        oldStart = ends[later]
        ends[later] = (ends[later - 1] ?? 0) + (fits(later, room) ? room : Math.ceil((needed * (room ? 2 : 1)) / 3) * 3)
        this.#write(later)
      }
      break
    }
    ends.length = slots.length
  }

  #write(index: number): void {
    const { indices, start } = this.#slots[index]
    const from = this.#ends[index - 1] ?? 0
    this.indices.touch(from, this.#ends[index])
    const { words } = this.indices
    for (let i = 0; i < indices.length; i++) words[from + i] = indices[i] + start
    words.fill(0, from + indices.length, this.#ends[index])
  }

  /** Geometries with no texture go along with any. */
  #listCalls(): void {
    let call: Call = { texture: undefined, from: 0, to: 0 }
    this.calls = [call]
    for (let index = 0; index < this.#slots.length; index++) {
      const { texture } = this.#slots[index].geometry
      if (texture && texture !== (call.texture ??= texture)) this.calls.push((call = { texture, from: call.to, to: 0 }))
      call.to = this.#ends[index]
    }
  }
}
