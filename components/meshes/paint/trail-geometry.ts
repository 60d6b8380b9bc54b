import { clamp, mixColors } from '../../../core.js'
import {
  packColor,
  RIBBON,
  type GeometryOwner,
  type Rendering,
  type TriangleWriter,
} from '../../../src/extend/index.js'
import { histories, History, MAX_LENGTH_TICKS, placesFor, type Histories } from '../history.js'
import type { Look } from '../look.js'
import { stripOf, wholeStripOf } from '../spine.js'
import { SoftwareGeometry } from './software-geometry.js'
import { TrailTrack } from './trail-track.js'

interface TrailFields extends Look {
  readonly lengthTicks: number
  readonly width: number
  readonly endWidth: number
  readonly endAlpha: number
  readonly endTint: number | null
  readonly breaks: readonly number[]
}

/** The row that stays at rest, since a trail's places are already in the world. */
const NO_POSE = 0

/** What all of a world's trails have in common in one render. */
class TrailRender {
  histories!: Histories
  glides = false
  readonly #world: GeometryOwner['world']
  #rendering: Rendering | undefined

  constructor(world: GeometryOwner['world']) {
    this.#world = world
  }

  in(rendering: Rendering): this {
    if (rendering === this.#rendering) return this
    this.#rendering = rendering
    const { ticks } = (this.histories = this.#world.resource(histories))
    this.glides = rendering.glide('trails', ticks) !== ticks
    return this
  }
}

/** A trail's widths and colours, by age. Its track says where they are, so it stays the same as the entity moves. */
export class TrailGeometry extends SoftwareGeometry {
  readonly trackSize: number
  readonly #trail: TrailFields
  readonly #entity: GeometryOwner['entity']
  readonly #render: TrailRender
  readonly #places: number
  readonly #widest: number

  constructor(trail: TrailFields, owner: GeometryOwner) {
    super('trail', trail, owner, NO_POSE)
    this.#trail = trail
    this.#entity = owner.entity
    this.#render = owner.world.cached(TrailRender)
    this.#places = placesFor(clamp(trail.lengthTicks || 1, 1, MAX_LENGTH_TICKS))
    this.#widest = Math.max(trail.width, trail.endWidth)
    this.trackSize = 1 + this.#places
  }

  trackIn(rendering: Rendering): TrailTrack {
    const render = this.#render.in(rendering)
    const history = render.histories.of(this.#entity)
    // A paused world's histories have yet to follow its components.
    const fitted =
      history?.size === this.#places ? history : new History(this.#entity, this.#places, history?.spine)
    return new TrailTrack(fitted, this.#widest, render.glides)
  }

  write(writer: TriangleWriter): readonly number[] {
    const { breaks, width, endWidth, tint, endTint, endAlpha } = this.#trail
    const count = this.#places - 1
    const firstBreak = breaks[0] ?? Infinity
    writer.use(this.frame, RIBBON)
    for (let age = 0; age < count; age++) {
      const share = age / (count - 1)
      const color = endTint === null ? tint : mixColors(tint, endTint, share)
      // Between ticks, the piece that is joined to the entity slides along its own history. The others only fade.
      writer.rung(
        age,
        age + 1 < firstBreak ? age + 1 : age,
        Math.max(width + (endWidth - width) * share, 0) / 2,
        share,
        packColor(color, this.alpha * (1 + (endAlpha - 1) * share), this.adds),
      )
    }
    if (!breaks.length) return wholeStripOf(count)
    return [0, ...breaks].flatMap((first, piece) =>
      stripOf(first, Math.min(breaks[piece] ?? count, count) - 1),
    )
  }
}
