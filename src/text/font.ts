import type { Asset } from '../assets/asset.js'
import { fail } from '../errors.js'
import type { FontData } from './glyphs.js'

/** A font whose glyphs are images. The simulation lays it out. */
export interface BitmapFont extends Asset<FontData> {
  /** @internal */
  readonly Typesetter: object
}

/** A font file, which the host draws as it does a system font. */
export interface WebFont extends Asset<{ readonly family: string }> {
  /** @internal */
  readonly css: string
}

/** A CSS font, or a font asset. */
export type Font = string | WebFont | BitmapFont

export function isBitmap(font: Font): font is BitmapFont {
  return !!(font as BitmapFont)?.Typesetter
}

export function cssOf(font: string | WebFont): string {
  if (typeof font === 'string') return font
  return (
    font?.css ??
    fail("A font is a CSS font such as '24px serif', or an asset such as bitmapFont() or webFont().")
  )
}

const CSS_FONT =
  /^((?:(?:italic|oblique|bold|bolder|lighter|normal|small-caps|\d+)\s+)*)(?:([\d.]+)px(?:\s*\/\s*\S+)?\s+)?(.*)/s

/** Splits a CSS font into its size and the rest. The rest keeps a `#` where the size goes. */
export function parseFont(font: string): { size: number; face: string } {
  const [, style, size, family] = CSS_FONT.exec(font.trim())!
  if (/^[\d.]/.test(family)) fail(`Write the font '${font}' with its size in px, and then a family.`)
  return { size: Number(size ?? 24), face: `${style}#px ${family}` }
}

/** A CSS font in bold, unless it names a weight, and at a size if one is given. An asset is left as it is. */
export function bolded(font: Font, size?: number): Font {
  if (typeof font !== 'string') return font
  const parsed = parseFont(font)
  const weight = /(bold|lighter|\d).*#/.test(parsed.face) ? '' : 'bold '
  return weight + parsed.face.replace('#', `${size ?? parsed.size}`)
}

/** The width of the longest line, from a fixed guess per character, so that it is the same on every machine. */
export function estimateWidth(lines: readonly string[], size: number): number {
  const widths = lines.map((line) => [...line].reduce((sum, char) => sum + (char > '\u2e7f' ? 1 : 0.6), 0))
  return Math.max(...widths) * size
}

/** The distance between lines, as a multiple of the font's size. */
export const LINE_HEIGHT = 1.25
