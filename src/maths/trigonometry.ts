// `Math.sin` and its kin differ between JavaScript engines in their last bits, and a replay drifts on that.
// These use only arithmetic and `sqrt`, which every engine rounds alike.

const HALF_PI = Math.PI / 2
/** A whole turn, in radians. */
export const TAU = Math.PI * 2

/** The sine of `angle` plus a whole number of quarter turns. */
function sineFrom(angle: number, quarters: number): number {
  // Beyond this a double is too coarse to name a place on the circle; the remainder keeps the result in range.
  if (Math.abs(angle) > 1e9) angle %= TAU
  const turns = Math.round(angle / HALF_PI)
  // π/2 in three parts. The first two are short enough that their products with `turns` are exact.
  const x = angle - turns * 1.570796251296997 - turns * 7.549789415861596e-8 - turns * 5.390302858158119e-15
  const quadrant = turns + quarters
  const square = x * x
  // The Taylor series of the cosine or the sine, from its last term inward.
  let sum = 1
  for (let n = quadrant & 1 ? 18 : 17; n > 1; n -= 2) sum = 1 - (sum * square) / (n * (n - 1))
  if (!(quadrant & 1)) sum *= x
  return quadrant & 2 ? -sum : sum
}

/** As `Math.sin`, with the same bits in every engine. */
export function sin(angle: number): number {
  return sineFrom(angle, 0)
}

/** As `Math.cos`, with the same bits in every engine. */
export function cos(angle: number): number {
  return sineFrom(angle, 1)
}

/** As `Math.tan`, with the same bits in every engine. */
export function tan(angle: number): number {
  return sin(angle) / cos(angle)
}

/** The arctangent of a ratio from 0 to 1. */
function arcOf(ratio: number): number {
  // Halving the angle twice brings the ratio under 0.2, where twelve terms reach full precision.
  let x = ratio / (1 + Math.sqrt(1 + ratio * ratio))
  x /= 1 + Math.sqrt(1 + x * x)
  let sum = 0
  for (let n = 23; n > 0; n -= 2) sum = 1 / n - sum * x * x
  return 4 * x * sum
}

/** As `Math.atan2`, with the same bits in every engine. */
export function atan2(y: number, x: number): number {
  const run = Math.abs(x)
  const rise = Math.abs(y)
  let angle =
    rise === run ? rise && HALF_PI / 2 : rise < run ? arcOf(rise / run) : HALF_PI - arcOf(run / rise)
  if (x < 0 || Object.is(x, -0)) angle = Math.PI - angle
  return y < 0 || Object.is(y, -0) ? -angle : angle
}

/** As `Math.asin`, with the same bits in every engine. */
export function asin(x: number): number {
  return atan2(x, Math.sqrt((1 - x) * (1 + x)))
}

/** As `Math.acos`, with the same bits in every engine. */
export function acos(x: number): number {
  return atan2(Math.sqrt((1 - x) * (1 + x)), x)
}

/** The length of a vector, with the same bits in every engine. */
export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y)
}

/** The same direction, as an angle from -π to π. */
export function wrapAngle(angle: number): number {
  return angle - TAU * Math.round(angle / TAU)
}
