import type { Matrix, Size } from '../maths/geometry.js'

/** What a pass with no quads draws in their place. It brings its own code for each back end. */
export interface Geometry {
  /** The row whose pose it takes. */
  readonly row: number
  /** The context is clipped, and transformed to the entity's own space. */
  draw2d(context: CanvasRenderingContext2D): void
  /**
   * The matrix leads from the entity's own space to the target's pixels, y down. Colours are premultiplied. `kept` lasts as
   * long as the context, for programs and buffers. Leave the blending as it was, and no vertex array bound.
   */
  drawGl(gl: WebGL2RenderingContext, matrix: Matrix, target: Size, kept: Map<unknown, unknown>): void
}
