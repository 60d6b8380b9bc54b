import { component } from '../../src/ecs/component.js'
import type { Fields, Handler, Part } from '../../src/world/types.js'
import { Box } from '../box.js'
import { children } from '../children.js'
import { Circle } from '../circle.js'
import { OnClick } from '../on-click.js'
import { Text } from '../text.js'
import { checkNames, widget, WIDGET_OPTIONS, type WidgetOptions } from './common.js'

/** The state of a `toggle`, which the game may read and set. */
export const Toggle = /* @__PURE__ */ component(
  'Toggle',
  {
    on: false,
    /** Runs when the player changes it, and not when the game does. */
    onChange: null as Handler<boolean> | null,
    /** Where the knob is, from 0 to 1. Below 0, it has not been drawn yet. */
    slide: -1,
  },
  { feature: 'widgets' },
)

/** For `toggle`. It starts off by default. */
export interface ToggleOptions extends WidgetOptions {
  readonly on?: boolean
  readonly onChange?: Handler<boolean>
  /** Something that a browser allows only inside a real click, as for a button. */
  readonly request?: Fields<typeof OnClick>['request']
}

/** A switch with its label beside it. The whole row takes the tap. */
export function toggle(options: ToggleOptions): Part {
  checkNames('toggle', options, `${WIDGET_OPTIONS} on onChange request`)
  const { on, onChange, request, ...rest } = options
  return [
    widget('switch', rest),
    Toggle({ on, onChange }),
    OnClick({ request }),
    children(Box({ width: 64, height: 36, radius: 18 }), Circle({ radius: 14 }), Text({ align: 'left' })),
  ]
}
