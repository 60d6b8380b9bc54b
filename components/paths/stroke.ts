// The area that a stroke covers. Taps use it as well as drawing, so its maths is exact.
import { acos, atan2, cos, sin, type Point } from '../../core.js'
import { dashed, isDashed } from './dash.js'
import type { PathFields } from './fields.js'
import { distance, type Knot, type Polyline } from './segments.js'

export type Pen = Pick<PathFields, 'strokeWidth' | 'join' | 'cap' | 'miterLimit' | 'dashes' | 'dashOffset'>

const MAX_STEPS_IN_ROUND = 256

const moved = ({ x, y }: Point, way: Point, ahead: number, left: number): Point => ({
  x: x + way.x * ahead + way.y * left,
  y: y + way.y * ahead - way.x * left,
})

const withoutRepeats = (side: number[]) => side.filter((index, i) => index !== side[i - 1])

/** The stroke of one line, as a ladder: each rung joins a point on its left side to one on its right. */
export class Band {
  readonly points: Point[] = []
  /** By rung, an index into `points`. */
  readonly left: number[] = []
  readonly right: number[] = []
  readonly closed: boolean
  /** Whether it turns so tightly that it overlaps itself. */
  folded = false
  readonly #pen: Pen
  readonly #radius: number
  readonly #tolerance: number

  constructor({ knots, closed }: Polyline, pen: Pen, tolerance: number) {
    const count = knots.length
    this.closed = closed && count > 1
    this.#pen = pen
    this.#radius = pen.strokeWidth / 2
    this.#tolerance = tolerance
    const lengths = knots.map((knot, i) => distance(knot, knots[(i + 1) % count]))
    const ways = knots.map(({ x, y }, i) => {
      const next = knots[(i + 1) % count]
      return lengths[i] ? { x: (next.x - x) / lengths[i], y: (next.y - y) / lengths[i] } : { x: 1, y: 0 }
    })
    if (!this.closed) this.#cap(knots[0], ways[0], -1)
    for (let i = this.closed ? 0 : 1; i < (this.closed ? count : count - 1); i++) {
      const before = (i || count) - 1
      this.#join(knots[i], ways[before], ways[i], Math.min(lengths[before], lengths[i]))
    }
    if (!this.closed) this.#cap(knots[count - 1], ways[Math.max(count - 2, 0)], 1)
  }

  /** Its outline, as indices. What it covers is on the right, and is where the winding is not zero. */
  get loops(): number[][] {
    const [left, right] = [withoutRepeats(this.left), withoutRepeats(this.right).toReversed()]
    return this.closed ? [left, right] : [[...left, ...right]]
  }

  get contours(): Point[][] {
    return this.loops.map((loop) => loop.map((index) => this.points[index]))
  }

  #add(point: Point): number {
    return this.points.push(point) - 1
  }

  #rung(left: number, right: number): void {
    this.left.push(left)
    this.right.push(right)
  }

  #stepsIn(angle: number): number {
    const most = 2 * acos(Math.max(1 - this.#tolerance / this.#radius, 0.7))
    return Math.min(Math.ceil(Math.abs(angle) / most) || 1, MAX_STEPS_IN_ROUND)
  }

  /** `end` is -1 at the start and 1 at the end. */
  #cap(at: Point, way: Point, end: number): void {
    const radius = this.#radius
    const { cap } = this.#pen
    const across = (ahead: number, aside: number) =>
      this.#rung(this.#add(moved(at, way, ahead, aside)), this.#add(moved(at, way, ahead, -aside)))
    if (cap !== 'round') return across(cap === 'square' ? radius * end : 0, radius)
    const steps = this.#stepsIn(Math.PI / 2)
    for (let i = 0; i <= steps; i++) {
      // The last rung stops half a step short of the tip.
      const angle = ((end > 0 ? i : steps - i) * Math.PI) / (2 * steps + 1)
      across(sin(angle) * radius * end, cos(angle) * radius)
    }
  }

  /** `room` is the length of the shorter of the two lines that meet. */
  #join(at: Knot, arriving: Point, leaving: Point, room: number): void {
    const radius = this.#radius
    const { join, miterLimit } = this.#pen
    const cross = arriving.x * leaving.y - arriving.y * leaving.x
    const dot = arriving.x * leaving.x + arriving.y * leaving.y
    /** How far to the left the outside of the turn is. */
    const outside = cross >= 0 ? radius : -radius
    /** How far past the knot the sides meet, and the length of that miter in stroke widths. */
    const overshoot = (radius * Math.abs(cross)) / (1 + dot)
    const miter = Math.sqrt(2 / Math.max(1 + dot, 0))
    const style = at.smooth ? 'round' : join
    const outer: number[] = []
    if ((miter - 1) * radius < this.#tolerance || (style === 'miter' && miter <= miterLimit))
      outer.push(this.#add(moved(at, arriving, overshoot, outside)))
    else {
      const angle = atan2(Math.abs(cross), dot)
      const steps = style === 'round' ? this.#stepsIn(angle) : 1
      for (let i = 0; i <= steps; i++)
        outer.push(
          this.#add(
            moved(at, arriving, sin((angle * i) / steps) * radius, cos((angle * i) / steps) * outside),
          ),
        )
    }
    const fits = dot > -0.9999 && overshoot <= room / 2
    const inner = fits
      ? [this.#add(moved(at, arriving, -overshoot, -outside))]
      : [moved(at, arriving, 0, -outside), moved(at, arriving, 0, 0), moved(at, leaving, 0, -outside)].map(
          (point) => this.#add(point),
        )
    this.folded ||= !fits
    for (let i = 0; i < Math.max(outer.length, inner.length); i++) {
      const far = outer[Math.min(i, outer.length - 1)]
      const near = inner[Math.min(i, inner.length - 1)]
      if (outside > 0) this.#rung(far, near)
      else this.#rung(near, far)
    }
  }
}

/** A band for each line, or for each dash. */
export function bandsOf(lines: readonly Polyline[], pen: Pen, tolerance: number): Band[] {
  const pieces = isDashed(lines, pen.dashes)
    ? lines.flatMap((line) => dashed(line, pen.dashes, pen.dashOffset))
    : lines
  return pieces
    .filter(({ knots }) => knots.length > 1 || pen.cap !== 'butt')
    .map((piece) => new Band(piece, pen, tolerance))
}
