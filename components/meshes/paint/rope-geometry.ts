import type { Frame } from '../../../core.js'
import {
  MEASURED,
  packColor,
  RIBBON,
  TILED,
  type GeometryOwner,
  type Rendering,
  type TriangleWriter,
} from '../../../src/extend/index.js'
import type { Look } from '../look.js'
import { placesOf, wholeStripOf, type RopePoints } from '../spine.js'
import { RopeTrack, ropeTrackSize, type RopeLine } from './rope-track.js'
import { hasJumped, SoftwareGeometry } from './software-geometry.js'

interface RopeFields extends Look {
  readonly points: RopePoints
  readonly width: number
  readonly tiled: boolean
  readonly offset: number
}

const PLAIN_WIDTH = 8

export function widthOf({ width }: RopeFields, frame: Frame | undefined): number {
  return width > 0 ? width : (frame?.height ?? PLAIN_WIDTH)
}

/** A rope's width and colour. Its track says where it lies, so it stays the same as its points move. */
export class RopeGeometry extends SoftwareGeometry {
  readonly trackSize: number
  readonly #rope: RopeFields
  readonly #count: number
  #line!: RopeLine
  #jumped = false
  #track: RopeTrack | undefined

  /** The entity's last geometry along the new points, if it serves, or else a new one. */
  static of(rope: RopeFields, owner: GeometryOwner, last: RopeGeometry | undefined): RopeGeometry {
    const places = placesOf(rope.points, owner.entity)
    const count = places.length / 2
    const geometry = last && last.#serves(rope, owner, count) ? last : new RopeGeometry(rope, owner, count)
    geometry.#layAlong(places, rope, owner)
    return geometry
  }

  private constructor(rope: RopeFields, owner: GeometryOwner, count: number) {
    super('rope', rope, owner, owner.row)
    this.#rope = rope
    this.#count = count
    this.trackSize = ropeTrackSize(count)
  }

  trackIn(rendering: Rendering): RopeTrack {
    const line = this.#line
    const before = rendering.glide(this.glideKey, line)
    const earlier = before.count === line.count && !this.#jumped ? before.places : line.places
    if (this.#track?.line !== line || this.#track.earlier !== earlier)
      this.#track = new RopeTrack(line, earlier)
    return this.#track
  }

  write(writer: TriangleWriter): readonly number[] {
    const { tint, tiled } = this.#rope
    const { count, width } = this.#line
    if (count < 2) return []
    const color = packColor(tint, this.alpha, this.adds)
    writer.use(this.frame, RIBBON | MEASURED | (tiled ? TILED : 0))
    for (let i = 0; i < count; i++) writer.rung(i, i + count, width / 2, 0, color)
    return wholeStripOf(count)
  }

  #serves(rope: RopeFields, { alpha }: GeometryOwner, count: number): boolean {
    const own = this.#rope
    return (
      count === this.#count &&
      rope.alpha * alpha === this.alpha &&
      rope.width === own.width &&
      rope.tiled === own.tiled &&
      rope.sheet === own.sheet &&
      rope.frame === own.frame &&
      rope.tint === own.tint &&
      rope.blend === own.blend
    )
  }

  #layAlong(places: readonly number[], rope: RopeFields, owner: GeometryOwner): void {
    const { frame } = this
    const { tiled, offset } = rope
    const width = widthOf(rope, frame)
    const period = tiled && frame ? (frame.width * width) / frame.height : 0
    this.#line = { places, count: this.#count, width, period, offset: tiled ? offset : 0 }
    this.#jumped = hasJumped(owner)
  }
}
