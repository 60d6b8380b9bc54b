import type { Sheet } from '../../src/assets/frames.js'
import { checkColor, checkOptions, checkPositive, fail } from '../../src/errors.js'
import { MAX_TEXT_LENGTH } from '../../src/limits.js'
import type { Font } from '../../src/text/font.js'

/** Words in a style of their own. What is left out comes from the `RichText`. */
export interface TextSpan {
  readonly text: string
  readonly color?: number
  /** In logical pixels. */
  readonly size?: number
  /** These two are for system and web fonts. In a bitmap font, give the span a `font`. */
  readonly bold?: boolean
  readonly italic?: boolean
  /** A bitmap font if the `RichText` has one, and otherwise a system or web font. */
  readonly font?: Font
}

/** A frame of a sheet, which sits in a line as one character. */
export interface IconSpan {
  readonly icon: Sheet
  readonly frame?: number | string
  /** Its height, in logical pixels. The default is the size of the text. */
  readonly size?: number
  /** What a screen reader says for it. */
  readonly label?: string
}

/** A part of a `RichText`. A string is drawn as it is, and is never read as markup. */
export type Span = string | TextSpan | IconSpan

/** Throws unless they are spans. `owner` names them in the error. */
export function checkSpans(spans: readonly Span[], owner: string): void {
  if (!Array.isArray(spans))
    fail(`${owner} is a list of strings, { text } and { icon }, not ${typeof spans}.`)
  let length = 0
  spans.forEach((span: Span, index) => {
    const where = `${owner}[${index}]`
    if (typeof span === 'string') return void (length += span.length)
    if (typeof span !== 'object' || !span) fail(`${where} is a string, { text } or { icon }, not ${span}.`)
    if ('icon' in span) {
      checkOptions(where, span, 'icon frame size label')
      if (typeof span.icon?.load !== 'function') fail(`The icon of ${where} is a sheet, not ${span.icon}.`)
      length++
    } else {
      checkOptions(where, span, 'text color size bold italic font')
      if (typeof span.text !== 'string') fail(`The text of ${where} is a string, not ${span.text}.`)
      if (span.color !== undefined) checkColor(`The color of ${where}`, span.color)
      length += span.text.length
    }
    checkPositive(`The size of ${where}`, span.size ?? 1)
  })
  if (length > MAX_TEXT_LENGTH) fail(`${owner} holds at most ${MAX_TEXT_LENGTH} characters, not ${length}.`)
}

/** What a screen reader says for some spans. */
export function wordsIn(spans: readonly Span[]): string {
  const words = spans.map((span) =>
    typeof span === 'string' ? span : 'icon' in span ? ` ${span.label ?? ''} ` : span.text,
  )
  return words.join('').replace(/ +/g, ' ').trim()
}
