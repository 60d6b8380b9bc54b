// Powers and logarithms from plain arithmetic, for the reason given in trigonometry.ts.

// ln 2 in two parts. The first is short enough that its product with any exponent is exact.
const LN2_HIGH = 0.693145751953125
const LN2_LOW = 1.4286068203094173e-6

function wholePower(base: number, exponent: number): number {
  let result = 1
  for (let rest = Math.abs(exponent), factor = base; rest; rest = Math.floor(rest / 2), factor *= factor) {
    if (rest % 2) result *= factor
  }
  return exponent < 0 ? 1 / result : result
}

/** As `Math.exp`, with the same bits in every engine. */
export function exp(x: number): number {
  if (!(Math.abs(x) < 750)) return x < 0 ? 0 : x * Infinity
  const twos = Math.round(x / Math.LN2)
  const rest = x - twos * LN2_HIGH - twos * LN2_LOW
  let sum = 1
  for (let n = 14; n > 0; n--) sum = 1 + (sum * rest) / n
  // In two halves, because 2 to the power `twos` may overflow where the result does not.
  return sum * wholePower(2, twos >> 1) * wholePower(2, twos - (twos >> 1))
}

/** As `Math.log`, with the same bits in every engine. */
export function log(x: number): number {
  if (!(x > 0 && x < Infinity)) return x === 0 ? -Infinity : x < 0 ? NaN : x
  let twos = 0
  for (; x > Math.SQRT2; twos++) x /= 2
  for (; x < Math.SQRT1_2; twos--) x *= 2
  const ratio = (x - 1) / (x + 1)
  let sum = 0
  for (let n = 21; n > 0; n -= 2) sum = 1 / n + sum * ratio * ratio
  return twos * LN2_HIGH + (2 * ratio * sum + twos * LN2_LOW)
}

/** As `Math.pow` and `**`, with the same bits in every engine. */
export function pow(base: number, exponent: number): number {
  return Number.isInteger(exponent) ? wholePower(base, exponent) : exp(exponent * log(base))
}
