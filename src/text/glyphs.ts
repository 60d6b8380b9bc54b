// What every kind of bitmap font is turned into.
import type { Texture } from '../assets/asset.js'
import { fail } from '../errors.js'
import { MAX_GLYPHS } from '../limits.js'
import type { Rect } from '../maths/geometry.js'
import type { Bidi } from './direction.js'
import { whiten } from './pages.js'
import { NEEDS_SHAPING, RIGHT_TO_LEFT } from './scripts.js'

/** A glyph as a file gives it, in the pixels of its page. */
export interface GlyphEntry extends Rect {
  /** Empty for the glyph that stands for missing ones. */
  readonly character: string
  readonly page: number
  readonly offsetX: number
  readonly offsetY: number
  readonly advance: number
}

export interface FontMetrics {
  readonly size: number
  readonly lineHeight: number
  /** From the top of a line to its baseline, where that is known. */
  readonly base?: number
  readonly glyphs: readonly GlyphEntry[]
  readonly kernings: readonly (readonly [first: string, second: string, amount: number])[]
}

export interface Glyph {
  /** With none, it draws nothing. */
  readonly texture: Texture | undefined
  /** The same page in plain white, so that an outline or a shadow has exactly its own colour. */
  readonly silhouette: Texture | undefined
  readonly source: Rect
  /** Where its pixels go, from the pen and the top of the line. */
  readonly inner: Rect
  readonly advance: number
  /** By the glyph that follows. */
  kerning: Map<Glyph, number> | undefined
}

/** Lengths are in logical pixels, at the font's own size. */
export interface FontData {
  readonly size: number
  readonly lineHeight: number
  /** The characters that it has a picture for. */
  readonly characters: readonly string[]
  /** @internal */
  readonly glyphs: ReadonlyMap<string, Glyph>
  /** @internal By UTF-16 unit: the glyphs that never join a neighbour, so that text made of them needs no segmenting. */
  readonly plain: readonly (Glyph | undefined)[]
  /** @internal With no texture, it is drawn as an empty box. */
  readonly fallback: Glyph
  /** @internal Whether its pixels are meant to land on logical pixels. */
  readonly aligned: boolean
  /** @internal */
  readonly smooth: boolean
  /** @internal From the top of a line to its baseline. */
  readonly base: number
  /** @internal The CSS font for text that it cannot shape, with `#` in place of the size. */
  readonly face: string
  /** @internal Only a font with right-to-left glyphs has this. */
  readonly bidi?: Bidi
}

/** The options that every kind of bitmap font has. */
export interface GlyphOptions {
  /** Image pixels to each logical pixel: 2 for a font drawn at twice the size. */
  readonly resolution?: number
  /** The character to draw for one that the font lacks. */
  readonly fallback?: string
}

const JOINS = /[\p{M}\p{C}\u0d4e\u0e33\u0eb3\u1100-\u11ff\uff9e\uff9f]/u
const PRIVATE = /\p{Co}/u

/** Spaces of other widths, which `toLocaleString` writes and few fonts have. */
const SPACES = '\u00a0\u2002\u2003\u2007\u2008\u2009\u200a\u202f'

/** The share of a line that is above the baseline in most fonts, and in baked ones. */
const USUAL_BASE = 0.78

