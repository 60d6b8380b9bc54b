// The path data of a polygon, written and read digit by digit. Games make it afresh in every tick, and turning
// numbers to text and back in the general way costs more than drawing them.
import type { Point } from '../../core.js'

const [SPACE, MINUS, DOT, ZERO, L, M, Z] = [32, 45, 46, 48, 76, 77, 90]

/** Path data is written to a ten-thousandth of a pixel. */
const PARTS = 1e4
/** A call takes only so many arguments. */
const MAX_POINTS = 1024
/** A whole number with this many digits is exact, and so is its quotient by a power of ten. */
const MAX_DIGITS = 15
const MAX_WHOLE_DIGITS = 9

/** False if the number is too large, or is none. */
function writeNumber(codes: number[], value: number): boolean {
  const rounded = Math.round(value * PARTS)
  if (!(Math.abs(rounded) < 1e9)) return false
  if (rounded < 0) codes.push(MINUS)
  let rest = Math.abs(rounded) | 0
  let unit = PARTS
  while (unit * 10 <= rest) unit *= 10
  for (; rest || unit >= PARTS; unit = (unit / 10) | 0) {
    if (unit * 10 === PARTS) codes.push(DOT)
    const digit = (rest / unit) | 0
    codes.push(ZERO + digit)
    rest -= digit * unit
  }
  return true
}

/** Path data for lines through some points, unless they are very many or very far away. */
export function writeLines(points: readonly Point[], closed: boolean): string | undefined {
  if (points.length > MAX_POINTS) return undefined
  const codes: number[] = []
  for (let i = 0; i < points.length; i++) {
    codes.push(i ? L : M)
    if (!writeNumber(codes, points[i].x)) return undefined
    codes.push(SPACE)
    if (!writeNumber(codes, points[i].y)) return undefined
  }
  if (closed) codes.push(Z)
  return String.fromCharCode.apply(null, codes)
}

/** The x and y of each corner in turn, if the data is one polygon in the form that `polygonPath` gives. */
export function readPolygon(d: string): number[] | undefined {
  const end = d.length - 1
  if (end < 1 || d.charCodeAt(end) !== Z) return undefined
  const corners: number[] = []
  for (let at = 0; at < end;) {
    if (d.charCodeAt(at++) !== (corners.length & 1 ? SPACE : corners.length ? L : M)) return undefined
    const negative = d.charCodeAt(at) === MINUS
    const start = negative ? ++at : at
    let dot = -1
    let digits = 0
    let divisor = 1
    for (; ; at++) {
      const code = d.charCodeAt(at)
      if (code >= ZERO && code <= ZERO + 9) {
        digits = digits * 10 + (code - ZERO)
        if (dot >= 0) divisor *= 10
      } else if (code === DOT && dot < 0) dot = at
      else break
    }
    const whole = (dot < 0 ? at : dot) - start
    if (!whole || whole > MAX_WHOLE_DIGITS || at - start > MAX_DIGITS) return undefined
    if (whole > 1 && d.charCodeAt(start) === ZERO) return undefined
    corners.push((negative ? -digits : digits) / divisor)
  }
  return corners.length & 1 ? undefined : corners
}
