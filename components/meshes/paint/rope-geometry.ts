import type { Frame, Point, Rect } from '../../../core.js'
import {
  packColor,
  RIBBON,
  TILED,
  type GeometryOwner,
  type TriangleWriter,
} from '../../../src/extend/index.js'
import type { Look } from '../look.js'
import { findWays, spineOf } from '../spine.js'
import { boundsOfSpine, ribbon } from './ribbon.js'
import { SoftwareGeometry } from './software-geometry.js'

interface RopeFields extends Look {
  readonly points: readonly Point[]
  readonly width: number
  readonly tiled: boolean
  readonly offset: number
}

const PLAIN_WIDTH = 8

export function widthOf({ width }: RopeFields, frame: Frame | undefined): number {
  return width > 0 ? width : (frame?.height ?? PLAIN_WIDTH)
}

export class RopeGeometry extends SoftwareGeometry {
  readonly #rope: RopeFields
  readonly #spine: readonly number[]

  constructor(rope: RopeFields, owner: GeometryOwner) {
    super('rope', rope, owner, owner.row)
    this.#rope = rope
    this.#spine = spineOf(rope.points, owner.entity)
  }

  bounds(): Rect {
    return boundsOfSpine(this.#spine, widthOf(this.#rope, this.frame))
  }

  write(writer: TriangleWriter, before: this): readonly number[] {
    const { frame } = this
    const { tint, tiled, offset } = this.#rope
    const count = this.#spine.length / 2
    if (count < 2) return []
    const last = count - 1
    const glides = before.#spine.length === count * 2 && !this.jumped
    const width = widthOf(this.#rope, frame)
    const color = packColor(tint, this.alpha, this.adds)
    const { spine, earlier, ways, earlierWays, radii, us, colors } = ribbon.reserve(count)
    spine.set(this.#spine)
    earlier.set(glides ? before.#spine : this.#spine)
    findWays(spine, 0, last, ways)
    findWays(earlier, 0, last, earlierWays)
    us[0] = 0
    for (let i = 1; i < count; i++) {
      const x = spine[i * 2] - spine[i * 2 - 2]
      const y = spine[i * 2 + 1] - spine[i * 2 - 1]
      us[i] = us[i - 1] + Math.sqrt(x * x + y * y)
    }
    const period = tiled && frame ? (frame.width * width) / frame.height : us[last] || 1
    const start = tiled ? offset % period : 0
    for (let i = 0; i < count; i++) {
      us[i] = (us[i] - start) / period
      radii[i] = width / 2
      colors[i] = color
    }
    writer.use(frame, tiled ? RIBBON | TILED : RIBBON)
    ribbon.write(writer, 0, last, { earlier, earlierWays, earlierLast: last, lag: 0 })
    return ribbon.stripOf(count)
  }
}
