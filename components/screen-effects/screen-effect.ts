import {
  component,
  Layer,
  ScreenFixed,
  Transform,
  type ComponentValue,
  type Fields,
  type Part,
} from '../../core.js'

/** Changes all that is drawn before its entity. The defaults change nothing. */
export const ScreenEffect = /* @__PURE__ */ component(
  'ScreenEffect',
  {
    /** Multiplies the colours. */
    brightness: 1,
    /** 0 is flat grey. */
    contrast: 1,
    /** 0 is black and white. */
    saturation: 1,
    /** Turns the colour wheel, in radians. */
    hue: 0,
    /** Multiplies the colours, after the four above. */
    tint: 0xffffff,
    /** How dark the corners are, from 0 to 1. */
    vignette: 0,
    /** How much light spreads from what is bright. */
    glow: 0,
    /** How bright a colour's brightest channel must be to glow, from 0 to 1. */
    glowThreshold: 0.6,
    /** About how far the light spreads, in logical pixels. */
    glowRadius: 24,
  },
  { requires: [Transform], feature: 'screenEffects', colors: ['tint'] },
)

/** The grading and the glow of a `screenEffect`, and any shader of your own. */
export interface ScreenEffectOptions extends Partial<Fields<typeof ScreenEffect>> {
  /** It covers the world of this layer, and all of the layers below. The default is 0. */
  readonly layer?: number
  /** A component made by `shader()`, with its values. */
  readonly shader?: ComponentValue
}

/** Colour grading, glow or a shader, over the world and under the HUD. */
export function screenEffect({ layer, shader, ...fields }: ScreenEffectOptions = {}): Part {
  return [Transform({ z: -2e6 }), ScreenFixed, Layer({ order: layer }), ScreenEffect(fields), shader]
}
