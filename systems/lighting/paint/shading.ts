// What the two back ends each do for the lights.
import type { Rect } from '../../../core.js'
import type { Matrix, Pass, Viewport } from '../../../src/extend/index.js'
import type { Lamp } from './lamps.js'

/** All that a light buffer is made from. */
export interface Illumination {
  /** The pixels of the target that it is for. */
  readonly area: Rect
  /** How many of those go to the side of one of its own, and how many of its own it has. */
  readonly shrink: number
  readonly width: number
  readonly height: number
  /** From the world to its own pixels, and the width of one of them in the world. */
  readonly view: Matrix
  readonly blur: number
  /** Red, green and blue, from 0 to 1. */
  readonly ambient: readonly number[]
  readonly lamps: readonly Lamp[]
  /** The lit passes, from the first that has a normal map. With any, `shrink` is 1. */
  readonly mapped: readonly Pass[]
}

/** Lights pictures by one light buffer. Areas are of the target, and within the buffer's. */
export interface Shader {
  /** Multiplies what is on the target. */
  lightTarget(): void
  /** Draws passes on a layer of their own, and multiplies that as it is put on the target. */
  lightLayer(passes: readonly Pass[], area: Rect): void
}

/** A back end's way to make a light buffer. */
export interface Shading {
  /** The buffer lasts while `work` runs. */
  illuminate(illumination: Illumination, viewport: Viewport, work: (shader: Shader) => void): void
}
