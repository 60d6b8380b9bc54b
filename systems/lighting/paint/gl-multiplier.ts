import { linkProgram, type GlImage, type GlPainter, type Viewport } from '../../../src/extend/index.js'
import { UNIT } from './gl-lamp-shaders.js'
import type { Illumination } from './shading.js'

const VERTEX = `#version 300 es
void main() { gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4. - 1., 0, 1); }`

/** It gives half the light, which the blending then applies twice. */
const fragment = () => `#version 300 es
precision highp float;
uniform sampler2D light;
uniform vec4 places[2]; // the area's top left corner on the target, and the shrink; the buffer's size, and its surface's
out vec4 result;
void main() {
  vec2 at = (gl_FragCoord.xy - places[0].xy) * vec2(1, -1) / places[0].z;
  at = clamp(at, vec2(.5), places[1].xy - .5) / places[1].zw;
  result = vec4(textureLod(light, vec2(at.x, 1. - at.y), 0.).rgb / ${UNIT * 2}, 1);
}`

/** Multiplies the target by a light buffer. Every lit frame does it, so it makes fewer calls than a lab's step would. */
export class GlMultiplier {
  readonly #gl: WebGL2RenderingContext
  readonly #program: WebGLProgram
  readonly #places: WebGLUniformLocation | null

  constructor({ gl }: GlPainter) {
    this.#gl = gl
    this.#program = linkProgram(gl, VERTEX, fragment())
    this.#places = gl.getUniformLocation(this.#program, 'places')
  }

  multiply({ width, height, surface }: GlImage, { area, shrink }: Illumination, viewport: Viewport): void {
    const gl = this.#gl
    const top = viewport.height - area.y
    gl.useProgram(this.#program)
    gl.uniform4fv(this.#places, [area.x, top, shrink, 0, width, height, surface.width, surface.height])
    gl.activeTexture(gl.TEXTURE0)
    gl.bindTexture(gl.TEXTURE_2D, surface.texture)
    gl.scissor(area.x, top - area.height, area.width, area.height)
    gl.blendFuncSeparate(gl.DST_COLOR, gl.SRC_COLOR, gl.ZERO, gl.ONE)
    gl.drawArrays(gl.TRIANGLES, 0, 3)
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
  }
}
