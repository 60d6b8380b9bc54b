import type { Sheet } from '../../src/assets/frames.js'
import { component } from '../../src/ecs/component.js'
import type { Rect } from '../../src/maths/geometry.js'
import { Transform } from '../transform.js'

/** Draws a frame of a sheet at the entity's position. The sheet must be in the scene's `assets`. */
export const Sprite = /* @__PURE__ */ component(
  'Sprite',
  {
    sheet: null as Sheet | null,
    /** An index or a name. */
    frame: 0 as number | string,
    /** The point that sits at the entity's position, as shares of the frame. Unset, it is the frame's pivot. */
    anchorX: NaN,
    anchorY: NaN,
    /** Multiplies the colours. */
    tint: 0xffffff,
    alpha: 1,
    /** Mirrors the picture about its anchor. */
    flipX: false,
    flipY: false,
    /** Shows only this part of the frame, which then counts as the whole sprite. */
    crop: null as Rect | null,
    blend: 'normal' as 'normal' | 'add',
  },
  { requires: [Transform], colors: ['tint'], mixed: ['frame'], choices: { blend: ['normal', 'add'] } },
)
