import { checkPositive } from '../../src/errors.js'
import type { BitmapFont } from '../../src/text/font.js'
import type { FontData, GlyphOptions } from '../../src/text/glyphs.js'
import { Typesetter } from '../../src/draw/text/typesetter.js'
import { defineAsset, type FileOptions, type Source } from '../../src/assets/source.js'

/** Defines an asset that `Text.font` takes as a bitmap font. */
export function defineFont(
  kind: string,
  url: string,
  options: FileOptions & GlyphOptions,
  read: (source: Source) => Promise<FontData>,
): BitmapFont {
  checkPositive(`The resolution of a ${kind}()`, options.resolution ?? 1)
  return Object.freeze({ ...defineAsset(kind, url, options, read), Typesetter })
}
