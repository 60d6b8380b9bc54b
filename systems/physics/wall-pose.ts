// A solid box or circle that is no free body's turns and scales with its entity.
import { cos, hypot, sin, type Point } from '../../core.js'
import { TAU, type Matrix } from '../../src/extend/index.js'
import type { Fitted } from './fit.js'

/** Sides of the polygon that stands for a stretched circle. */
const SIDES = 32

/** A sine below this is what rounding leaves of a quarter turn. */
const SLIGHT = 1e-9

const SQUARE: readonly Point[] = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
]

/** The way from a square or a circle that reaches 1 from its centre, to the wall in the world. `of` overwrites it. */
export class WallPose implements Matrix {
  a = 1
  b = 0
  c = 0
  d = 1
  x = 0
  y = 0
  halfWidth = 0
  halfHeight = 0
  /** What the matrix applies to, unless the wall is still an upright box or a circle. */
  outline: readonly Point[] | undefined
  readonly #ring = Array.from({ length: SIDES }, (_, side) => ({
    x: cos((side * TAU) / SIDES),
    y: sin((side * TAU) / SIDES),
  }))

  of(place: Matrix, { radius, width, height, offsetX, offsetY, fittedScaleX, fittedScaleY }: Fitted): this {
    // A fitted circle took its radius from the scale across.
    const across = (radius || width / 2) / Math.abs(fittedScaleX)
    const down = radius ? across : height / 2 / Math.abs(fittedScaleY)
    const a = (this.a = place.a * across)
    const b = (this.b = place.b * across)
    const c = (this.c = place.c * down)
    const d = (this.d = place.d * down)
    this.x = place.x + (place.a * offsetX) / fittedScaleX + (place.c * offsetY) / fittedScaleY
    this.y = place.y + (place.b * offsetX) / fittedScaleX + (place.d * offsetY) / fittedScaleY
    const slight = SLIGHT * (Math.abs(a) + Math.abs(b) + Math.abs(c) + Math.abs(d))
    if (radius) {
      this.halfWidth = hypot(a, c)
      this.halfHeight = hypot(b, d)
      const round = Math.abs(this.halfWidth - this.halfHeight) + Math.abs(a * b + c * d) / across <= slight
      this.outline = round ? undefined : this.#ring
    } else {
      const upright = Math.min(Math.abs(b) + Math.abs(c), Math.abs(a) + Math.abs(d)) <= slight
      this.halfWidth = upright ? Math.max(Math.abs(a), Math.abs(c)) : Math.abs(a) + Math.abs(c)
      this.halfHeight = upright ? Math.max(Math.abs(b), Math.abs(d)) : Math.abs(b) + Math.abs(d)
      this.outline = upright ? undefined : SQUARE
    }
    return this
  }

  /** Whether it has been scaled to nothing. */
  get flat(): boolean {
    return this.a * this.d === this.b * this.c
  }
}
