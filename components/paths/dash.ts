import { lerp } from '../../core.js'
import { addKnot, distance, type Knot, type Polyline } from './segments.js'

/** A stroke with more dashes and gaps than this is drawn solid. */
const MAX_DASHES = 10_000

const sumOf = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0)

/** Whether a pattern breaks these lines at all. */
export function isDashed(lines: readonly Polyline[], dashes: readonly number[]): boolean {
  if (!dashes.length) return false
  const lengthOf = ({ knots, closed }: Polyline) =>
    sumOf(knots.map((knot, i) => (i || closed ? distance(knots.at(i - 1)!, knot) : 0)))
  return (sumOf(lines.map(lengthOf)) / sumOf(dashes)) * dashes.length <= MAX_DASHES
}

/** Cuts a line into its dashes, as a canvas does. */
export function dashed(line: Polyline, dashes: readonly number[], offset: number): Polyline[] {
  const { knots, closed } = line
  const pattern = dashes.length % 2 ? [...dashes, ...dashes] : dashes
  const period = sumOf(pattern)
  let index = 0
  let skipped = ((offset % period) + period) % period
  while (skipped > 0 && skipped >= pattern[index % pattern.length])
    skipped -= pattern[index++ % pattern.length]
  /** What remains of the dash or the gap in progress. */
  let left = pattern[index % pattern.length] - skipped
  const startsOn = index % 2 === 0
  const pieces: Knot[][] = startsOn ? [[knots[0]]] : []
  for (let i = 1; i < knots.length + +closed; i++) {
    const [from, to] = [knots[i - 1], knots[i % knots.length]]
    const length = distance(from, to)
    const knotAt = (along: number) => ({
      x: lerp(from.x, to.x, along / length),
      y: lerp(from.y, to.y, along / length),
      smooth: false,
    })
    let along = 0
    while (along + left < length) {
      along += left
      // A dash of no length still needs a direction, for its caps.
      if (index % 2 === 0)
        addKnot(pieces.at(-1)!, knotAt(along + (pattern[index % pattern.length] ? 0 : 1e-4)))
      else pieces.push([knotAt(along)])
      left = pattern[++index % pattern.length]
    }
    left -= length - along
    if (index % 2 === 0) addKnot(pieces.at(-1)!, to)
  }
  if (closed && startsOn && index % 2 === 0) {
    if (pieces.length === 1) return [line]
    for (const knot of pieces.shift()!) addKnot(pieces.at(-1)!, knot)
  }
  return pieces.map((piece) => ({ knots: piece, closed: false }))
}