export function fontOf(
  metrics: FontMetrics,
  pages: ReadonlyMap<number, Texture>,
  { resolution = 1, fallback }: GlyphOptions,
): FontData {
  const count = metrics.glyphs.length
  if (!count) fail('it has no glyphs')
  if (count > MAX_GLYPHS) fail(`it has ${count} glyphs, and the limit is ${MAX_GLYPHS}`)
  if (!(metrics.lineHeight > 0)) fail(`its line height should be above 0, but is ${metrics.lineHeight}`)
  const size = metrics.size / resolution
  const lineHeight = metrics.lineHeight / resolution
  const textures = [...pages.values()]
  const silhouettes = new Map(textures.map((page) => [page, page.field ? page : silhouetteOf(page)]))

  const glyphs = new Map<string, Glyph>()
  for (const entry of metrics.glyphs)
    glyphs.set(entry.character, glyphOf(entry, pages, silhouettes, resolution))
  for (const [first, second, amount] of metrics.kernings) {
    const [left, right] = [glyphs.get(first), glyphs.get(second)]
    if (left && right) (left.kerning ??= new Map()).set(right, amount / resolution)
  }

  const space = glyphs.get(' ') ?? blank(Math.ceil(size / 4))
  const stock = new Map([...` ${SPACES}`].map((character) => [character, space]))
  stock.set('\t', blank(space.advance * 4)).set('\u3000', blank(size))
  for (const [character, glyph] of stock) if (!glyphs.has(character)) glyphs.set(character, glyph)

  const plain: (Glyph | undefined)[] = []
  for (const [character, glyph] of glyphs) {
    if (character.length !== 1 || (JOINS.test(character) && !PRIVATE.test(character))) continue
    if (RIGHT_TO_LEFT.test(character) || NEEDS_SHAPING.test(character)) continue
    // An array with wide gaps would become a hash table.
    while (plain.length <= character.charCodeAt(0)) plain.push(undefined)
    plain[character.charCodeAt(0)] = glyph
  }

  const box = { x: size / 16, y: lineHeight / 5, width: size / 2, height: lineHeight * 0.6 }
  return {
    size,
    lineHeight,
    characters: [...glyphs].flatMap(([character, { texture }]) => (character && texture ? character : [])),
    glyphs,
    plain,
    fallback:
      fallback === undefined
        ? (['', '\ufffd', '?'].map((each) => glyphs.get(each)).find((glyph) => glyph?.texture) ??
          blank(Math.ceil(size * 0.625), box))
        : (glyphs.get(fallback) ?? fail(`it has no glyph for its fallback, '${fallback}'`)),
    aligned: resolution === 1 && !textures[0]?.field,
    smooth: textures[0]?.smooth ?? true,
    base: (metrics.base || metrics.lineHeight * USUAL_BASE) / resolution,
    face: '#px sans-serif',
  }
}

/** @internal Centring an odd width would put every glyph between two pixels, and blur it. */
export function snapped({ aligned }: FontData, scale: number, offset: number): number {
  return aligned && Number.isInteger(scale) ? Math.floor(offset + 0.49) : offset
}

function silhouetteOf(page: Texture): Texture {
  return { ...page, develop: (pixels) => (page.develop?.(pixels), whiten(pixels)) }
}

function blank(advance: number, inner: Rect = { x: 0, y: 0, width: 0, height: 0 }): Glyph {
  return { texture: undefined, silhouette: undefined, source: inner, inner, advance, kerning: undefined }
}

function glyphOf(
  entry: GlyphEntry,
  pages: ReadonlyMap<number, Texture>,
  silhouettes: ReadonlyMap<Texture, Texture>,
  resolution: number,
): Glyph {
  const { character, offsetX, offsetY } = entry
  const advance = entry.advance / resolution
  if (entry.width <= 0 || entry.height <= 0 || character === ' ') return blank(advance)
  const texture =
    pages.get(entry.page) ??
    fail(`the glyph ${nameOf(character)} is on page ${entry.page}, which it does not list`)
  // Some tools let a glyph's padding hang over the edge of the page.
  const x = Math.max(Math.round(entry.x), 0)
  const y = Math.max(Math.round(entry.y), 0)
  const width = Math.min(Math.round(entry.x + entry.width), texture.width) - x
  const height = Math.min(Math.round(entry.y + entry.height), texture.height) - y
  if (!(width > 0 && height > 0))
    fail(`the glyph ${nameOf(character)} is outside its image, which is ${texture.width}×${texture.height}`)
  const inner = {
    x: (offsetX + x - entry.x) / resolution,
    y: (offsetY + y - entry.y) / resolution,
    width: width / resolution,
    height: height / resolution,
  }
  const source = { x, y, width, height }
  return { texture, silhouette: silhouettes.get(texture), source, inner, advance, kerning: undefined }
}

/** With its code points, because the character itself may be invisible. */
export function nameOf(character: string): string {
  const codes = [...character].map((each) => each.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0'))
  return `'${character}' (U+${codes.join(' U+')})`
}
