// Font tools store coverage and distance in several ways, and their descriptors do not reliably say which.
// Each function here rewrites a page's RGBA bytes into the one form that the back ends draw.
import type { Rect } from '../maths/geometry.js'

export function whiten(pixels: Uint8ClampedArray): void {
  for (let at = 0; at < pixels.length; at += 4) pixels[at] = pixels[at + 1] = pixels[at + 2] = 255
}

/** A page that is all opaque grey holds its coverage as brightness. */
export function developCoverage(pixels: Uint8ClampedArray): void {
  for (let at = 0; at < pixels.length; at += 4) {
    if (pixels[at + 3] < 255 || pixels[at] !== pixels[at + 1] || pixels[at] !== pixels[at + 2]) return
  }
  for (let at = 0; at < pixels.length; at += 4) pixels[at + 3] = pixels[at]
  whiten(pixels)
}

/** Leaves the distances in red, green and blue, rising inward, with no transparency to spoil them. */
export function developField(
  pixels: Uint8ClampedArray,
  width: number,
  multi: boolean,
  glyphs: readonly Rect[],
): void {
  // A single distance is in alpha if that varies inside the glyphs. Between them it may just be unused.
  const inAlpha = !multi && pixels.some((value, at) => (at & 3) === 3 && value > 0 && value < 255)
  for (let at = 0; at < pixels.length; at += 4) {
    if (!multi) pixels[at] = pixels[at + 1] = pixels[at + 2] = pixels[inAlpha ? at + 3 : at]
    pixels[at + 3] = 255
  }
  // The corner of a glyph's rectangle is outside the glyph, so bright corners mean that the sign is reversed.
  const bright = glyphs.filter(({ x, y }) => {
    const at = (Math.round(y) * width + Math.round(x)) * 4
    return +(pixels[at] > 127) + +(pixels[at + 1] > 127) + +(pixels[at + 2] > 127) > 1
  })
  if (bright.length * 2 <= glyphs.length) return
  for (let at = 0; at < pixels.length; at++) if ((at & 3) < 3) pixels[at] = 255 - pixels[at]
}
