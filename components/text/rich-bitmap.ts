// Rich text in bitmap fonts, which the simulation lays out.
import type { Brush } from '../../src/draw/brush.js'
import { paintGlyph, type Lettering } from '../../src/draw/text/lettering.js'
import type { Rect } from '../../src/maths/geometry.js'
import { bidi } from '../../src/text/bidi.js'
import { snapped, type FontData, type Glyph } from '../../src/text/glyphs.js'
import { fitRich, type RichFitted, type Stretch, type StyledText } from '../../src/text/rich-flow.js'
import { GlyphRun } from '../../src/text/shape.js'
import type { RawWorld } from '../../src/world/raw-world.js'
import { iconWidth, rectOf, type Setting, type Style } from './styles.js'
import { warnOfMissing } from './typesetter.js'

/** A glyph, or else its style's icon. Its place is from the left of its line and the top of the text. */
interface Placed {
  readonly style: Style
  readonly glyph?: Glyph
  readonly line: number
  readonly x: number
  readonly y: number
  readonly scale: number
  /** The character that reveals it. */
  readonly index: number
}

export class RichBitmap {
  readonly #world: RawWorld
  readonly #text: StyledText<Style>
  readonly #plain: Style
  readonly #fitted: RichFitted<Style>
  readonly #run = new GlyphRun()
  readonly #placed: Placed[] = []

  constructor(world: RawWorld, text: StyledText<Style>, plain: Style, setting: Setting) {
    this.#world = world
    this.#text = text
    this.#plain = plain
    this.#fitted = fitRich(text, plain, setting, {
      widthOf: (stretch, scale) => {
        const { icon, size } = stretch.style
        if (icon && !stretch.ellipsis) return iconWidth(icon, size * scale)
        const font = this.#fontOf(stretch.style)
        this.#run.count = 0
        return this.#run.add(font, this.#charactersOf(stretch).join(''), 0) * ((size * scale) / font.size)
      },
      reachOf: (style) => {
        const { base, lineHeight, size } = this.#fontOf(style)
        return [(base * style.size) / size, ((lineHeight - base) * style.size) / size]
      },
    })
    this.#fitted.lines.forEach(({ stretches, baseline }, line) => {
      for (const stretch of stretches) this.#place(stretch, line, stretch.x, baseline)
    })
  }

  rect(setting: Setting): Rect {
    const rect = rectOf(this.#fitted, setting)
    return { ...rect, x: this.#snapped(rect.x), y: this.#snapped(rect.y) }
  }

  /** With the anchor at (x, y). `shade` changes each colour. */
  letteringOf(setting: Setting, x: number, y: number, shade: (color: number) => number): Lettering {
    const rect = rectOf(this.#fitted, setting)
    const top = y + this.#snapped(rect.y)
    const lefts = this.#fitted.lines.map(
      ({ width }) => x + this.#snapped(rect.x + (rect.width - width) * setting.align),
    )
    const paint = (brush: Brush, placed: Placed, dx: number, dy: number, solid: boolean) => {
      const scale = placed.index + 1 <= setting.reveal ? placed.scale : 0
      const [left, up] = [lefts[placed.line] + placed.x + dx, top + placed.y + dy]
      if (placed.glyph) paintGlyph(brush, placed.glyph, left, up, scale, solid)
      else if (!solid) brush.image(placed.style.icon!, left, up, scale, scale)
    }
    return {
      smooth: this.#fontOf(this.#plain).smooth,
      silhouette: (brush, dx, dy) => this.#placed.forEach((placed) => paint(brush, placed, dx, dy, true)),
      face: (brush, alpha) => {
        for (const placed of this.#placed) {
          brush.color(placed.glyph ? shade(placed.style.color ?? setting.color) : 0xffffff, alpha)
          paint(brush, placed, 0, 0, false)
        }
      },
    }
  }

  #place(stretch: Stretch<Style>, line: number, x: number, baseline: number): void {
    const { style, from, level, ellipsis } = stretch
    const font = this.#fontOf(style)
    const size = style.size * this.#fitted.scale
    const scale = size / font.size
    const y = snapped(font, scale, baseline - font.base * scale)
    if (style.icon && !ellipsis) {
      const top = y + (font.lineHeight * scale - size) / 2
      this.#placed.push({ style, line, x, y: top, scale: size / style.icon.height, index: from })
      return
    }
    const characters = this.#charactersOf(stretch)
    const text = characters.join('')
    const run = this.#run
    run.count = 0
    const width = run.add(font, text, 0, (character) => warnOfMissing(this.#world, style.font!, character))
    if (level & 1)
      run.reorder(
        font,
        bidi,
        0,
        width,
        () => level,
        (offset) => text[offset],
      )
    const left = snapped(font, scale, x)
    for (let i = 0, index = 0, end = characters[0].length; i < run.count; i++) {
      while (run.offsets[i] >= end) end += characters[++index].length
      this.#placed.push({
        style,
        glyph: run.glyphs[i],
        line,
        x: left + run.pens[i] * scale,
        y,
        scale,
        index: from + index,
      })
    }
  }

  #charactersOf({ style, from, to, ellipsis }: Stretch<Style>): string[] {
    if (!ellipsis) return this.#text.characters.slice(from, to)
    const { glyphs } = this.#fontOf(style)
    return [glyphs.has('…') ? '…' : glyphs.has('.') ? '...' : '']
  }

  #fontOf({ font }: Style): FontData {
    return this.#world.data(font!)
  }

  #snapped(offset: number): number {
    const font = this.#fontOf(this.#plain)
    return snapped(font, (this.#plain.size * this.#fitted.scale) / font.size, offset)
  }
}
