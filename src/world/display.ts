// What a world knows about how it is shown.
import type { Sheet } from '../assets/frames.js'
import { component } from '../ecs/component.js'

/** `world.camera`: what the screen shows of a scene. */
export interface WorldCamera {
  /** The world point shown at the centre of the screen. It starts at the centre of the logical size. */
  x: number
  y: number
  zoom: number
  rotation: number
  /** How far the picture is moved aside, in pixels of the screen. `shake()` writes these. */
  shakeX: number
  shakeY: number
}

/** The component behind `world.camera`. */
export const Camera = /* @__PURE__ */ component<WorldCamera>('Camera', {
  x: 0,
  y: 0,
  zoom: 1,
  rotation: 0,
  shakeX: 0,
  shakeY: 0,
})

/** `world.stage`: a scene's background, and its place on the screen. */
export interface WorldStage {
  /** Moves the whole scene on screen, its background and fixed entities included. */
  x: number
  y: number
  /** A colour, or an image scaled to cover the screen. With `null`, the scenes below show through. */
  background: number | Sheet | null
  backgroundAlpha: number
}

export const Stage = /* @__PURE__ */ component<WorldStage>(
  'Stage',
  { x: 0, y: 0, background: null, backgroundAlpha: 1 },
  { colors: ['background'] },
)

/** `world.screen`: the display, in logical pixels. */
export interface WorldScreen {
  /** The visible rectangle. It is the logical size unless scaling is `fill` or `expand`. */
  x: number
  y: number
  width: number
  height: number
  /** How far a notch, a rounded corner or a system bar reaches into each side. */
  insetTop: number
  insetRight: number
  insetBottom: number
  insetLeft: number
  /** How far a finger may drift and still be tapping: ten CSS pixels, in logical ones. */
  slop: number
  /** Whether the player has asked their system for less motion. */
  reducedMotion: boolean
  fullscreen: boolean
}

export const Screen = /* @__PURE__ */ component<WorldScreen>('Screen', {
  x: 0,
  y: 0,
  width: 0,
  height: 0,
  insetTop: 0,
  insetRight: 0,
  insetBottom: 0,
  insetLeft: 0,
  slop: 10,
  reducedMotion: false,
  fullscreen: false,
})

export const Languages = /* @__PURE__ */ component('Languages', { list: ['en'] as readonly string[] })

/** `world.loading`: the load that a scene change is waiting for. */
export interface WorldLoading {
  /** The share of the next scene's assets that have arrived, from 0 to 1. */
  progress: number
  failed: boolean
}

export const Loading = /* @__PURE__ */ component<WorldLoading>('Loading', { progress: 1, failed: false })
