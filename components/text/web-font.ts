import { checkOptions, fail } from '../../src/errors.js'
import type { WebFont } from '../../src/text/font.js'
import { defineAsset } from '../../src/assets/source.js'

/** For `webFont`: a name by which CSS fonts can use it too. */
export interface WebFontOptions {
  /** A name for it in CSS fonts, such as `'bold 32px Lobster'`. */
  readonly family?: string
}

/** Defines a TTF, OTF, WOFF or WOFF2 font, which is drawn as a system font is. List it in a scene's `assets`. */
/* @__NO_SIDE_EFFECTS__ */
export function webFont(url: string, options: WebFontOptions = {}): WebFont {
  checkOptions('webFont()', options, 'family')
  const { family = familyOf(`${url}`) } = options
  if (!/^[^"'\\#,]+$/.test(family))
    fail(`The family of a webFont() is one name with no quotes, not '${family}'.`)
  const font = defineAsset('webFont', url, {}, async (source) => {
    // One file under two names is two resources.
    await source.files.open('webFont', options.family ? `${url}#${family}` : url, { url, family })
    return { family }
  })
  return Object.freeze({ ...font, css: `"${family}", sans-serif` })
}

/** A page has one set of fonts for all of its games, so the name has to follow from the file. */
function familyOf(url: string): string {
  let hash = 0
  for (let i = 0; i < url.length; i++) hash = Math.imul(hash ^ url.charCodeAt(i), 0x01000193) + 1
  return `kata2d-${hash >>> 0}`
}
