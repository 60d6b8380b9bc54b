// A posed skeleton as triangles, in the runtime's space, where y is up.
import * as spine from '@esotericsoftware/spine-core'
import { grown, type Texture } from '../../../src/extend/index.js'

/** What one slot shows. Only its points change from tick to tick. */
export interface SlotMesh {
  readonly slot: number
  readonly attachment: spine.Attachment
  /** None for a clip, which is not itself drawn. */
  readonly region: spine.TextureRegion | null
  readonly texture: Texture | undefined
  /** Where its points begin among the figure's, and how many numbers they are. */
  readonly start: number
  readonly length: number
  readonly uvs: ArrayLike<number>
  readonly triangles: readonly number[]
  /** Premultiplied, with red in the lowest byte. A `light` that adds has no alpha. */
  readonly light: number
  readonly dark: number
  readonly blend: spine.BlendMode
  /** The slot of the clip that cuts it, or -1. */
  readonly clip: number
}

/** Meshes, with the x and y of their points in this tick and in the one before. */
export interface Figure {
  readonly meshes: readonly SlotMesh[]
  readonly points: Float32Array
  readonly before: Float32Array
}

/** By the runtime's blend mode. */
export const BLENDS = ['normal', 'add', 'multiply', 'screen'] as const

const QUAD = [0, 1, 2, 2, 3, 0]
const NONE: never[] = []

const pack = (red: number, green: number, blue: number, alpha: number) =>
  (red + 0.5) | ((green + 0.5) << 8) | ((blue + 0.5) << 16) | ((alpha + 0.5) << 24)

/** One entity's figure. Its list of meshes stays the same object for as long as it would hold the same. */
export class MovingFigure implements Figure {
  meshes: readonly SlotMesh[] = NONE
  points: Float32Array = new Float32Array(0)
  before = this.points
  /** Whether any mesh is clipped. */
  clips = false
  #buffer = new Float32Array(0)
  #spare = new Float32Array(0)

  /** For a tick in which nothing has moved. */
  rest(): void {
    this.before = this.points
  }

  trace({ drawOrder }: spine.Skeleton, tint: number, opacity: number, glides: boolean): void {
    const { meshes: old, points: oldPoints } = this
    let buffer = this.#spare
    let fresh: SlotMesh[] | undefined
    let count = 0
    let start = 0
    let clip = -1
    let clipEnd: spine.SlotData | null = null
    this.clips = false
    for (let i = 0; i < drawOrder.length; i++) {
      const slot = drawOrder[i]
      const { attachment, data, color, darkColor } = slot
      const cutBy = clip
      if (data === clipEnd) clip = -1
      if (!attachment || !slot.bone.active) continue
      const isRegion = attachment instanceof spine.RegionAttachment
      const picture = isRegion || attachment instanceof spine.MeshAttachment ? attachment : undefined
      let light = 0
      let dark = 0
      if (picture) {
        const own = picture.color
        const alpha = color.a * own.a * opacity
        if (!(alpha > 0.002)) continue
        const red = (tint >> 16) * alpha
        const green = ((tint >> 8) & 255) * alpha
        const blue = (tint & 255) * alpha
        const cover = data.blendMode === spine.BlendMode.Additive ? 0 : alpha * 255
        light = pack(color.r * own.r * red, color.g * own.g * green, color.b * own.b * blue, cover)
        if (darkColor) dark = pack(darkColor.r * red, darkColor.g * green, darkColor.b * blue, 0)
        this.clips ||= cutBy >= 0
      } else if (attachment instanceof spine.ClippingAttachment && cutBy < 0) {
        clip = data.index
        clipEnd = attachment.endSlot
      } else continue

      const length = isRegion ? 8 : (attachment as spine.VertexAttachment).worldVerticesLength
      if (start + length > buffer.length) buffer = grown(buffer, start + length)
      if (isRegion) attachment.computeWorldVertices(slot, buffer, start, 2)
      else (attachment as spine.VertexAttachment).computeWorldVertices(slot, 0, length, buffer, start, 2)

      // A sequence has only now chosen its region.
      const region = picture?.region ?? null
      const last: SlotMesh | undefined = old[count]
      const isAlike = last?.attachment === attachment && last.region === region
      const isSame = isAlike && last.slot === data.index && last.light === light && last.dark === dark
      if (fresh || !isSame || last.clip !== cutBy) {
        ;(fresh ??= old.slice(0, count)).push({
          slot: data.index,
          attachment,
          region,
          texture: region?.texture,
          start,
          length,
          uvs: isAlike
            ? last.uvs
            : picture
              ? picture.sequence
                ? Float32Array.from(picture.uvs)
                : picture.uvs
              : NONE,
          triangles: isRegion ? QUAD : ((picture as spine.MeshAttachment)?.triangles ?? NONE),
          light,
          dark,
          blend: data.blendMode,
          clip: cutBy,
        })
      }
      count++
      start += length
    }
    this.#spare = this.#buffer
    this.#buffer = buffer
    this.meshes = fresh ?? (count < old.length ? old.slice(0, count) : old)
    this.points = buffer.subarray(0, start)
    this.before = !glides ? this.points : this.meshes === old ? oldPoints : this.#matched(old, oldPoints)
  }

  /** The points to glide from. A mesh that is new, or has another shape, starts where it is. */
  #matched(old: readonly SlotMesh[], oldPoints: Float32Array): Float32Array {
    const before = this.points.slice()
    const bySlot: (SlotMesh | undefined)[] = []
    for (const mesh of old) bySlot[mesh.slot] = mesh
    for (const { slot, attachment, start, length } of this.meshes) {
      const last = bySlot[slot]
      if (last?.attachment !== attachment) continue
      for (let i = 0; i < length; i++) before[start + i] = oldPoints[last.start + i]
    }
    return before
  }
}
