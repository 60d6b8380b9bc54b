import type { Texture } from '../../assets/asset.js'
import { grown } from '../../ecs/arrays.js'
import { clamp } from '../../maths/geometry.js'
import type { Pass } from '../draw-list.js'
import type { Arena, Slot } from './arena.js'
import { MirroredBuffer } from './mirrored-buffer.js'
import type { Track } from './track.js'
import type { Triangles } from './types.js'

/** A pass's geometries in one render, each with the one that it glides from. */
export interface Lineup {
  readonly geometries: readonly Triangles[]
  readonly befores: readonly Triangles[]
  /** It ends at the last geometry that has one. */
  readonly tracks: readonly (Track | undefined)[]
}

/** The indices of one draw call. */
interface Call {
  texture: Texture | undefined
  /** As `withBlend` takes it, or 0. */
  readonly blend: number
  readonly from: number
  to: number
}

/** The room that a pass whose geometries change gives each, for what it needs. */
const SLACK = 1.6
/** If a stretch would push more than this many along, all that follow are given new padding. */
const MAX_PUSHED = 24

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
  /** By geometry, so that one which is as it was is never looked at: its slot's scale, and its row or -1 if it does not scale. */
  #scales = new Float64Array(0)
  #scaledRows = new Int32Array(0)
  /** Where each geometry's stretch ends. */
  readonly #ends: number[] = []
  /** How many indices are not padding, and how many geometries have a texture or a blend, which may end a call. */
  #needed = 0
  #particular = 0
  #viewportScale = 0

  constructor(gl: WebGL2RenderingContext, arena: Arena) {
    this.indices = new MirroredBuffer(gl, gl.ELEMENT_ARRAY_BUFFER)
    this.#arena = arena
  }

  shows(lineup: Lineup, viewportScale: number): boolean {
    return lineup === this.lineup && viewportScale === this.#viewportScale
  }

  update(lineup: Lineup, pass: Pass, viewportScale: number): void {
    this.#fillSlots(lineup, pass, viewportScale)
    const { tracks } = lineup
    for (let index = 0; index < tracks.length; index++) {
      const track = tracks[index]
      if (track) this.#arena.tracks.write(this.#slots[index].lane!, track)
    }
  }

  destroy(): void {
    for (const slot of this.#slots) this.#arena.release(slot)
    this.indices.destroy()
  }

  #fillSlots(lineup: Lineup, { quads, previous, current }: Pass, viewportScale: number): void {
    const { geometries: oldGeometries = [], befores: oldBefores = [] } = this.lineup ?? {}
    const { geometries, befores } = (this.lineup = lineup)
    const arena = this.#arena
    const slots = this.#slots
    const scales = (this.#scales = grown(this.#scales, geometries.length))
    const scaledRows = (this.#scaledRows = grown(this.#scaledRows, geometries.length))
    const bases = quads.bases.data
    const zoom = Math.max(Math.abs(previous.zoom), Math.abs(current.zoom)) * viewportScale
    this.#viewportScale = viewportScale
    // Every slot that is still wanted is claimed before any is freed, since geometries may have changed places.
    const changes: { index: number; scale: number; slot: Slot | undefined }[] = []
    let lastSize = NaN
    let step = 1
    for (let index = 0; index < geometries.length; index++) {
      const geometry = geometries[index]
      const isOld = index < slots.length && geometry === oldGeometries[index]
      if (!isOld) scaledRows[index] = geometry.scales ? geometry.row : -1
      const at = scaledRows[index] * 8
      if (at >= 0) {
        const size = Math.max(Math.abs(bases[at + 5]), Math.abs(bases[at + 6]) + Math.abs(bases[at + 7]))
        if (size !== lastSize) step = stepOf((lastSize = size) * zoom)
      }
      const scale = at >= 0 ? step : 1
      if (isOld && befores[index] === oldBefores[index] && scale === scales[index]) continue
      scales[index] = scale
      changes.push({ index, scale, slot: arena.share(geometry, befores[index], scale) })
    }
    const dropped = slots.splice(geometries.length)
    if (!changes.length && !dropped.length) return
    for (const slot of dropped) this.#release(slot)
    const stale: number[] = []
    for (const { index, scale, slot: shared } of changes) {
      const old: Slot | undefined = slots[index]
      if (old) this.#release(old)
      const slot = (slots[index] = shared ?? arena.add(geometries[index], befores[index], scale))
      this.#count(slot, 1)
      if (slot.indices !== old?.indices || slot.start !== old.start) stale.push(index)
    }
    this.#index(stale)
    this.#listCalls()
  }

  #release(slot: Slot): void {
    this.#count(slot, -1)
    this.#arena.release(slot)
  }

  #count({ indices, texture, blend }: Slot, sign: number): void {
    this.#needed += indices.length * sign
    if (texture || blend) this.#particular += sign
  }

  #index(stale: readonly number[]): void {
    const slots = this.#slots
    const ends = this.#ends
    const known = (ends.length = Math.min(ends.length, slots.length))
    if (ends[known - 1] > this.#needed * 3) return this.#spread(0, SLACK)
    let next = 0
    for (const first of stale) {
      // A stretch that has been outgrown takes from the padding of those after it.
      for (let index = first, pushed = first >= next; pushed && index < slots.length; next = ++index) {
        if (index >= known) return this.#spread(index, known ? SLACK : 1)
        if (index > first + MAX_PUSHED) return this.#spread(index, SLACK)
        const end = (index && ends[index - 1]) + slots[index].indices.length
        pushed = end > ends[index]
        if (pushed) ends[index] = end
        this.#write(index)
      }
    }
  }

  /** Lays out the stretches from one onward, each with some times the room that it needs. */
  #spread(first: number, slack: number): void {
    const ends = this.#ends
    for (let index = first; index < this.#slots.length; index++) {
      ends[index] =
        (index && ends[index - 1]) + Math.ceil((this.#slots[index].indices.length * slack) / 3) * 3
      this.#write(index)
    }
  }

  #write(index: number): void {
    const { indices, start } = this.#slots[index]
    const from = index && this.#ends[index - 1]
    const to = this.#ends[index]
    this.indices.touch(from, to)
    const { words } = this.indices
    for (let i = 0; i < indices.length; i++) words[from + i] = indices[i] + start
    words.fill(0, from + indices.length, to)
  }

  /** Geometries with no texture go along with any that have their blend. */
  #listCalls(): void {
    const slots = this.#slots
    let call: Call = { texture: undefined, blend: slots[0]?.blend ?? 0, from: 0, to: this.#ends.at(-1) ?? 0 }
    this.calls = [call]
    if (!this.#particular) return
    for (let index = 0; index < slots.length; index++) {
      const { texture, blend } = slots[index]
      if (blend !== call.blend || (texture && texture !== (call.texture ??= texture)))
        this.calls.push((call = { texture, blend, from: call.to, to: 0 }))
      call.to = this.#ends[index]
    }
  }
}
