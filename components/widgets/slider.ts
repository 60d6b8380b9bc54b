import { component } from '../../src/ecs/component.js'
import type { Handler, Part } from '../../src/world/types.js'
import { Box } from '../box.js'
import { children } from '../children.js'
import { Circle } from '../circle.js'
import { FollowPointer } from '../follow-pointer.js'
import { checkNames, widget, WIDGET_OPTIONS, type WidgetOptions } from './common.js'

/** The state of a `slider`, which the game may read and set. */
export const Slider = /* @__PURE__ */ component(
  'Slider',
  {
    value: 0,
    min: 0,
    max: 1,
    /** The distance between values. With 0 any value is allowed, and a key moves it by a twentieth. */
    step: 0,
    /** Runs when the player changes it, and not when the game does. */
    onChange: null as Handler<number> | null,
    /** The finger that is moving it, or -1. */
    pointer: -1,
  },
  { feature: 'widgets' },
)

/** For `slider`. It goes from 0 to 1 by default, and starts at its `min`. */
export interface SliderOptions extends WidgetOptions {
  readonly value?: number
  readonly min?: number
  readonly max?: number
  readonly step?: number
  readonly onChange?: Handler<number>
}

/** A knob on a track, for choosing a number. It needs the `widgets` feature. */
export function slider(options: SliderOptions): Part {
  checkNames('slider', options, `${WIDGET_OPTIONS} value min max step onChange`)
  const { min = 0, max = 1, value = min, step, onChange, ...rest } = options
  if (!(max > min)) throw new Error(`Slider '${rest.label}' needs a max above its min, not ${min} to ${max}.`)
  const bar = Box({ height: 8, radius: 4 })
  return [
    widget('slider', rest),
    Slider({ value, min, max, step, onChange }),
    children(bar, bar, [Circle({ radius: 15, outline: 4 }), FollowPointer]),
  ]
}
