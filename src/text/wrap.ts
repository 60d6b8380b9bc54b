const CLOSING = `,.;:!?)\\]}%…’”、。，．：；！？）］｝」』】〉》〕ー々・ぁぃぅぇぉっゃゅょァィゥェォッャュョゎヮヵヶゝゞヽヾ〜‥〗〙｡｣､`
const OPENING = `(\\[{‘“（［｛「『【〈《〔〖〘｢`
const WIDE = `\\u2e80-\\u9fff\\uf900-\\ufaff\\uff00-\\uffef\\u{20000}-\\u{3ffff}`

/**
 * A run that a line never breaks inside: a word up to a hyphen, or one Chinese or Japanese character, with
 * the punctuation that clings to either side and the spaces that follow. A no-break space is part of a word,
 * and so is a minus sign.
 */
const PIECE = /* @__PURE__ */ new RegExp(
  `[${OPENING}]*(?:[${WIDE}]\\p{M}*|-*(?:(?![${OPENING}]+[${WIDE}])[^ ${WIDE}\\-])*-*)[${CLOSING}]* *`,
  'gu',
)

/** The start of a piece that is really the rest of the character before it. */
const CONTINUES = /^[\p{M}\p{Emoji_Modifier}\u200c\u0e33\u0eb3\uff9e\uff9f]|^\u200d/u

function piecesOf(paragraph: string): string[] {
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
    const lines = ['']
    for (const piece of piecesOf(paragraph)) {
      for (const part of fits(piece) ? [piece] : charactersOf(piece)) {
        const last = lines.length - 1
        if (!lines[last] || fits(lines[last] + part)) lines[last] += part
        else if (part.trim()) lines.push(part)
      }
    }
    return lines.map((line) => line.trimEnd())
  })
}

/** It holds no state, and is slow to make. */
let segmenter: Intl.Segmenter | undefined

/** Characters as a reader sees them: an emoji sequence or an accented letter is one. */
export function charactersOf(text: string): string[] {
  return Array.from((segmenter ??= new Intl.Segmenter()).segment(text), ({ segment }) => segment)
}

/** The runs that wrapping keeps whole. */
export function wordsOf(text: string): string[] {
  return text.split(/\s*\n/).flatMap((line) => piecesOf(line).map((piece) => piece.trimEnd()))
}
