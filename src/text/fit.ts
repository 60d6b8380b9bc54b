// Fits text to a box, for both kinds of font. Only the way to measure a line differs between them.
import { charactersOf, mostThatFit, wordsOf, wrap } from './wrap.js'

/** Text that must fit a box stops shrinking once it is below this share of its size. */
export const SMALLEST = 0.3

/** Each try is this share of the size of the last. */
export const SHRINK = 0.94

/** What decides where the lines break. A limit of 0 is no limit. */
export interface Flow {
  readonly text: string
  readonly size: number
  readonly width: number
  readonly height: number
  readonly lineSpacing: number
  readonly maxLines: number
  readonly overflow: 'shrink' | 'ellipsis'
}

export interface Fitted {
  readonly lines: readonly string[]
  /** Where each line starts in the text. */
  readonly starts: readonly number[]
  /** The share of its size that the text has shrunk to. */
  readonly scale: number
  /** From the top of one line to the top of the next. */
  readonly step: number
  readonly height: number
}

/** `measurer` gives the way to measure a line at a share of the full size. It is last called with the result's. */
export function fit(
  { text, width, height, lineSpacing, maxLines, overflow }: Flow,
  lineHeight: number,
  ellipsis: string,
  measurer: (scale: number) => (line: string) => number,
): Fitted {
  const limit = width || Infinity
  for (let scale = 1; ; scale *= SHRINK) {
    const measure = measurer(scale)
    const step = (lineHeight + lineSpacing) * scale
    const heightOf = (count: number) => (count - 1) * step + lineHeight * scale
    const holds = (count: number) => count <= (maxLines || count) && (!height || heightOf(count) <= height)
    const lines = wrap(text, limit, measure)
    if (overflow === 'shrink' && (height || maxLines) && scale > SMALLEST) {
      if (!holds(lines.length) || wordsOf(text).some((word) => measure(word) > limit)) continue
    }
    let end = 0
    const starts = lines.map((line) => (end = text.indexOf(line, end) + line.length) - line.length)
    if (overflow === 'ellipsis') {
      let count = 1
      if (height || maxLines) while (count < lines.length && holds(count + 1)) count++
      if (count < lines.length) {
        // The last line takes as much of the word that was wrapped away as it has room for.
        const rest = text.slice(starts[count - 1], starts[count] + lines[count].length).split(/[\r\n]/)[0]
        const characters = charactersOf(rest)
        const first = (length: number) => characters.slice(0, length).join('')
        const kept = first(
          mostThatFit(characters.length, (length) => measure(first(length) + ellipsis) <= limit),
        )
        lines.splice(count - 1, Infinity, kept.trimEnd() + ellipsis)
      }
    }
    return { lines, starts, scale, step, height: heightOf(lines.length) }
  }
}

/** How much of a string its first `count` characters take up. With all of them, there is no end. */
export function revealedLength(text: string, count: number): number {
  if (count >= text.length) return Infinity
  return charactersOf(text).slice(0, Math.max(count, 0)).join('').length
}
