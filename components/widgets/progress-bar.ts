import { component } from '../../src/ecs/component.js'
import type { Part } from '../../src/world/types.js'
import { Accessible } from '../accessible.js'
import { Box } from '../box.js'
import { children } from '../children.js'
import { Transform } from '../transform.js'
import { checkNames, DEFAULT_WIDTH, type WidgetOptions } from './common.js'

/** How full a `progressBar` is. Set it to move the bar. */
export const ProgressBar = /* @__PURE__ */ component(
  'ProgressBar',
  {
    /** From 0 to 1. */
    value: 0,
  },
  { feature: 'widgets' },
)

/** For `progressBar`. Its `value` goes from 0 to 1. */
export interface ProgressBarOptions extends Omit<WidgetOptions, 'disabled'> {
  readonly value?: number
  readonly height?: number
}

/** A bar that fills from the left. It needs the `widgets` feature. */
export function progressBar(options: ProgressBarOptions): Part {
  checkNames('progressBar', options, 'x y width height label value')
  const { x, y, width = DEFAULT_WIDTH, height = 16, label, value } = options
  return [
    Transform({ x, y }),
    Box({ width, height }),
    Accessible({ role: 'progressbar', label }),
    ProgressBar({ value }),
    children(Box),
  ]
}
