// The small values that LDtk writes everywhere.
import type { Point } from '../../../core.js'
import { fail, type Datum } from '../../../src/extend/index.js'

/** Pixels along the side of a level or an entity, and from an origin. */
export const MAX_PIXELS = 1 << 24

/** Tiles that are placed in one level, and its entities. */
export const MAX_PLACED_TILES = 1 << 21
export const MAX_ENTITIES = 1 << 16

export function pixelsOf(datum: Datum, fallback?: number): number {
  const number = datum.number(fallback)
  return Math.abs(number) <= MAX_PIXELS ? number : datum.refuse(`within ${MAX_PIXELS} of 0`)
}

/** From `[x, y]`. */
export function pairOf(datum: Datum): Point {
  if (lengthOf(datum) !== 2) datum.refuse('a list of two numbers')
  const [x, y] = datum.list().map((item) => pixelsOf(item))
  return { x, y }
}

/** From `#rrggbb`. */
export function colorOf(datum: Datum): number {
  return /^#[\da-f]{6}$/i.test(datum.string())
    ? parseInt(datum.string().slice(1), 16)
    : datum.refuse('a colour')
}

/** Of a list, without reading its items. A missing list is empty. */
export function lengthOf(datum: Datum): number {
  return !datum.exists ? 0 : Array.isArray(datum.value) ? datum.value.length : datum.refuse('a list')
}

export function checkLimit(count: number, limit: number, what: string): void {
  if (count > limit) fail(`it has ${count} ${what}, and the limit is ${limit}`)
}
