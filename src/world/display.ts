// What a world knows about how it is shown.
import type { Sheet } from '../assets/frames.js'
import { component } from '../ecs/component.js'

export const Camera = /* @__PURE__ */ component('Camera', {
  /** The world point shown at the centre of the screen. It starts at the centre of the logical size. */
  x: 0,
  y: 0,
  zoom: 1,
  rotation: 0,
  /** @internal How far `shake()` is moving the picture, in pixels of the screen. */
  shakeX: 0,
  /** @internal */
  shakeY: 0,
})

export const Stage = /* @__PURE__ */ component(
  'Stage',
  {
    /** Moves the whole scene on screen, its background and fixed entities included. */
    x: 0,
    y: 0,
    /** A colour, or an image scaled to cover the screen. With `null`, the scenes below show through. */
    background: null as number | Sheet | null,
    backgroundAlpha: 1,
  },
  { colors: ['background'] },
)

export const Screen = /* @__PURE__ */ component('Screen', {
  /** The visible rectangle in logical pixels. It is the logical size unless scaling is `fill` or `expand`. */
  x: 0,
  y: 0,
  width: 0,
  height: 0,
  /** How far a notch, a rounded corner or a system bar reaches into each side. */
  insetTop: 0,
  insetRight: 0,
  insetBottom: 0,
  insetLeft: 0,
  /** How far a finger may drift and still be tapping: ten CSS pixels, in logical ones. */
  slop: 10,
  /** Whether the player has asked their system for less motion. */
  reducedMotion: false,
  fullscreen: false,
})

export const Loading = /* @__PURE__ */ component('Loading', {
  /** The share of the next scene's assets that have arrived, from 0 to 1. */
  progress: 1,
  failed: false,
})
