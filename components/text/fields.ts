import type { Columns } from '../../src/ecs/store.js'
import type { Font } from '../../src/text/font.js'

/** The fields of `Text`, with their defaults. */
export const TEXT_FIELDS = {
  text: '',
  /** A font asset, or a CSS font: `'serif'`, `'bold sans-serif'`, `'italic 32px Georgia, serif'`. */
  font: 'sans-serif' as Font,
  /** In logical pixels. 0 takes a bitmap font's own size, or the size written in `font`, or else 24. */
  size: 0,
  color: 0xffffff,
  alpha: 1,
  outline: 0,
  outlineColor: 0x000000,
  /** How far the shadow falls. With both at 0 there is none. */
  shadowX: 0,
  shadowY: 0,
  shadowColor: 0x000000,
  shadowAlpha: 1,
  /** How lines line up, and which side of the text sits at the position unless `anchorX` is set. */
  align: 'center' as 'left' | 'center' | 'right',
  /** The point that sits at the position, as shares of the text's box. */
  anchorX: NaN,
  anchorY: 0.5,
  /** Wraps at this width. 0 leaves it free. */
  width: 0,
  /** Fits in this height, and in this many lines. 0 leaves either free. */
  height: 0,
  maxLines: 0,
  /** How it is made to fit. With no `height` or `maxLines`, an ellipsis ends the first line. */
  overflow: 'shrink' as 'shrink' | 'ellipsis',
  /** Added between lines, in logical pixels. */
  lineSpacing: 0,
  /** How many characters show. The rest keep their places, so raising it types the text out. */
  reveal: Infinity,
  /** Moves the text, for when it shares an entity with a box or a sprite. */
  offsetX: 0,
  offsetY: 0,
}

export type TextColumns = Columns<typeof TEXT_FIELDS>
