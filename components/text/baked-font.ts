import { checkOptions, checkPositive, fail } from '../../src/errors.js'
import { MAX_GLYPHS } from '../../src/limits.js'
import { parseFont, type BitmapFont, type WebFont } from '../../src/text/font.js'
import { fontOf, type GlyphOptions } from '../../src/text/glyphs.js'
import type { Baked, Recipe } from '../../src/text/recipe.js'
import { charactersOf } from '../../src/text/wrap.js'
import { defineFont } from './define-font.js'

/** The size and the characters that `bakedFont` draws. */
export interface BakedFontOptions extends GlyphOptions {
  /** In logical pixels. The default is the size written in the font, or else 24. */
  readonly size?: number
  /** Characters to bake as well as printable ASCII. Repeats are ignored, so it can be all of a game's text. */
  readonly characters?: string
  /** The default is 2, which suits most phones. */
  readonly resolution?: number
}

/** Defines a bitmap font that the host draws from a CSS font or a web font as it loads. */
/* @__NO_SIDE_EFFECTS__ */
export function bakedFont(font: string | WebFont, options: BakedFontOptions = {}): BitmapFont {
  checkOptions('bakedFont()', options, 'size characters resolution fallback')
  const css = typeof font === 'string' ? font : font?.css
  if (!css) fail("bakedFont() takes a CSS font such as 'bold 32px serif', or a webFont().")
  const { face, size: written } = parseFont(css)
  const { size = written, resolution = 2, fallback, characters: extra = '' } = options
  checkPositive('The size of a bakedFont()', size)
  if (typeof extra !== 'string') fail(`The characters of a bakedFont() are one string, not ${extra}.`)
  return defineFont('bakedFont', typeof font === 'string' ? font : font.url, options, async ({ files }) => {
    if (typeof font !== 'string') await font.load(files)
    const ascii = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index))
    const others = [extra, fallback ?? '', '…'].flatMap((text) => charactersOf(text.normalize()))
    const characters = [...new Set([...ascii, ...others])].filter((character) => character >= ' ')
    if (characters.length > MAX_GLYPHS)
      fail(`it has ${characters.length} glyphs, and the limit is ${MAX_GLYPHS}`)
    const recipe: Recipe = { face, size: size * resolution, characters }
    const url = `${face.replace('#', `${recipe.size}`)}, baked with ${characters.slice(ascii.length).join('')}`
    const baked = await files.open<Baked>('bakedFont', url, recipe)
    const page = { url, width: baked.width, height: baked.height, smooth: true }
    return { ...fontOf(baked, new Map([[0, page]]), { resolution, fallback }), face }
  })
}
