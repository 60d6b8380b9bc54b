import { component } from '../src/ecs/component.js'
import { Transform } from './transform.js'

/** In the order of a button's frames. */
export const BUTTON_STATES = ['normal', 'pressed', 'released', 'hovered', 'disabled'] as const

/** How a button looks now. Set it to `disabled` and back to `normal`; the hit test sets the rest. */
export const ButtonState = /* @__PURE__ */ component(
  'ButtonState',
  {
    /** `released` lasts for the one tick of the click. */
    state: 'normal' as 'normal' | 'pressed' | 'released' | 'hovered' | 'disabled',
  },
  { requires: [Transform], choices: { state: BUTTON_STATES } },
)
