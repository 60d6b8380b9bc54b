import { component } from '../src/ecs/component.js'
import { Transform } from './transform.js'

/** Words in a system font, drawn at the screen's own resolution. */
export const Text = /* @__PURE__ */ component(
  'Text',
  {
    text: '',
    /** A CSS font: `'serif'`, `'bold sans-serif'`, `'italic 32px Georgia, serif'`. */
    font: 'sans-serif',
    /** In logical pixels. 0 takes the size written in `font`, or else 24. */
    size: 0,
    color: 0xffffff,
    alpha: 1,
    outline: 0,
    outlineColor: 0x000000,
    /** How lines line up, and which side of the text sits at the position unless `anchorX` is set. */
    align: 'center' as 'left' | 'center' | 'right',
    /** The point that sits at the position, as shares of the text's box. */
    anchorX: NaN,
    anchorY: 0.5,
    /** Wraps at this width. 0 leaves it free. */
    width: 0,
    /** Shrinks to fit this height. 0 leaves it free. */
    height: 0,
    /** Moves the text, for when it shares an entity with a box or a sprite. */
    offsetX: 0,
    offsetY: 0,
  },
  {
    requires: [Transform],
    colors: ['color', 'outlineColor'],
    choices: { align: ['left', 'center', 'right'] },
  },
)
