import { DEFAULT_WIDTH, type WidgetOptions } from '../../components/widgets/common.js'
import { pieces } from '../../components/widgets/widget-part.js'
import { Accessible, Box, clamp, component, Theme, Transform, type Part, type World } from '../../core.js'
import { checkOptions } from '../../src/extend/index.js'
import { showFill } from './common.js'
import { WidgetSteps } from './step.js'
import { partsOf, retire } from './wiring.js'

/** How full a `progressBar` is. Set it to move the bar. */
export const ProgressBar = /* @__PURE__ */ component(
  'ProgressBar',
  {
    /** From 0 to 1. */
    value: 0,
    /** Of what is filled, and of the rest. With `null` they are the theme's. */
    color: null as number | null,
    trackColor: null as number | null,
  },
  {
    feature: 'widgets',
    colors: ['color', 'trackColor'],
    traits: [/* @__PURE__ */ WidgetSteps({ 'progress-bars': progressBars })],
  },
)

/** For `progressBar`. Its `value` goes from 0 to 1. */
export interface ProgressBarOptions extends Omit<WidgetOptions, 'disabled'> {
  readonly value?: number
  readonly height?: number
  /** In place of the theme's `accent`. */
  readonly color?: number
  /** In place of the theme's `track`. */
  readonly trackColor?: number
}

/** A bar that fills from the left. It needs the `widgets` feature. */
export function progressBar(options: ProgressBarOptions): Part {
  checkOptions('progressBar()', options, 'x y width height label value color trackColor')
  const { x, y, width = DEFAULT_WIDTH, height = 16, label, ...fields } = options
  return [
    Transform({ x, y }),
    Box({ width, height }),
    Accessible({ role: 'progressbar', label }),
    ProgressBar(fields),
    pieces(ProgressBar, Box),
  ]
}

function progressBars(world: World): void {
  const { track, accent, radius } = world.shared(Theme)
  retire(world, ProgressBar, { role: 'progressbar' })
  world.each([ProgressBar], (own, entity) => {
    const [fill] = partsOf(world, entity, ProgressBar)
    const box = world.get(entity, Box)
    const inner = world.get(fill, Box)
    const { width, height } = box
    const value = (world.get(entity, Accessible).value = clamp(own.value, 0, 1))
    box.color = own.trackColor ?? track
    inner.color = own.color ?? accent
    inner.height = height
    box.radius = inner.radius = radius
    showFill(world, fill, -width / 2, width * value)
  })
}
