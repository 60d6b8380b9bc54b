import { checkPositive } from '../../src/errors.js'
import type { BitmapFont } from '../../src/text/font.js'
import type { FontData, GlyphOptions } from '../../src/text/glyphs.js'
import { RIGHT_TO_LEFT } from '../../src/text/scripts.js'
import { defineAsset, type FileOptions, type Source } from '../../src/assets/source.js'
import { Typesetter } from './typesetter.js'

/** Defines an asset that `Text.font` takes as a bitmap font. */
export function defineFont(
  kind: string,
  url: string,
  options: FileOptions & GlyphOptions,
  read: (source: Source) => Promise<FontData>,
): BitmapFont {
  checkPositive(`The resolution of a ${kind}()`, options.resolution ?? 1)
  const asset = defineAsset(kind, url, options, async (source) => withBidi(await read(source)))
  return Object.freeze({ ...asset, Typesetter })
}

async function withBidi(font: FontData): Promise<FontData> {
  if (!font.characters.some((character) => RIGHT_TO_LEFT.test(character))) return font
  return { ...font, bidi: (await import('../../src/text/bidi-on-demand.js')).bidi }
}
