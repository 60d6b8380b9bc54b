import { pow } from './powers.js'
import { cos, sin } from './trigonometry.js'

/** Maps the share of the time that has passed to the share of the way. */
export type Easing = (share: number) => number

/** Each as it starts slowly. The other two forms are mirrored from it. */
const CURVES = {
  Quad: (t) => t * t,
  Cubic: (t) => t * t * t,
  Quart: (t) => t * t * t * t,
  Sine: (t) => 1 - cos((t * Math.PI) / 2),
  Expo: (t) => (pow(2, 10 * t) - 1) / 1023,
  Circ: (t) => 1 - Math.sqrt(1 - t * t),
  // This much overshoot goes back by a tenth of the way.
  Back: (t) => t * t * (2.70158 * t - 1.70158),
  Elastic: (t) => ((pow(2, 10 * t) - 1) / 1023) * sin((t * 6.5 - 6) * Math.PI),
  // Arcs of one parabola, each half as wide as the next. The last is cut at its top.
  Bounce: (t) => {
    const x = t * 11
    const [middle, half] = x < 1 ? [0.5, 0.5] : x < 3 ? [2, 1] : x < 7 ? [5, 2] : [11, 4]
    return (half * half - (x - middle) * (x - middle)) / 16
  },
} satisfies Record<string, Easing>

/** A key of `easings`, such as `'outQuad'`. */
export type EasingName =
  | 'linear'
  | `${'in' | 'out' | 'inOut'}${'Quad' | 'Cubic' | 'Quart' | 'Sine' | 'Expo' | 'Circ' | 'Back' | 'Elastic' | 'Bounce'}`

/** The easings by name. Each goes from 0 to 1, and gives the same bits in every engine. */
export const easings = /* @__PURE__ */ (() => {
  const all: Record<string, Easing> = { linear: (t) => t }
  for (const [name, curve] of Object.entries(CURVES)) {
    all[`in${name}`] = curve
    all[`out${name}`] = (t) => 1 - curve(1 - t)
    all[`inOut${name}`] = (t) => (t < 0.5 ? curve(2 * t) / 2 : 1 - curve(2 - 2 * t) / 2)
  }
  return Object.freeze(all as Record<EasingName, Easing>)
})()
