// Fits text of several styles to a box, for both kinds of font. Only the way to measure differs between them.
import { bidi } from './bidi.js'
import { visualOrder } from './direction.js'
import { SHRINK, SMALLEST, type Flow } from './fit.js'
import { RIGHT_TO_LEFT } from './scripts.js'
import { charactersOf, mostThatFit, piecesOf } from './wrap.js'

const LINE_BREAK = /^[\r\n]/

/** Text in several styles, cut into characters. A character never reaches across two spans. */
export class StyledText<Style> {
  readonly characters: string[] = []
  /** By character. */
  readonly styles: Style[] = []
  /** By character: its level in the bidirectional algorithm, and its paragraph's. Both are empty if all are 0. */
  readonly levels: number[] = []
  readonly paragraphLevels: number[] = []
  /** The characters that a line may start with, in order, and then the count of them all. */
  readonly breaks: number[] = []

  constructor(spans: readonly (Style & { readonly text: string })[]) {
    for (const span of spans) {
      for (const character of charactersOf(span.text)) {
        this.characters.push(character)
        this.styles.push(span)
      }
    }
    const text = this.characters.join('')
    const levels =
      RIGHT_TO_LEFT.test(text) || /[\u202b\u202e\u2067]/.test(text) ? bidi.levelsOf(text) : undefined
    const starts = new Set<number>()
    let offset = 0
    for (const part of text.split(/([\r\n])/)) {
      for (const piece of piecesOf(part)) {
        starts.add(offset)
        offset += piece.length
      }
    }
    offset = 0
    this.characters.forEach((character, index) => {
      if (starts.has(offset)) this.breaks.push(index)
      if (levels) {
        this.levels.push(levels.own[offset])
        this.paragraphLevels.push(levels.paragraph[offset])
      }
      offset += character.length
    })
    this.breaks.push(this.characters.length)
  }
}

/** Neighbouring characters that share a style and a direction. */
export interface Stretch<Style> {
  readonly style: Style
  readonly from: number
  readonly to: number
  /** Odd if it runs from right to left. */
  readonly level: number
  /** An ellipsis has this, in place of characters. It is revealed with the character `from`. */
  readonly ellipsis?: boolean
}

/** How text is measured. A `scale` is a share of its full size. */
export interface Ruler<Style> {
  widthOf(stretch: Stretch<Style>, scale: number): number
  /** How far a line reaches above and below its baseline, at full size. */
  reachOf(style: Style): readonly [above: number, below: number]
}

export interface RichLine<Style> {
  readonly width: number
  /** From the top of the text. */
  readonly baseline: number
  /** From left to right, each with its place in the line. */
  readonly stretches: readonly (Stretch<Style> & { readonly x: number; readonly width: number })[]
}

export interface RichFitted<Style> {
  readonly lines: readonly RichLine<Style>[]
  /** The share of its size that the text has shrunk to. */
  readonly scale: number
  readonly width: number
  readonly height: number
}

/** The rules are those of `fit`. A line is as tall as its styles need, and an empty one takes the `plain` style. */
export function fitRich<Style>(
  text: StyledText<Style>,
  plain: Style,
  { width, height, lineSpacing, maxLines, overflow }: Omit<Flow, 'text' | 'size'>,
  ruler: Ruler<Style>,
): RichFitted<Style> {
  const limit = width || Infinity
  for (let scale = 1; ; scale *= SHRINK) {
    const fits = (stretches: readonly Stretch<Style>[]) =>
      limit === Infinity || stretches.reduce((sum, each) => sum + ruler.widthOf(each, scale), 0) <= limit
    const { ranges, split } = wrapRich(text, (from, to) =>
      fits(stretchesOf(text, from, trimmed(text, from, to))),
    )
    const rows = ranges.map(([from, to]) => stretchesOf(text, from, to))
    const stack = () => stackRows(rows, plain, ruler, scale, lineSpacing)
    const holds = (count: number, bottom: number) =>
      count <= (maxLines || count) && (!height || bottom <= height)
    const { bottoms } = stack()
    const boxed = height || maxLines
    if (overflow === 'shrink' && boxed && scale > SMALLEST && (split || !holds(rows.length, bottoms.at(-1)!)))
      continue
    if (overflow === 'ellipsis') {
      let count = 1
      if (boxed) while (count < rows.length && holds(count + 1, bottoms[count])) count++
      if (count < rows.length)
        rows.splice(count - 1, Infinity, cutShort(text, plain, ranges[count - 1][0], ranges[count][1], fits))
    }
    const stacked = stack()
    const lines = rows.map((row, index) => lineOf(row, stacked.baselines[index], ruler, scale))
    const widest = lines.reduce((most, line) => Math.max(most, line.width), 0)
    return { lines, scale, width: widest, height: stacked.bottoms.at(-1)! }
  }
}

