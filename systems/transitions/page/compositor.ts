import { createTarget, deleteTarget, type Target } from '../../../src/draw/gl/target.js'
import type { Composite } from '../../../src/draw/draw-list.js'
import { isFacing, project, WHOLE } from '../../../src/draw/faces.js'
import { linkProgram } from '../../../src/draw/gl/link-program.js'
import type { Viewport } from '../../../src/draw/viewport.js'
import { clamp, cornersOf } from '../../../src/maths/geometry.js'

// Giving each corner its own w makes the GPU map the picture in true perspective.
const VERTEX = `#version 300 es
uniform vec3 corners[4];
uniform vec2 sources[4];
out vec2 at;
void main() {
  at = sources[gl_VertexID];
  gl_Position = vec4(corners[gl_VertexID].xy, 0, 1) * corners[gl_VertexID].z;
}`

const FRAGMENT = `#version 300 es
precision highp float;
uniform sampler2D picture;
uniform vec4 solid, tint;
in vec2 at;
out vec4 result;
void main() { result = (solid.a > 0. ? solid : texture(picture, at)) * tint; }`

/** Draws a transition's two sides to textures, and then its faces to the canvas. */
export class Compositor {
  readonly #gl: WebGL2RenderingContext
  readonly #program: WebGLProgram
  readonly #uniforms: (WebGLUniformLocation | null)[]
  #targets: Target[] = []
  #size = ''

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl
    this.#program = linkProgram(gl, VERTEX, FRAGMENT)
    this.#uniforms = ['corners', 'sources', 'solid', 'tint'].map((name) =>
      gl.getUniformLocation(this.#program, name),
    )
  }

  /** `fill` draws one side, 0 or 1, on whatever is bound. */
  draw(
    { screen, faces }: Composite,
    blend: number,
    { width, height, clip }: Viewport,
    fill: (side: number, target: WebGLFramebuffer) => void,
  ): void {
    const gl = this.#gl
    const [corners, sources, solid, tint] = this.#uniforms
    const shown = faces(blend).filter((face) => isFacing(face, screen))
    this.#reserve(width, height)
    for (const [side, name] of ['from', 'to'].entries()) {
      if (!shown.some((face) => face.shows === name)) continue
      gl.bindFramebuffer(gl.FRAMEBUFFER, this.#targets[side].framebuffer)
      fill(side, this.#targets[side].framebuffer)
    }
    gl.bindFramebuffer(gl.FRAMEBUFFER, null)
    gl.scissor(clip.x, height - clip.y - clip.height, clip.width, clip.height)
    gl.useProgram(this.#program)
    gl.activeTexture(gl.TEXTURE0)
    const onCanvas = (x: number, y: number) => [
      (clip.x + x * clip.width) / width,
      1 - (clip.y + y * clip.height) / height,
    ]
    for (const face of shown) {
      const { shows, light = 1, part = WHOLE } = face
      const alpha = clamp(face.alpha ?? 1, 0, 1)
      const points = cornersOf(part)
      const placed = points.map(({ x, y }) => project(face, x, y, screen))
      gl.uniform3fv(
        corners,
        placed.flatMap(({ x, y, w }) => [...onCanvas(x, y).map((share) => share * 2 - 1), w]),
      )
      gl.uniform2fv(
        sources,
        points.flatMap(({ x, y }) => onCanvas(x, y)),
      )
      gl.uniform4fv(
        solid,
        typeof shows === 'number'
          ? [...[16, 8, 0].map((shift) => ((shows >> shift) & 255) / 255), 1]
          : [0, 0, 0, 0],
      )
      gl.uniform4f(tint, light * alpha, light * alpha, light * alpha, alpha)
      gl.bindTexture(gl.TEXTURE_2D, this.#targets[+(shows === 'to')].texture)
      gl.drawArrays(gl.TRIANGLE_FAN, 0, 4)
    }
  }

  /** Frees the targets, which are large, between transitions. */
  rest(): void {
    if (!this.#size) return
    for (const target of this.#targets.splice(0)) deleteTarget(this.#gl, target)
    this.#size = ''
  }

  #reserve(width: number, height: number): void {
    const gl = this.#gl
    if (this.#size === `${width} ${height}`) return
    this.rest()
    this.#size = `${width} ${height}`
    this.#targets = [0, 1].map(() => createTarget(gl, width, height))
  }
}
