import { checkOptions, checkPositive, fail } from '../../src/errors.js'
import type { Rect } from '../../src/maths/geometry.js'
import type { BitmapFont } from '../../src/text/font.js'
import { fontOf, type GlyphOptions } from '../../src/text/glyphs.js'
import { charactersOf } from '../../src/text/wrap.js'
import { resolutionIn } from '../../src/assets/sheet.js'
import { defineFont } from './define-font.js'

/** A glyph's place in its image. */
export interface GlyphRect extends Rect {
  /** How far the pen moves on. The default is the font's `advance`, or else the glyph's width. */
  readonly advance?: number
  /** From the pen, and from the top of the line. */
  readonly offsetX?: number
  readonly offsetY?: number
}

/** Sizes and places are in logical pixels, which are the image's own unless `resolution` is set. */
export interface ImageFontOptions extends GlyphOptions {
  /** What the cells of a grid show, left to right and then downward. A line break starts the next row. */
  readonly characters?: string
  readonly glyphWidth?: number
  readonly glyphHeight?: number
  /** Space around the grid, and between its cells. */
  readonly margin?: number
  readonly spacing?: number
  /** In place of a grid: rectangles of any size, by character. */
  readonly glyphs?: Readonly<Record<string, GlyphRect>>
  /** How far the pen moves on: for every glyph, or for some by character. The default is a glyph's width. */
  readonly advance?: number | Readonly<Record<string, number>>
  /** By pair of characters: `{ AV: -1 }`. */
  readonly kerning?: Readonly<Record<string, number>>
  /** It is also the font's own size. The default reaches the foot of the lowest glyph. */
  readonly lineHeight?: number
  /** False keeps pixel art crisp. The default is the game's setting. */
  readonly smooth?: boolean
}

/** Defines a bitmap font that is cut from a plain image. List it in a scene's `assets`. */
/* @__NO_SIDE_EFFECTS__ */
export function imageFont(url: string, options: ImageFontOptions): BitmapFont {
  checkOptions(
    'imageFont()',
    options,
    'characters glyphWidth glyphHeight margin spacing glyphs advance kerning lineHeight resolution fallback smooth',
  )
  if (!options?.glyphs) {
    if (typeof options?.characters !== 'string')
      fail('imageFont() needs either characters, glyphWidth and glyphHeight, or glyphs.')
    checkPositive('The glyphWidth of an imageFont()', options.glyphWidth!)
    checkPositive('The glyphHeight of an imageFont()', options.glyphHeight!)
  }
  const { resolution = resolutionIn(url), advance, kerning = {} } = options
  return defineFont('imageFont', url, options, async (source) => {
    const image = await source.files.image(url, options.smooth)
    const rects = options.glyphs ? Object.entries(options.glyphs) : gridOf(image.width / resolution, options)
    const glyphs = rects.map(([character, rect]) => {
      checkOptions(`the glyph '${character}'`, rect, 'x y width height advance offsetX offsetY')
      if (charactersOf(character).length !== 1) fail(`a glyph is one character, not '${character}'`)
      const pixels = (name: keyof GlyphRect, fallback?: number) => {
        const value = rect[name] ?? fallback
        return Number.isFinite(value)
          ? value! * resolution
          : fail(`the ${name} of '${character}' should be a number, not ${value}`)
      }
      return {
        character,
        page: 0,
        x: pixels('x'),
        y: pixels('y'),
        width: pixels('width'),
        height: pixels('height'),
        offsetX: pixels('offsetX', 0),
        offsetY: pixels('offsetY', 0),
        advance: pixels(
          'advance',
          (typeof advance === 'object' ? advance[character] : advance) ?? rect.width,
        ),
      }
    })
    const kernings = Object.entries(kerning).map(([pair, amount]) => {
      const both = charactersOf(pair)
      if (both.length !== 2 || !Number.isFinite(amount))
        fail(`kerning is a number for two characters, not '${pair}': ${amount}`)
      return [both[0], both[1], amount * resolution] as const
    })
    const lowest = glyphs.reduce((foot, { offsetY, height }) => Math.max(foot, offsetY + height), 0)
    const lineHeight = options.lineHeight === undefined ? lowest : options.lineHeight * resolution
    return fontOf({ size: lineHeight, lineHeight, glyphs, kernings }, new Map([[0, image]]), {
      ...options,
      resolution,
    })
  })
}

function gridOf(imageWidth: number, options: ImageFontOptions): [string, GlyphRect][] {
  const { characters = '', glyphWidth: width = 0, glyphHeight: height = 0, margin = 0, spacing = 0 } = options
  const columns = Math.max(Math.floor((imageWidth - 2 * margin + spacing) / (width + spacing)), 1)
  let next = 0
  return characters.split(/\r?\n/).flatMap((row) => {
    next = Math.ceil(next / columns) * columns
    return charactersOf(row).map((character): [string, GlyphRect] => {
      const cell = next++
      const x = margin + (cell % columns) * (width + spacing)
      return [character, { x, y: margin + Math.floor(cell / columns) * (height + spacing), width, height }]
    })
  })
}
