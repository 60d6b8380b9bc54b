import { component } from '../../src/ecs/component.js'
import type { FieldStyle } from '../../src/simulation.js'
import type { Handler, Part } from '../../src/world/types.js'
import { Box } from '../box.js'
import { children } from '../children.js'
import { ClipArea } from '../clip-area.js'
import { Text } from '../text.js'
import { checkNames, widget, WIDGET_OPTIONS, type WidgetOptions } from './common.js'

/** The state of a `textField`, which the game may read and set. */
export const TextField = /* @__PURE__ */ component(
  'TextField',
  {
    value: '',
    placeholder: '',
    /** In UTF-16 units, as the page counts them. */
    maxLength: 200,
    /** Which keyboard a phone shows. */
    inputMode: 'text' as FieldStyle['inputMode'],
    /** Runs when the player changes it, and not when the game does. */
    onChange: null as Handler<string> | null,
    /** Runs on Enter. */
    onSubmit: null as Handler<string> | null,
  },
  { feature: 'widgets' },
)

/** For `textField`: its first text, its keyboard and its handlers. */
export interface TextFieldOptions extends WidgetOptions {
  readonly value?: string
  readonly placeholder?: string
  readonly maxLength?: number
  readonly inputMode?: FieldStyle['inputMode']
  readonly onChange?: Handler<string>
  readonly onSubmit?: Handler<string>
}

/** One line of text. In a page it is edited in a real input, so phone keyboards and input methods work. */
export function textField(options: TextFieldOptions): Part {
  checkNames(
    'textField',
    options,
    `${WIDGET_OPTIONS} value placeholder maxLength inputMode onChange onSubmit`,
  )
  const { x, y, width, label, disabled, ...fields } = options
  return [
    widget('textbox', { x, y, width, label, disabled }),
    TextField(fields),
    children(Box({ outline: 2 }), [ClipArea, Text({ align: 'left' })]),
  ]
}
