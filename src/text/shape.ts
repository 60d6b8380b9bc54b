// Turns a line of text into a bitmap font's glyphs.
import { visualOrder, type Bidi } from './direction.js'
import type { FontData, Glyph } from './glyphs.js'
import { NEEDS_SHAPING, RIGHT_TO_LEFT } from './scripts.js'
import { charactersOf } from './wrap.js'

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}]/gu
const ACCENTED = /^\P{M}\p{M}+$/u

/** Glyphs in a row. The arrays are reused, so they may be longer than `count`. */
export class GlyphRun {
  count = 0
  readonly glyphs: Glyph[] = []
  /** By glyph: the pen's place in its line, and where its character starts in the text. */
  readonly pens: number[] = []
  readonly offsets: number[] = []

  /** Adds a line and returns its width. If it has a character that is not plain, adds nothing and returns NaN. */
  addPlain({ plain }: FontData, line: string, start: number): number {
    const { glyphs, pens, offsets, count } = this
    let pen = 0
    let kerning: Glyph['kerning']
    for (let i = 0; i < line.length; i++) {
      const code = line.charCodeAt(i)
      const glyph = code < plain.length ? plain[code] : undefined
      if (glyph === undefined) return NaN
      if (kerning !== undefined) pen += kerning.get(glyph) ?? 0
      glyphs[count + i] = glyph
      pens[count + i] = pen
      offsets[count + i] = start + i
      pen += glyph.advance
      kerning = glyph.kerning
    }
    this.count += line.length
    return pen
  }

  /** Adds any line, and returns its width. */
  add(font: FontData, line: string, start: number, onMissing?: (character: string) => void): number {
    const width = this.addPlain(font, line, start)
    if (width === width) return width
    let pen = 0
    let last: Glyph | undefined
    for (const character of charactersOf(line)) {
      const found = glyphsOf(font, character)
      if (!found) onMissing?.(character)
      for (const glyph of found ?? [font.fallback]) {
        pen += last?.kerning?.get(glyph) ?? 0
        this.glyphs[this.count] = last = glyph
        this.pens[this.count] = pen
        this.offsets[this.count++] = start
        pen += glyph.advance
      }
      start += character.length
    }
    return pen
  }

  /**
   * Puts the last line, whose first glyph is `first`, in the order in which it is seen, and mirrors its brackets. Each
   * character keeps the room that it had, so the line's width does not change.
   */
  reorder(
    font: FontData,
    bidi: Bidi,
    first: number,
    width: number,
    levelAt: (offset: number) => number,
    characterAt: (offset: number) => string,
  ): void {
    const { glyphs, pens, offsets, count } = this
    const starts: number[] = []
    for (let i = first; i < count; i++) if (i === first || offsets[i] !== offsets[i - 1]) starts.push(i)
    const levels = starts.map((i) => levelAt(offsets[i]))
    const edges = [...starts.map((i) => pens[i]), width]
    let pen = 0
    for (const index of visualOrder(levels)) {
      const [from, to] = [starts[index], starts[index + 1] ?? count]
      let shift = pen - edges[index]
      if (levels[index] & 1) {
        const mirror = bidi.mirrorOf(characterAt(offsets[from]))
        if (mirror) glyphs[from] = font.glyphs.get(mirror) ?? font.fallback
        // The kerning that follows a character is now on its left.
        shift += edges[index + 1] - pens[to - 1] - glyphs[to - 1].advance
      }
      for (let i = from; i < to; i++) pens[i] += shift
      pen += edges[index + 1] - edges[index]
    }
  }
}

/** Whether glyphs in a row can show a text rightly. A font with no right-to-left glyphs cannot order such text. */
export function canShape(font: FontData, text: string): boolean {
  if (!/[^\0-\u058f]/.test(text)) return true
  return !NEEDS_SHAPING.test(text) && (!!font.bidi || !RIGHT_TO_LEFT.test(text.replace(INVISIBLE, '')))
}

/** A character is drawn whole or not at all: half of a flag or of a family would say something else. */
function glyphsOf({ glyphs }: FontData, character: string): Glyph[] | undefined {
  const visible = character.replace(INVISIBLE, '')
  const whole = glyphs.get(character) ?? (visible ? glyphs.get(visible.normalize()) : undefined)
  if (whole) return [whole]
  if (!visible) return []
  for (const form of [visible, visible.normalize('NFD')]) {
    const parts = [...form].map((part) => glyphs.get(part))
    if ((parts.length === 1 || ACCENTED.test(form)) && parts.every(Boolean)) return parts as Glyph[]
  }
  return undefined
}
