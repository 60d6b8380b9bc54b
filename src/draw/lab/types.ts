// A lab works on pictures of passes, one step at a time. Each step has its code for both back ends, so an effect
// that is written against a `Lab` looks the same in WebGL2, in Canvas2D and in a screenshot.
import type { Rect, Size } from '../../maths/geometry.js'
import type { Painter, Pass } from '../draw-list.js'
import type { Blend } from '../quads.js'
import type { Viewport } from '../viewport.js'

/** A number is a `float`, and a list a `vec2` to a `vec4`, or if it is longer, an array of `vec4`. */
export type Uniforms = Readonly<Record<string, number | boolean | readonly number[]>>

/** Red, green, blue and alpha from 0 to 1, premultiplied. */
export type Rgba = [number, number, number, number]

/** Reads a picture smoothly at a point in its pixels, y down. Beyond its edge, it gives the edge. */
export type Sampler = (x: number, y: number, out: Rgba) => Rgba

/** Works out each pixel of a picture from one or two others. Points are in the result's pixels, at their centres. */
export interface PixelStep<U extends Uniforms = Uniforms> {
  /** Defines `vec4 run_(vec2 at)`. It has the uniforms, and `first_(point)` and `second_(point)` to sample with. */
  readonly glsl: string
  /** The same for Canvas2D. Without it, that leaves the step out and warns. */
  js?(uniforms: U, first: Sampler, second: Sampler): (x: number, y: number, out: Rgba) => void
  /** For a game's own GLSL, which errors and warnings then point to. */
  readonly author?: { readonly name: string; readonly source: string }
}

/** A picture in a lab. It lasts until the drawer that made it has finished. */
export type LabImage = Readonly<Size>

/** Takes pictures, changes them and draws them. Areas are in whole pixels of the target. */
export interface Lab {
  readonly painter: Painter
  /** Some passes, drawn alone. Where they add their light, its brightness is the picture's alpha. */
  capture(passes: readonly Pass[], area: Rect, viewport: Viewport): LabImage
  /** What is on the target so far. */
  grab(area: Rect, viewport: Viewport): LabImage
  /** The result has the first input's size, unless one is given. */
  run<U extends Uniforms>(step: PixelStep<U>, uniforms: U, inputs: readonly LabImage[], size?: Size): LabImage
  /** Draws a picture over an area of its own size, within a clip. */
  show(image: LabImage, area: Rect, clip: Rect, viewport: Viewport, blend: Blend | 'replace'): void
}
