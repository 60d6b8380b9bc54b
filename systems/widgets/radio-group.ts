import { widget, WIDGET_OPTIONS, type WidgetOptions } from '../../components/widgets/common.js'
import { column } from '../../components/widgets/layout.js'
import { pieces } from '../../components/widgets/widget-part.js'
import {
  Accessible,
  children,
  Circle,
  component,
  HitArea,
  OnClick,
  Parent,
  Text,
  Transform,
  type Entity,
  type Handler,
  type Part,
  type World,
} from '../../core.js'
import { checkOptions, claimListener, fail, listOf } from '../../src/extend/index.js'
import { set, showLabel, themeOf } from './common.js'
import { WidgetSteps } from './step.js'
import { partsOf, retire } from './wiring.js'

/** The state of a `radioGroup`. Each option is a child, with a `ButtonState` of its own. */
export const RadioGroup = /* @__PURE__ */ component(
  'RadioGroup',
  {
    /** The chosen option's label, or `''` for none. */
    value: '',
    /** Runs when the player changes it, and not when the game does. */
    onChange: null as Handler<string> | null,
  },
  { feature: 'widgets', traits: [/* @__PURE__ */ WidgetSteps({ 'radio-groups': radioGroups })] },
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
  checkOptions('radioGroup()', given, `${WIDGET_OPTIONS} options value onChange`)
  if (
    !Array.isArray(given.options) ||
    !given.options.length ||
    new Set(given.options).size < given.options.length
  )
    fail(`'${given.label}' needs options: a list of different strings.`)
  const { x, y, label, options, value = options[0], onChange, ...rest } = given
  if (value && !options.includes(value))
    fail(`'${label}' has no option '${value}'. It has ${listOf(options)}.`)
  const radios = options.map((option): Part => [
    widget('radio', { ...rest, label: option }),
    children(Circle({ radius: 15, outline: 3, alpha: 0 }), Circle({ radius: 8 }), Text({ align: 'left' })),
  ])
  return [
    column({ x, y, gap: 0 }),
    pieces(RadioGroup, ...radios),
    Accessible({ role: 'radiogroup', label }),
    RadioGroup({ value, onChange }),
  ]
}

export function choose(world: World, radio: Entity): void {
  const { entity } = world.get(radio, Parent)
  if (!world.has(entity, RadioGroup)) return
  const group = world.get(entity, RadioGroup)
  const { label } = world.get(radio, Accessible)
  if (group.value === label) return
  group.value = label
  group.onChange?.(world, entity, label)
}

function radioGroups(world: World): void {
  retire(world, RadioGroup, { role: 'radiogroup' })
  world.each([RadioGroup], ({ value }, group) => {
    for (const radio of partsOf(world, group, RadioGroup)) {
      claimListener(world, radio, RadioGroup, choose, OnClick)
      const accessible = world.get(radio, Accessible)
      const chosen = (accessible.value = accessible.label === value)
      const { accent, track } = themeOf(world, radio)
      const [ring, dot, label] = world.children(radio)
      for (const part of [ring, dot])
        set(world, part, Transform, { x: 15 - world.get(radio, HitArea).width / 2 })
      set(world, ring, Circle, { outlineColor: chosen ? accent : track })
      set(world, dot, Circle, { color: accent, alpha: +chosen })
      showLabel(world, radio, label, 44, 0)
    }
  })
}
