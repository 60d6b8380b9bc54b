// Pictures that are made in memory, and not read from an image file.
import type { Rect, Size } from '../maths/geometry.js'

export interface Bitmap extends Size {
  /** Row by row. Each has red in its lowest byte and alpha in its highest, so that its bytes are RGBA. */
  readonly pixels: Uint32Array
}

/** A part of a picture, with its place in that. */
export type Patch = Bitmap & Rect

export const blankBitmap = (width: number, height: number): Bitmap => ({
  width,
  height,
  pixels: new Uint32Array(width * height),
})

/** Without its clear margins, but for one pixel of each, which a smoothed edge blends with. */
export function trimmed({ width, height, pixels }: Bitmap): Patch {
  let [left, top, right, bottom] = [width, height, 0, 0]
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (!(pixels[at] >>> 24)) continue
      if (x < left) left = x
      if (x >= right) right = x + 1
      if (y < top) top = y
      bottom = y + 1
    }
  }
  if (!right) return { x: 0, y: 0, ...blankBitmap(0, 0) }
  const [x, y] = [Math.max(left - 1, 0), Math.max(top - 1, 0)]
  const patch = { x, y, ...blankBitmap(Math.min(right + 1, width) - x, Math.min(bottom + 1, height) - y) }
  for (let row = 0, at = y * width + x; row < patch.height; row++, at += width)
    patch.pixels.set(pixels.subarray(at, at + patch.width), row * patch.width)
  return patch
}

/** Copies all of one picture into another, in which it must fit. */
export function paste(target: Bitmap, { width, height, pixels }: Bitmap, x: number, y: number): void {
  for (let row = 0; row < height; row++)
    target.pixels.set(pixels.subarray(row * width, (row + 1) * width), (y + row) * target.width + x)
}

/** For each picture, the index of the first that is the same. `keyOf` can tell apart those with the same pixels. */
export function originalsOf<T extends Bitmap>(
  bitmaps: readonly T[],
  keyOf: (bitmap: T) => string = () => '',
): number[] {
  const firsts = new Map<string, number>()
  return bitmaps.map((bitmap, index) => {
    const { width, pixels } = bitmap
    let hash = 0
    for (let at = 0; at < pixels.length; at++)
      hash = Math.imul((hash >>> 15) ^ hash ^ pixels[at], 0x2c1b3c6d) + 1
    const key = `${width} ${pixels.length} ${hash} ${keyOf(bitmap)}`
    const first = firsts.get(key)
    if (first === undefined) firsts.set(key, index)
    return first !== undefined && bitmaps[first].pixels.every((pixel, at) => pixel === pixels[at])
      ? first
      : index
  })
}
