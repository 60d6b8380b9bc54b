// Both hosts pass an image's file through here, so that they agree on what loads and on its size.
import { fail } from '../errors.js'

export const NOT_AN_IMAGE = 'it is damaged, or not an image'

const CUT_SHORT = 'the file is cut short'

/** Browsers and Skia decode as much of a PNG or a JPEG as there is, and report nothing. */
export function checkWhole(bytes: Uint8Array): void {
  const has = (text: string, at: number) => [...text].every((char, i) => bytes[at + i] === char.charCodeAt(0))
  // The search is from the end, where some tools put bytes of their own.
  const endsAfter = (start: number, mark: string) => {
    for (let at = bytes.length; at > start; at--)
      if (bytes[at] === mark.charCodeAt(0) && has(mark, at)) return
    fail(CUT_SHORT)
  }
  if (has('\x89PNG', 0)) endsAfter(0, 'IEND\xaeB`\x82')
  if (has('RIFF', 0) && bytes.length < 8 + (bytes[4] | (bytes[5] << 8) | (bytes[6] << 16) | (bytes[7] << 24)))
    fail(CUT_SHORT)
  if (has('\xff\xd8', 0)) {
    // A thumbnail among the headers has an end mark too.
    let at = 2
    while (bytes[at] === 0xff && bytes[at + 1] < 0xff && bytes[at + 1] !== 0xda)
      at += 2 + ((bytes[at + 2] << 8) | bytes[at + 3])
    endsAfter(at, '\xff\xd9')
  }
}

/**
 * The text of an SVG, or nothing for another kind of file. One with no size of its own is given that of its
 * viewBox, where a browser would fit it into 300×150.
 */
export function sizedSvg(bytes: Uint8Array): string | undefined {
  if (!/^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 256)))) return undefined
  const text = new TextDecoder()
    .decode(bytes)
    .replace(/<!--[^]*?(-->|$)/g, '')
    .trim()
  const [root] = /<svg\s[^>]*>?/.exec(text) ?? fail(NOT_AN_IMAGE)
  if (!root.endsWith('/>') && !/<\/svg\s*>$/.test(text)) fail(CUT_SHORT)
  const box = /\sviewBox\s*=\s*["']([^"']*)/.exec(root)?.[1] ?? ''
  const [, , width, height] = box
    .trim()
    .split(/[\s,]+/)
    .map((number) => Math.round(Number(number)))
  const hasBox = width > 0 && height > 0
  // One side is enough where the viewBox gives the shape.
  if ((root.match(/\s(width|height)\s*=\s*["'][\d.]+[a-z]*["']/g)?.length ?? 0) + +hasBox > 1) return text
  if (!hasBox) fail('it has no size. Give its <svg> a width and a height, or a viewBox')
  const rest = root.slice(4).replace(/\s(width|height)\s*=\s*("[^"]*"|'[^']*')/g, '')
  return text.replace(root, () => `<svg width="${width}" height="${height}"${rest}`)
}

/**
 * The pieces of a file, less a PNG's gamma and profile. Its colours are drawn as they are stored, as editors and
 * WebGL show them, where a 2D canvas would convert them.
 */
export function withoutColorProfile<Bytes extends Uint8Array>(bytes: Bytes): Bytes[] {
  const piece = (from: number, to?: number) => bytes.subarray(from, to) as Bytes
  const name = (at: number) => String.fromCharCode(...piece(at, at + 4))
  if (name(0) !== '\x89PNG') return [bytes]
  const kept = [piece(0, 8)]
  for (let at = 8, end; at < bytes.length; at = end) {
    end = at + 12 + piece(at, at + 4).reduce((sum, byte) => sum * 256 + byte, 0)
    if (!/gAMA|cHRM|iCCP|cICP/.test(name(at + 4))) kept.push(piece(at, end))
  }
  return kept
}
