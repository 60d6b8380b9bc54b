import type { Brush } from '../../src/draw/brush.js'
import { estimateUnmarked } from '../../src/draw/text/stand-in.js'
import type { Rect } from '../../src/maths/geometry.js'
import { StyledText, type RichFitted } from '../../src/text/rich-flow.js'
import { canShape } from '../../src/text/shape.js'
import type { RawWorld } from '../../src/world/raw-world.js'
import type { Effects } from './effects.js'
import { richLabel } from './paint/rich-label.js'
import { RichBitmap } from './rich-bitmap.js'
import { fitInSystemFonts } from './rich-system.js'
import { rectOf, type Setting, type Style } from './styles.js'

/** One `RichText`, in whichever kind of font it is drawn. It is made again when its lines may break elsewhere. */
export class RichBlock {
  readonly #styles: readonly Style[]
  readonly #text: StyledText<Style>
  readonly #bitmap: RichBitmap | undefined
  #estimate: RichFitted<Style> | undefined

  /** The first style is that of a bare string. */
  constructor(world: RawWorld, styles: readonly Style[], setting: Setting) {
    this.#styles = styles
    this.#text = new StyledText<Style>(styles)
    if (styles.every(({ font, text }) => font && canShape(world.data(font), text)))
      this.#bitmap = new RichBitmap(world, this.#text, styles[0], setting)
  }

  /** Relative to the anchor. The simulation cannot measure a system font, so a side that is left free is an estimate. */
  rect(setting: Setting): Rect {
    if (this.#bitmap) return this.#bitmap.rect(setting)
    const fitted = (this.#estimate ??= fitInSystemFonts(
      this.#text,
      this.#styles[0],
      setting,
      estimateUnmarked,
    ))
    return rectOf(
      { ...fitted, width: setting.width || fitted.width, height: setting.height || fitted.height },
      setting,
    )
  }

  /** Draws with the anchor at (x, y). `shade` changes each colour. */
  draw(
    brush: Brush,
    effects: Effects,
    setting: Setting,
    x: number,
    y: number,
    alpha: number,
    shade: (color: number) => number,
  ): void {
    if (this.#bitmap)
      return effects.draw(brush, this.#bitmap.letteringOf(setting, x, y, shade), setting, alpha)
    brush.color(0xffffff, alpha)
    brush.label(richLabel(this.#text, this.#styles, setting, shade), x, y)
  }
}