/** Each line's first character and the one after its last, and whether a word had to be split. */
function wrapRich(
  text: StyledText<unknown>,
  fits: (from: number, to: number) => boolean,
): { ranges: [number, number][]; split: boolean } {
  const { characters, breaks } = text
  const ranges: [number, number][] = []
  let split = false
  for (let first = 0, next = 0; first <= characters.length;) {
    let last = first
    while (last < characters.length && !LINE_BREAK.test(characters[last])) last++
    if (fits(first, last)) ranges.push([first, last])
    else {
      /** Where a line may end. */
      const ends: number[] = []
      for (let from = first; from < last; from = ends.at(-1)!) {
        while (breaks[next] <= from) next++
        const to = Math.min(breaks[next], last)
        const whole = fits(from, to)
        split ||= !whole
        for (let end = whole ? to : from + 1; end <= to; end++) ends.push(end)
      }
      for (let from = first, index = 0; from < last;) {
        index += Math.max(
          mostThatFit(ends.length - index, (count) => fits(from, ends[index + count - 1])),
          1,
        )
        ranges.push([from, trimmed(text, from, ends[index - 1])])
        while (index < ends.length && trimmed(text, ends[index - 1], ends[index]) === ends[index - 1]) index++
        from = ends[index - 1]
      }
    }
    first = last + 1
  }
  return { ranges, split }
}

/** The end of some characters, without the spaces that trail them. */
function trimmed({ characters }: StyledText<unknown>, from: number, to: number): number {
  while (to > from && !characters[to - 1].trim()) to--
  return to
}

function stretchesOf<Style>(
  { styles, levels }: StyledText<Style>,
  first: number,
  last: number,
): Stretch<Style>[] {
  const stretches: Stretch<Style>[] = []
  for (let from = first, to = first; from < last; from = to) {
    while (to < last && styles[to] === styles[from] && levels[to] === levels[from]) to++
    stretches.push({ style: styles[from], from, to, level: levels[from] ?? 0 })
  }
  return stretches
}

/** As much of a paragraph from `from` as fits with an ellipsis, up to `most`. */
function cutShort<Style>(
  text: StyledText<Style>,
  plain: Style,
  from: number,
  most: number,
  fits: (stretches: readonly Stretch<Style>[]) => boolean,
): Stretch<Style>[] {
  let end = from
  while (end < most && !LINE_BREAK.test(text.characters[end])) end++
  const first = (count: number) => {
    const to = trimmed(text, from, from + count)
    const style = to > from ? text.styles[to - 1] : plain
    const level = text.paragraphLevels[from] ?? 0
    return [...stretchesOf(text, from, to), { style, from: to, to, level, ellipsis: true }]
  }
  return first(mostThatFit(end - from, (count) => fits(first(count))))
}

function stackRows<Style>(
  rows: readonly Stretch<Style>[][],
  plain: Style,
  ruler: Ruler<Style>,
  scale: number,
  lineSpacing: number,
): { baselines: number[]; bottoms: number[] } {
  const [baselines, bottoms]: number[][] = [[], []]
  let top = 0
  for (const row of rows) {
    const reaches = row.length ? row.map(({ style }) => ruler.reachOf(style)) : [ruler.reachOf(plain)]
    const [above, below] = [0, 1].map((side) =>
      reaches.reduce((most, reach) => Math.max(most, reach[side]), -Infinity),
    )
    baselines.push(top + above * scale)
    bottoms.push((top += (above + below) * scale))
    top += lineSpacing * scale
  }
  return { baselines, bottoms }
}

function lineOf<Style>(
  row: readonly Stretch<Style>[],
  baseline: number,
  ruler: Ruler<Style>,
  scale: number,
): RichLine<Style> {
  let pen = 0
  const stretches = visualOrder(row.map(({ level }) => level)).map((index) => {
    const placed = { ...row[index], x: pen, width: ruler.widthOf(row[index], scale) }
    pen += placed.width
    return placed
  })
  return { width: pen, baseline, stretches }
}
