import { Box, component, Layer, ScreenFixed, Transform, type Part } from '../../core.js'
import { checkOptions, checkPositive } from '../../src/extend/index.js'

/** Fades a box that covers the screen, and then despawns it. */
export const Flash = /* @__PURE__ */ component(
  'Flash',
  { startTick: 0, durationTicks: 8, alpha: 0.8 },
  { feature: 'screenEffects' },
)

/** For `flash`. By default it is white, and fades in 8 ticks. */
export interface FlashOptions {
  /** The default is white. */
  readonly color?: number
  /** At the start. The default is 0.8. */
  readonly alpha?: number
  /** The default is 8. */
  readonly durationTicks?: number
  /** It covers the world of this layer, and all of the layers below. The default is 0. */
  readonly layer?: number
}

/** Covers the screen with a colour that fades out. */
export function flash(options: FlashOptions = {}): Part {
  checkOptions('flash()', options, 'color alpha durationTicks layer')
  const { color = 0xffffff, alpha, durationTicks = 8, layer } = options
  checkPositive("A flash's durationTicks", durationTicks)
  return ({ tick }) => [
    Transform({ z: -1e6 }),
    ScreenFixed({ anchor: 'center' }),
    Layer({ order: layer }),
    Box({ color }),
    Flash({ startTick: tick, durationTicks, alpha }),
  ]
}
