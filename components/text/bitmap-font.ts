import { checkOptions, checkPositive, fail } from '../../src/errors.js'
import type { BitmapFont } from '../../src/text/font.js'
import { fontOf, type GlyphOptions } from '../../src/text/glyphs.js'
import { developCoverage, developField } from '../../src/text/pages.js'
import type { Texture } from '../../src/assets/asset.js'
import { allInOrder } from '../../src/assets/in-order.js'
import { resolutionIn } from '../../src/assets/sheet.js'
import { baseName, nameIn, type FileOptions, type Source } from '../../src/assets/source.js'
import { parseBmFont } from '../../src/text/bmfont.js'
import { defineFont } from './define-font.js'

/** For `bitmapFont`: what its file does not say. */
export interface BitmapFontOptions extends FileOptions, GlyphOptions {
  /** False keeps pixel art crisp. The default is the game's setting. */
  readonly smooth?: boolean
  /** What the pages hold, for a file that does not say: distances in one channel or in three, or a picture. */
  readonly field?: 'sdf' | 'msdf' | 'none'
  /** The distance that the pages span from black to white, in their own pixels. */
  readonly fieldRange?: number
}

/** Defines a BMFont font, in its text, XML, binary or JSON form. List it in a scene's `assets`. */
/* @__NO_SIDE_EFFECTS__ */
export function bitmapFont(url: string, options: BitmapFontOptions = {}): BitmapFont {
  checkOptions('bitmapFont()', options, 'files resolution fallback smooth field fieldRange')
  checkPositive('The fieldRange of a bitmapFont()', options.fieldRange ?? 1)
  if (!['sdf', 'msdf', 'none'].includes(options.field ?? 'none'))
    fail(`The field of a bitmapFont() is 'sdf', 'msdf' or 'none', not '${options.field}'.`)
  return defineFont('bitmapFont', url, options, async (source) => {
    const font = parseBmFont(await source.bytes())
    const type = options.field ?? font.field?.type ?? 'none'
    const range = options.fieldRange ?? font.field?.range ?? 4
    const field = type === 'none' ? undefined : { range, multi: type.startsWith('m') }
    if (!(range > 0) && field) fail(`its distanceRange should be above 0, but is ${range}`)
    const pages = [...font.pages].map(async ([id, path]): Promise<[number, Texture]> => {
      const image = await pageOf(source, path, field ? true : options.smooth, font.pages.size === 1)
      if (!field) return [id, { ...image, develop: developCoverage }]
      const own = font.glyphs.filter(({ page, width, height }) => page === id && width > 0 && height > 0)
      return [
        id,
        { ...image, field, develop: (pixels) => developField(pixels, image.width, field.multi, own) },
      ]
    })
    const { resolution = resolutionIn(nameIn(options.files, url) ?? url), fallback } = options
    return fontOf(font, new Map(await allInOrder(pages)), { resolution, fallback })
  })
}

/** No browser reads TGA or DDS, so such a page is looked for as a PNG. */
function pageOf(source: Source, path: string, smooth: boolean | undefined, only: boolean): Promise<Texture> {
  const png = path.replace(/\.(tga|dds)$/i, '.png')
  const image = source.image(png, { smooth, only, page: true })
  if (png === path) return image
  return image.catch(() =>
    fail(
      `its page '${baseName(path)}' is in a format that browsers cannot read. Save it as '${baseName(png)}'`,
    ),
  )
}
