import { checkPositive } from '../../errors.js'
import type { BitmapFont } from '../../text/font.js'
import type { FontData, GlyphOptions } from '../../text/glyphs.js'
import { Typesetter } from '../../text/typesetter.js'
import { define, type FileOptions, type Source } from '../source.js'

/** Defines an asset that `Text.font` takes as a bitmap font. */
export function defineFont(
  kind: string,
  url: string,
  options: FileOptions & GlyphOptions,
  read: (source: Source) => Promise<FontData>,
): BitmapFont {
  checkPositive(`The resolution of a ${kind}()`, options.resolution ?? 1)
  return Object.freeze({ ...define(kind, url, options, read), Typesetter })
}
