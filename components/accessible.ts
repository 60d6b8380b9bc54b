import { component } from '../src/ecs/component.js'
import type { FieldStyle } from '../src/world/control.js'
import type { Operation } from '../src/world/input.js'
import type { Handler } from '../src/world/types.js'

/**
 * Describes an entity to screen readers, the keyboard and tests. Anything with `OnClick` is a button without
 * it. An entity can take focus if it has `OnClick` or an `onInput`.
 */
export const Accessible = /* @__PURE__ */ component('Accessible', {
  /** Without one, the name is the entity's text, or a child's, or else its command. */
  label: '',
  /** In a menu, the keys and the pad start here, and not at the first control. */
  autofocus: false,
  /** An ARIA role: by default `button`, or `img` if it cannot be operated. A `group`, `radiogroup` or `dialog` holds the controls among its children. */
  role: '',
  /** Whether a switch or radio is on, where a slider or progress bar is, or what a textbox holds. */
  value: null as boolean | number | string | null,
  min: 0,
  max: 1,
  step: 0,
  /** Operates the control without a finger. */
  onInput: null as Handler<Operation> | null,
  /** For a textbox: how the page's own input should look and behave. */
  field: null as FieldStyle | null,
})
