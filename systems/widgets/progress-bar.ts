import { Accessible } from '../../components/accessible.js'
import { Box } from '../../components/box.js'
import { children } from '../../components/children.js'
import { Theme } from '../../components/theme.js'
import { Transform } from '../../components/transform.js'
import { checkNames, DEFAULT_WIDTH, type WidgetOptions } from '../../components/widgets/common.js'
import { component } from '../../src/ecs/component.js'
import { clamp } from '../../src/maths/geometry.js'
import type { Part, World } from '../../src/world/types.js'
import { set, showFill } from './common.js'

/** How full a `progressBar` is. Set it to move the bar. */
export const ProgressBar = /* @__PURE__ */ component(
  'ProgressBar',
  {
    /** From 0 to 1. */
    value: 0,
  },
  { feature: 'widgets', traits: { widget: { progressBars } } },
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

function progressBars(world: World): void {
  const { track, accent, radius } = world.shared(Theme)
  world.each([ProgressBar, Box, Accessible], (own, box, accessible, entity) => {
    const [fill] = world.children(entity)
    const value = (accessible.value = clamp(own.value, 0, 1))
    Object.assign(box, { color: track, radius })
    set(world, fill, Box, { height: box.height, color: accent, radius })
    showFill(world, fill, -box.width / 2, box.width * value)
  })
}
