import type { GlPainter } from '../draw-list.js'

/** Runs `draw` so that it multiplies, for 1, or screens, for 2. */
export function withBlend({ gl, clear }: GlPainter, blend: number, draw: () => void): void {
  if (blend === 2) gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_COLOR)
  else {
    gl.blendFuncSeparate(gl.DST_COLOR, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE)
    // Where there is nothing to multiply, a picture shows as it is.
    if (clear) {
      draw()
      gl.blendFunc(gl.ONE_MINUS_DST_ALPHA, gl.ONE)
    }
  }
  draw()
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
}
