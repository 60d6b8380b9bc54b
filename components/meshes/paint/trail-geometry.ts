import { mixColors, type Rect } from '../../../core.js'
import { packColor, RIBBON, type GeometryOwner, type TriangleWriter } from '../../../src/extend/index.js'
import type { Look } from '../look.js'
import { findWays, stripOf, untwist } from '../spine.js'
import { boundsOfSpine, ribbon } from './ribbon.js'
import { SoftwareGeometry } from './software-geometry.js'

interface TrailFields extends Look {
  readonly lengthTicks: number
  readonly width: number
  readonly endWidth: number
  readonly endAlpha: number
  readonly endTint: number | null
  readonly history: readonly number[]
  readonly breaks: readonly number[]
}

/** The row that stays at rest, since a trail's places are already in the world. */
const NO_POSE = 0

export class TrailGeometry extends SoftwareGeometry {
  readonly #trail: TrailFields

  constructor(trail: TrailFields, owner: GeometryOwner) {
    super('trail', trail, owner, NO_POSE)
    this.#trail = trail
  }

  bounds(): Rect {
    const { history, width, endWidth } = this.#trail
    return boundsOfSpine(history, Math.max(width, endWidth))
  }

  write(writer: TriangleWriter, before: this): readonly number[] {
    const { history, breaks, lengthTicks } = this.#trail
    const kept = history.length / 2
    const count = Math.min(kept, Math.ceil(lengthTicks) + 1)
    if (!(count >= 2)) return []
    const { spine, ways } = ribbon.reserve(kept)
    spine.set(history)
    this.#taper(count)
    writer.use(this.frame, RIBBON)
    let indices = breaks.length ? [] : ribbon.stripOf(count)
    for (let piece = 0, first = 0; first < count; first = breaks[piece++] ?? count) {
      const earlierLast = (breaks[piece] ?? kept) - 1
      const last = Math.min(earlierLast, count - 1)
      // Between ticks, the piece that is joined to the entity slides along its own history. The others only fade.
      const lag = !first && before.#trail.history !== history ? 1 : 0
      findWays(spine, first, earlierLast, ways)
      untwist(spine, first, earlierLast, ways)
      ribbon.write(writer, first, last, { earlier: spine, earlierWays: ways, earlierLast, lag })
      if (breaks.length) indices = indices.concat(stripOf(first, last))
    }
    return indices
  }

  #taper(count: number): void {
    const { lengthTicks, width, endWidth, tint, endTint, endAlpha } = this.#trail
    const { radii, us, colors } = ribbon
    const { alpha, adds } = this
    const perTick = 1 / Math.ceil(lengthTicks)
    const isEven = endTint === null && endAlpha === 1
    const even = packColor(tint, alpha, adds)
    for (let age = 0; age < count; age++) {
      const share = age * perTick
      us[age] = share
      radii[age] = Math.max(width + (endWidth - width) * share, 0) / 2
      colors[age] = isEven
        ? even
        : packColor(
            endTint === null ? tint : mixColors(tint, endTint, share),
            alpha * (1 + (endAlpha - 1) * share),
            adds,
          )
    }
  }
}
