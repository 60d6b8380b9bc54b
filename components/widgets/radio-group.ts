import { component } from '../../src/ecs/component.js'
import type { Handler, Part } from '../../src/world/types.js'
import { Accessible } from '../accessible.js'
import { children } from '../children.js'
import { Circle } from '../circle.js'
import { Text } from '../text.js'
import { checkNames, widget, WIDGET_OPTIONS, type WidgetOptions } from './common.js'
import { column } from './layout.js'

/** Its children are its options. */
export const RadioGroup = /* @__PURE__ */ component(
  'RadioGroup',
  {
    /** The chosen option's label, or `''` for none. */
    value: '',
    /** Runs when the player changes it, and not when the game does. */
    onChange: null as Handler<string> | null,
  },
  { feature: 'widgets' },
)

/** For `radioGroup`. Its `value` is one of the `options`, by default the first. */
export interface RadioGroupOptions extends WidgetOptions {
  readonly options: readonly string[]
  /** The default is the first option. */
  readonly value?: string
  readonly onChange?: Handler<string>
}

/** A list of options, of which one is chosen. It needs the `widgets` feature. */
export function radioGroup(given: RadioGroupOptions): Part {
  checkNames('radioGroup', given, `${WIDGET_OPTIONS} options value onChange`)
  const { x, y, label, options, value = options[0], onChange, ...rest } = given
  if (value && !options.includes(value))
    throw new Error(`'${label}' has no option '${value}'. It has '${options.join("', '")}'.`)
  const radios = options.map((option): Part => [
    widget('radio', { ...rest, label: option }),
    children(Circle({ radius: 15, outline: 3, alpha: 0 }), Circle({ radius: 8 }), Text({ align: 'left' })),
  ])
  return [
    column({ x, y, gap: 0 }, ...radios),
    Accessible({ role: 'radiogroup', label }),
    RadioGroup({ value, onChange }),
  ]
}
