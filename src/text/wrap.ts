const CLOSING = `,.;:!?)\\]}%…’”、。，．：；！？）］｝」』】〉》〕ー々・ぁぃぅぇぉっゃゅょァィゥェォッャュョゎヮヵヶゝゞヽヾ〜‥〗〙｡｣､`
const OPENING = `(\\[{‘“（［｛「『【〈《〔〖〘｢`
const WIDE = `\\u2e80-\\u9fff\\uf900-\\ufaff\\uff00-\\uffef\\u{20000}-\\u{3ffff}`

/**
 * A run that a line never breaks inside: a word up to a hyphen, or one Chinese or Japanese character, with
 * the punctuation that clings to either side and the spaces that follow. A no-break space is part of a word,
 * and so is a minus sign.
 */
const PIECE = /* @__PURE__ */ new RegExp(
  `[${OPENING}]*(?:[${WIDE}]\\p{M}*|-*(?:(?![${OPENING}]{1,16}[${WIDE}])[^ ${WIDE}\\-])*-*)[${CLOSING}]* *`,
  'gu',
)

/** The start of a piece that is really the rest of the character before it. */
const CONTINUES = /^[\p{M}\p{Emoji_Modifier}\u200c\u0e33\u0eb3\uff9e\uff9f]|^\u200d/u

export function piecesOf(paragraph: string): string[] {
  const pieces: string[] = []
  for (const piece of paragraph.match(PIECE)!)
    pieces.push(CONTINUES.test(piece) ? (pieces.pop() ?? '') + piece : piece)
  return pieces
}

/** Breaks text into lines no wider than `width`, which may be infinite. A word that is too long is split. */
export function wrap(text: string, width: number, measure: (line: string) => number): string[] {
  const fits = (line: string) => width === Infinity || measure(line.trimEnd()) <= width
  return text.split(/\r\n?|\n/).flatMap((paragraph) => {
    if (fits(paragraph)) return paragraph
    const parts = piecesOf(paragraph).flatMap((piece) => (fits(piece) ? piece || [] : charactersOf(piece)))
    const lines: string[] = []
    for (let start = 0, end; start < parts.length; start = end) {
      const line = (count: number) => parts.slice(start, start + count).join('')
      end =
        start +
        Math.max(
          mostThatFit(parts.length - start, (count) => fits(line(count))),
          1,
        )
      lines.push(line(end - start).trimEnd())
      while (end < parts.length && !parts[end].trim()) end++
    }
    return lines.length ? lines : ''
  })
}

/** The largest count that fits, up to `most`. To try each in turn would cost the square of a line's length. */
export function mostThatFit(most: number, fits: (count: number) => boolean): number {
  let low = 0
  let high = 1
  while (high <= most && fits(high)) [low, high] = [high, high * 2]
  for (high = Math.min(high, most + 1); high - low > 1;) {
    const middle = (low + high) >> 1
    if (fits(middle)) low = middle
    else high = middle
  }
  return low
}

/** It holds no state, and is slow to make. */
let segmenter: Intl.Segmenter | undefined

/** Some engines copy the whole text for each character that they find, so they are given this much at a time. */
const STRETCH = 128

/** Characters as a reader sees them: an emoji sequence or an accented letter is one. */
export function charactersOf(text: string): string[] {
  if (!/[^ -~]/.test(text)) return text.split('')
  const characters: string[] = []
  segmenter ??= new Intl.Segmenter()
  for (let at = 0, length = STRETCH; at < text.length;) {
    const start = at
    const stretch = text.slice(start, start + length)
    const last = start + length >= text.length
    for (const { segment, index } of segmenter.segment(stretch)) {
      // What reaches the stretch's last two units may go on beyond them.
      if (index >= STRETCH || (!last && index + segment.length > length - 2)) break
      characters.push(segment)
      at += segment.length
    }
    length = at === start ? length * 2 : STRETCH
  }
  return characters
}

/** The runs that wrapping keeps whole. */
export function wordsOf(text: string): string[] {
  return text.split('\n').flatMap((line) => piecesOf(line).map((piece) => piece.trimEnd()))
}
