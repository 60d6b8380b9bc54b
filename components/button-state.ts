import { Brush } from '../src/draw/brush.js'
import { component } from '../src/ecs/component.js'
import type { PaintRow } from '../src/world/drawable.js'
import type { RawWorld } from '../src/world/raw-world.js'
import { AnimationFrames } from './animation-frames.js'
import { drawable } from './drawable.js'

/** In the order of a button's frames. */
export const BUTTON_STATES = ['normal', 'pressed', 'released', 'hovered', 'disabled'] as const

/** How a button looks now. Set it to `disabled` and back to `normal`; the hit test sets the rest. */
export const ButtonState = /* @__PURE__ */ drawable(
  /* @__PURE__ */ component(
    'ButtonState',
    {
      /** `released` lasts for the one tick of the click. */
      state: 'normal' as 'normal' | 'pressed' | 'released' | 'hovered' | 'disabled',
    },
    { choices: { state: BUTTON_STATES } },
  ),
  { order: 5, paintRows: fadeDisabled },
)

/** Fades a disabled button's image, unless it has a frame for that. */
function fadeDisabled(brush: Brush, { state }: { state: readonly string[] }, { table }: RawWorld): PaintRow {
  const { has, columns } = table.store(AnimationFrames)
  return (row) => {
    const hasFrame = has[table.kinds[row]] && BUTTON_STATES[columns.index[row]] === 'disabled'
    if (state[row] === 'disabled' && !hasFrame) brush.alpha *= 0.55
  }
}
