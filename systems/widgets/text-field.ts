import { widget, WIDGET_OPTIONS, type WidgetOptions } from '../../components/widgets/common.js'
import { pieces } from '../../components/widgets/widget-part.js'
import {
  Accessible,
  Box,
  ClipArea,
  component,
  HitArea,
  mixColors,
  Text,
  Theme,
  type Entity,
  type FieldStyle,
  type Handler,
  type Operation,
  type Part,
  type World,
} from '../../core.js'
import { checkOptions } from '../../src/extend/index.js'
import { set, themeOf } from './common.js'
import { WidgetSteps } from './step.js'
import { partsOf, retire } from './wiring.js'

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
  { feature: 'widgets', traits: [/* @__PURE__ */ WidgetSteps({ 'text-fields': textFields })] },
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
  checkOptions(
    'textField()',
    options,
    `${WIDGET_OPTIONS} value placeholder maxLength inputMode onChange onSubmit`,
  )
  const { x, y, width, label, disabled, ...fields } = options
  return [
    widget('textbox', { x, y, width, label, disabled }),
    TextField(fields),
    pieces(TextField, Box({ outline: 2 }), [ClipArea, Text({ align: 'left' })]),
  ]
}

const PADDING = 16

export function onInput(world: World, entity: Entity, operation: Operation): void {
  if (!world.has(entity, TextField)) return
  const own = world.get(entity, TextField)
  if (operation.type === 'activate') own.onSubmit?.(world, entity, own.value)
  if (operation.type !== 'set') return
  // A cut must not leave half of an emoji.
  const value = String(operation.value)
    .replace(/[\r\n]/g, '')
    .slice(0, own.maxLength)
    .replace(/\p{Surrogate}$/u, '')
  if (value === own.value) return
  own.value = value
  own.onChange?.(world, entity, value)
}

function textFields(world: World): void {
  const { surface, track: plainTrack } = world.shared(Theme)
  const background = mixColors(surface, plainTrack, 0.25)
  retire(world, TextField, { role: 'textbox' })
  world.each([TextField], (own, entity) => {
    const [frame, text] = partsOf(world, entity, TextField)
    const { width, height } = world.get(entity, HitArea)
    const { value, placeholder, maxLength, inputMode } = own
    const { font, fontSize: size, text: color, track, accent, radius } = themeOf(world, entity)
    const field = {
      placeholder,
      maxLength,
      inputMode,
      // The page's own input can use only a font that CSS can name.
      font: typeof font === 'string' ? font : 'sans-serif',
      size,
      color,
      background,
      radius,
      padding: PADDING,
    }
    set(world, entity, Accessible, { value, onInput, field })

    const outlineColor = world.input.focused === entity ? accent : track
    set(world, frame, Box, { width, height, radius, color: background, outlineColor })
    set(world, text, ClipArea, { width: width - PADDING, height })
    set(world, text, Text, {
      text: value || placeholder,
      font,
      size,
      color,
      alpha: value ? 1 : 0.6,
      offsetX: PADDING - width / 2,
    })
  })
}
