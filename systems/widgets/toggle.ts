import { widget, WIDGET_OPTIONS, type WidgetOptions } from '../../components/widgets/common.js'
import { pieces } from '../../components/widgets/widget-part.js'
import {
  Accessible,
  Box,
  Circle,
  component,
  HitArea,
  lerp,
  mixColors,
  OnClick,
  Text,
  Transform,
  type BrowserRequest,
  type Entity,
  type Handler,
  type Part,
  type World,
} from '../../core.js'
import { approachShare, checkOptions, claimListener } from '../../src/extend/index.js'
import { set, showLabel, themeOf } from './common.js'
import { WidgetSteps } from './step.js'
import { partsOf, retire } from './wiring.js'

/** The state of a `toggle`, which the game may read and set. */
export const Toggle = /* @__PURE__ */ component(
  'Toggle',
  {
    /** Whether it is on. */
    value: false,
    /** Runs when the player changes it, and not when the game does. */
    onChange: null as Handler<boolean> | null,
    /** @internal Where the knob is, from 0 to 1. Below 0, it has not been drawn yet. */
    slide: -1,
  },
  { feature: 'widgets', traits: [/* @__PURE__ */ WidgetSteps({ toggles })] },
)

/** For `toggle`. It starts off by default. */
export interface ToggleOptions extends WidgetOptions {
  readonly value?: boolean
  readonly onChange?: Handler<boolean>
  /** Something that a browser allows only inside a real click, as for a button. */
  readonly request?: BrowserRequest
}

/** A switch with its label beside it. The whole row takes the tap. */
export function toggle(options: ToggleOptions): Part {
  checkOptions('toggle()', options, `${WIDGET_OPTIONS} value onChange request`)
  const { value, onChange, request, ...rest } = options
  return [
    widget('switch', rest),
    Toggle({ value, onChange }),
    OnClick({ request }),
    pieces(
      Toggle,
      Box({ width: 64, height: 36, radius: 18 }),
      Circle({ radius: 14 }),
      Text({ align: 'left' }),
    ),
  ]
}

export function flip(world: World, entity: Entity): void {
  if (!world.has(entity, Toggle)) return
  const own = world.get(entity, Toggle)
  own.value = !own.value
  own.onChange?.(world, entity, own.value)
}

function toggles(world: World): void {
  retire(world, Toggle, { role: 'switch', onClick: flip })
  world.each([Toggle], (own, entity) => {
    const [track, knob, label] = partsOf(world, entity, Toggle)
    claimListener(world, entity, Toggle, flip, OnClick)
    const goal = +own.value
    own.slide =
      own.slide < 0 || Math.abs(goal - own.slide) < 0.02
        ? goal
        : lerp(own.slide, goal, approachShare(world, 45))
    world.get(entity, Accessible).value = own.value

    const theme = themeOf(world, entity)
    const x = world.get(entity, HitArea).width / 2 - 32
    set(world, track, Transform, { x })
    set(world, track, Box, { color: mixColors(theme.track, theme.accent, own.slide) })
    set(world, knob, Transform, { x: x + lerp(-14, 14, own.slide) })
    set(world, knob, Circle, { color: theme.onAccent })
    showLabel(world, entity, label, 0, 76)
  })
}
