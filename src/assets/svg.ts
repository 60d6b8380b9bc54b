import { fail } from '../errors.js'
import { CUT_SHORT, NOT_AN_IMAGE } from './check-image.js'

/** CSS pixels in each unit. A share of the page, as a percentage is, gives an image no size. */
const UNITS: Record<string, number> = {
  '': 1,
  px: 1,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  q: 96 / 101.6,
  pt: 96 / 72,
  pc: 16,
  em: 16,
  rem: 16,
  ex: 8,
}

/**
 * An SVG with its size written in whole pixels, or nothing for another kind of file. Browsers round other sizes in
 * different ways, and make up different ones for a side that is missing.
 */
export function sizedSvg(bytes: Uint8Array): { text: string; width: number; height: number } | undefined {
  if (!/^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 256)))) return undefined
  const text = new TextDecoder()
    .decode(bytes)
    .replace(/<!--[^]*?(-->|$)/g, '')
    .trim()
  const [root] = /<svg\s[^>]*>?/.exec(text) ?? fail(NOT_AN_IMAGE)
  if (!root.endsWith('/>') && !/<\/svg\s*>$/.test(text)) fail(CUT_SHORT)
  const attribute = (name: string) =>
    new RegExp(`\\s${name}\\s*=\\s*["']([^"']*)`).exec(root)?.[1].trim() ?? ''
  const [, , boxWidth, boxHeight] = attribute('viewBox')
    .split(/[\s,]+/)
    .map(Number)
  const shape = boxWidth > 0 ? boxHeight / boxWidth : NaN
  const across = pixelsOf(attribute('width')) || pixelsOf(attribute('height')) / shape || boxWidth
  const down = pixelsOf(attribute('height')) || across * shape
  if (!(across > 0 && down > 0)) fail('it has no size. Give its <svg> a width and a height, or a viewBox')
  const [width, height] = [across, down].map((side) => Math.round(side) || 1)
  const rest = root.slice(4).replace(/\s(width|height)\s*=\s*("[^"]*"|'[^']*')/g, '')
  return { text: text.replace(root, () => `<svg width="${width}" height="${height}"${rest}`), width, height }
}

function pixelsOf(length: string): number {
  const [, number, unit] = /^(\+?[\d.]+(?:e[+-]?\d+)?)([a-z]*)$/.exec(length.toLowerCase()) ?? []
  return Number(number) * UNITS[unit]
}
