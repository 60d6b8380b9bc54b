// A body's frame is its place and its angle in the world. Scale is no part of it, and goes into its shapes.
import { cos, Parent, sin, Transform, type Point } from '../../core.js'
import { bitOf, fieldOf, Placement, POSITION, unapply, type RawWorld } from '../../src/extend/index.js'

export interface Frame extends Point {
  readonly angle: number
}

export const POSE_BITS = POSITION | bitOf(fieldOf(Transform, 'rotation'))

/** `of` overwrites this object's fields. */
export class Frames {
  x = 0
  y = 0
  angle = 0
  scaleX = 1
  scaleY = 1
  readonly #world: RawWorld
  readonly #placement: Placement
  readonly #transforms
  readonly #parents

  constructor(world: RawWorld) {
    this.#world = world
    this.#placement = world.cached(Placement)
    this.#transforms = world.table.store(Transform)
    this.#parents = world.table.store(Parent).has
  }

  /** Row 0 is the world's own frame. */
  of(row: number): this {
    const kind = this.#world.table.kinds[row]
    const { x, y, rotation, scaleX, scaleY } = this.#transforms.columns
    const placed = this.#transforms.has[kind]
    if (this.#parents[kind]) {
      this.of(this.#placement.parentRow(row))
      if (!placed) return this
      ;({ x: this.x, y: this.y } = this.#placement.of(row))
      this.angle += this.#sign * rotation[row]
      this.scaleX *= scaleX[row]
      this.scaleY *= scaleY[row]
    } else {
      this.x = placed ? x[row] : 0
      this.y = placed ? y[row] : 0
      this.angle = placed ? rotation[row] : 0
      this.scaleX = placed ? scaleX[row] : 1
      this.scaleY = placed ? scaleY[row] : 1
    }
    return this
  }

  /** A frame to keep. */
  copyOf(row: number): Frame {
    const { x, y, angle } = this.of(row)
    return { x, y, angle }
  }

  /** Writes the `Transform` that puts a row there. */
  put(row: number, x: number, y: number, angle: number): void {
    const parent = this.#placement.parentRow(row)
    if (parent) {
      angle = (angle - this.of(parent).angle) * this.#sign
      // A parent that is scaled to nothing has no room to move in.
      if (!(this.scaleX * this.scaleY)) return
      ;({ x, y } = unapply(this.#placement.of(parent), { x, y }))
    }
    const { columns } = this.#transforms
    columns.x[row] = x
    columns.y[row] = y
    columns.rotation[row] = angle
    this.#transforms.touch(row, POSE_BITS)
  }

  /** In a mirror, things turn the other way. */
  get #sign(): number {
    return this.scaleX * this.scaleY < 0 ? -1 : 1
  }
}

export function turned({ x, y }: Point, angle: number): Point {
  const [c, s] = [cos(angle), sin(angle)]
  return { x: c * x - s * y, y: s * x + c * y }
}

export function fromFrame(frame: Frame, point: Point): Point {
  const { x, y } = turned(point, frame.angle)
  return { x: frame.x + x, y: frame.y + y }
}

export function intoFrame(frame: Frame, { x, y }: Point): Point {
  return turned({ x: x - frame.x, y: y - frame.y }, -frame.angle)
}
