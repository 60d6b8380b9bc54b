// The line down the middle of a rope or a trail: four numbers to a point, which are its x and y and its unit direction.
import type { Entity, Point, Rect } from '../../core.js'
import { boundsOf, fail, padded } from '../../src/extend/index.js'

/** Points, or the x and y of each in turn. */
export type RopePoints = readonly Point[] | readonly number[]

/** Points whose distance squared is no more than this give no direction. */
export const LEAST_SQUARE = 1e-12

/** Strips up to this long share their indices. */
const MAX_SHARED_POINTS = 256

const isFlat = (points: RopePoints): points is readonly number[] => typeof points[0] === 'number'

/** The x and y of each point in turn, in a list that is not frozen and so is quick to read. It throws if one is bad. */
export function placesOf(points: RopePoints, entity: Entity): number[] {
  const refuse = (problem: string) => fail(`The Rope of entity ${entity} ${problem}.`)
  if (!Array.isArray(points as unknown)) refuse('takes a list of points')
  if (isFlat(points)) {
    const places = [...points]
    for (let i = 0; i < places.length; i++)
      if (!Number.isFinite(places[i])) refuse(`needs a number as points[${i}], not ${places[i]}`)
    if (places.length % 2) refuse(`has ${places.length} numbers in points, which is not two to a point`)
    return places
  }
  const places: number[] = []
  for (let i = 0; i < points.length; i++) {
    const point = points[i]
    if (!point || !Number.isFinite(point.x + point.y))
      refuse(`needs numbers as the x and y of points[${i}], not ${point?.x} and ${point?.y}`)
    places.push(point.x, point.y)
  }
  return places
}

/** Writes the spine through some places. */
export function traceSpine(
  places: readonly number[],
  spine: Float64Array = new Float64Array(places.length * 2),
): Float64Array {
  const count = places.length / 2
  for (let i = 0; i < count; i++) {
    spine[i * 4] = places[i * 2]
    spine[i * 4 + 1] = places[i * 2 + 1]
  }
  findWays(spine, 0, count - 1)
  return spine
}

/** Writes the direction at each point from `first` to `last`. One that has none takes that of the point before. */
export function findWays(spine: Float64Array, first: number, last: number): void {
  let wayX = 0
  let wayY = 0
  for (let i = first; i <= last; i++) {
    const from = (i > first ? i - 1 : i) * 4
    const to = (i < last ? i + 1 : i) * 4
    const x = spine[to] - spine[from]
    const y = spine[to + 1] - spine[from + 1]
    const square = x * x + y * y
    if (square > LEAST_SQUARE) {
      const share = 1 / Math.sqrt(square)
      wayX = x * share
      wayY = y * share
    }
    spine[i * 4 + 2] = wayX
    spine[i * 4 + 3] = wayY
  }
}

/** Whether the strip between two points, given by their first numbers, would twist to a point. */
export function twists(spine: Float64Array, from: number, to: number): boolean {
  const x = spine[to] - spine[from]
  const y = spine[to + 1] - spine[from + 1]
  return x || y
    ? (spine[from + 2] * x + spine[from + 3] * y) * (spine[to + 2] * x + spine[to + 3] * y) < 0
    : spine[from + 2] * spine[to + 2] + spine[from + 3] * spine[to + 3] < 0
}

/** Where a line doubles back, reverses the directions from there on, so that its strip folds. */
export function untwist(spine: Float64Array, first: number, last: number): void {
  for (let at = first * 4 + 4; at <= last * 4; at += 4) {
    if (!twists(spine, at - 4, at)) continue
    spine[at + 2] = -spine[at + 2]
    spine[at + 3] = -spine[at + 3]
  }
}

/** The triangles between the points from `first` to `last`, each of which has a vertex on its left and then its right. */
export function stripOf(first: number, last: number): number[] {
  const indices: number[] = []
  for (let at = first * 2; at < last * 2; at += 2) indices.push(at, at + 1, at + 2, at + 2, at + 1, at + 3)
  return indices
}

const strips: number[][] = []

/** The triangles between all of some points. */
export function wholeStripOf(count: number): readonly number[] {
  return count > MAX_SHARED_POINTS ? stripOf(0, count - 1) : (strips[count] ??= stripOf(0, count - 1))
}

/** Those vertices, for a strip of one width. */
export function sidesOf(spine: Float64Array, width: number): Point[] {
  return Array.from({ length: spine.length / 2 }, (_, index) => {
    const at = (index >> 1) * 4
    const left = (index & 1 ? -width : width) / 2
    return { x: spine[at] + spine[at + 3] * left, y: spine[at + 1] - spine[at + 2] * left }
  })
}

export function boundsOfSpines(spines: readonly Float64Array[], width: number): Rect {
  const points = spines.flatMap((spine) => sidesOf(spine, 0))
  return points.length ? padded(boundsOf(points), width / 2, width / 2) : { x: 0, y: 0, width: 0, height: 0 }
}
