import { frameOf, type Frame } from '../../src/assets/frames.js'
import type { Label } from '../../src/draw/quads.js'
import { fail } from '../../src/errors.js'
import type { Rect } from '../../src/maths/geometry.js'
import { cssOf, isBitmap, parseFont, type BitmapFont, type Font } from '../../src/text/font.js'
import type { RichFitted } from '../../src/text/rich-flow.js'
import type { RawWorld } from '../../src/world/raw-world.js'
import { checkSpans, type Span, type TextSpan } from './spans.js'

/** A span, with all but its colour worked out. */
export interface Style {
  readonly text: string
  readonly color?: number
  readonly size: number
  /** A CSS font, with `#` in place of the size. For a bitmap font, it is the one that stands in for it. */
  readonly face: string
  readonly font?: BitmapFont
  readonly icon?: Frame
}

/** The fields of `RichText` that say where its lines break and how it is drawn. */
export type Setting = Omit<Label, 'text' | 'font' | 'size'>

/** What Unicode has for a picture in a line. It takes the direction of its neighbours, and clings to a word. */
const ICON = '\ufffc'

/** The style of a bare string, and then each span's. */
export function stylesOf(
  world: RawWorld,
  spans: readonly Span[],
  font: Font,
  size: number,
  owner: string,
): Style[] {
  checkSpans(spans, owner)
  const styleOf = (span: TextSpan, index: number): Style => {
    const own = span.font ?? font
    if (isBitmap(own) !== isBitmap(font))
      fail(
        `${owner}[${index}] mixes a bitmap font with a system or web font. Use one kind, as bakedFont() allows.`,
      )
    const natural = naturalOf(world, own)
    if (isBitmap(own) && !span.font && (span.bold || span.italic))
      world.game.warn('A bitmap font has no bold or italic. Give the span a font that is drawn so.')
    const written = typeof span.font === 'string' && /\dpx/.test(span.font) ? natural.size : 0
    return {
      text: span.text,
      color: span.color,
      size: span.size ?? (written || size || naturalOf(world, isBitmap(own) ? own : font).size),
      face: restyled(natural.face, span),
      font: isBitmap(own) ? own : undefined,
    }
  }
  const plain = styleOf({ text: '' }, 0)
  const styles = spans.map((span, index) => {
    if (typeof span === 'string') return { ...plain, text: span }
    if (!('icon' in span)) return styleOf(span, index)
    const icon = frameOf(span.icon, world.data(span.icon), span.frame ?? 0)
    return { ...plain, text: ICON, size: span.size ?? plain.size, icon }
  })
  return [plain, ...styles]
}

function naturalOf(world: RawWorld, font: Font): { face: string; size: number } {
  if (isBitmap(font)) return world.data(font)
  const css = cssOf(font)
  // A web font that is not loaded would be replaced by another in silence. This throws instead.
  if (typeof font !== 'string') world.data(font)
  return parseFont(css)
}

function restyled(face: string, { bold, italic }: TextSpan): string {
  const at = face.indexOf('#')
  let words = face.slice(0, at).replace(/normal\s+/g, '')
  if (bold !== undefined) words = words.replace(/(bold|bolder|lighter|\d+)\s+/g, '') + (bold ? 'bold ' : '')
  if (italic !== undefined) words = (italic ? 'italic ' : '') + words.replace(/(italic|oblique)\s+/g, '')
  return words + face.slice(at)
}

export function iconWidth({ width, height }: Frame, size: number): number {
  return (width * size) / height
}

/** The rectangle around the lines, relative to the text's anchor. */
export function rectOf({ width, height }: RichFitted<Style>, setting: Setting): Rect {
  const box = setting.width || width
  return {
    x: (box - width) * setting.align - box * setting.anchorX,
    y: 0 - height * setting.anchorY,
    width,
    height,
  }
}
