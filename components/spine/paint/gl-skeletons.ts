import {
  linkProgram,
  POSE_GLSL,
  Shot,
  withBlend,
  type GlPainter,
  type Kept,
  type Pass,
  type Viewport,
} from '../../../src/extend/index.js'
import { GlBatch } from './gl-batch.js'
import type { Puppet } from './puppet.js'

const vertexShader = () => `#version 300 es
${POSE_GLSL}
uniform vec4 sizes; // the image's, and its texture's
layout(location = 0) in vec2 point;
layout(location = 1) in vec2 before;
layout(location = 2) in vec2 coordinates;
layout(location = 3) in vec4 givenLight;
layout(location = 4) in vec4 givenDark;
layout(location = 5) in int row;
out vec2 at;
out vec4 light;
out vec3 dark;
void main() {
  mat2 m;
  vec2 origin;
  pose(row, m, origin);
  gl_Position = place(m * ((point + (before - point) * (1. - frame.z)) * vec2(1, -1)) + origin);
  at = coordinates * sizes.xy;
  light = givenLight;
  dark = givenDark.rgb;
}`

/** As sprites do, it takes up to 16 samples where the image is shrunk. */
const fragmentShader = () => `#version 300 es
precision highp float;
uniform sampler2D image;
uniform vec4 sizes;
in vec2 at;
in vec4 light;
in vec3 dark;
out vec4 result;
void main() {
  vec2 dx = dFdx(at), dy = dFdy(at);
  float texels = max(length(dx), length(dy)), n = texels > 1.43 ? clamp(ceil(texels / 2. - .1), 2., 4.) : 1.;
  vec4 color = vec4(0);
  for (float i = .5; i < n * n; i++) {
    vec2 offset = dx * (fract(i / n) - .5) + dy * ((floor(i / n) + .5) / n - .5);
    color += textureLod(image, clamp(at + offset, vec2(.5), sizes.xy - .5) / sizes.zw, 0.);
  }
  color /= n * n;
  result = color * light + vec4((color.a - color.rgb) * dark, 0);
}`

/** Draws skeletons in one WebGL context. Neighbours that share a page of an atlas are one draw call. */
export class GlSkeletons implements Kept {
  readonly #painter: GlPainter
  readonly #program: WebGLProgram
  readonly #uniforms: Record<'view' | 'frame' | 'sizes', WebGLUniformLocation | null>
  /** Passes are new in each tick, but mostly come in the same order, so each takes the batch at its place in the frame. */
  readonly #batches: GlBatch[] = []
  #drawn = 0
  readonly #shot = new Shot()

  constructor(painter: GlPainter) {
    const { gl } = (this.#painter = painter)
    const program = (this.#program = linkProgram(gl, vertexShader(), fragmentShader()))
    const find = (name: string) => gl.getUniformLocation(program, name)
    this.#uniforms = { view: find('view'), frame: find('frame'), sizes: find('sizes') }
    gl.useProgram(program)
    ;['image', 'positions', 'bases'].forEach((name, unit) => gl.uniform1i(find(name), unit))
  }

  draw(lineup: readonly Puppet[], pass: Pass, viewport: Viewport): void {
    const painter = this.#painter
    const { gl } = painter
    const uniforms = this.#uniforms
    const records = painter.recordsOf(pass.quads)
    const shot = this.#shot.of(pass, painter.moment, viewport)
    const batch = (this.#batches[this.#drawn++] ??= new GlBatch(gl))
    gl.bindVertexArray(batch.array)
    batch.update(lineup, shot.blend)
    gl.useProgram(this.#program)
    gl.uniformMatrix3x2fv(uniforms.view, false, [shot.a, shot.b, shot.c, shot.d, shot.x, shot.y])
    gl.uniform4f(uniforms.frame, viewport.width, viewport.height, shot.blend, 0)
    gl.scissor(shot.left, viewport.height - shot.top - shot.height, shot.width, shot.height)
    for (const unit of [2, 1]) {
      gl.activeTexture(gl.TEXTURE0 + unit)
      gl.bindTexture(gl.TEXTURE_2D, records[unit - 1])
    }
    gl.activeTexture(gl.TEXTURE0)
    for (const { texture, blend, from, to } of batch.calls) {
      const image = painter.textureOf(texture)
      if (!image) continue
      gl.bindTexture(gl.TEXTURE_2D, image.texture)
      gl.uniform4f(uniforms.sizes, texture.width, texture.height, image.size[0], image.size[1])
      const draw = () => gl.drawElements(gl.TRIANGLES, to - from, gl.UNSIGNED_INT, from * 4)
      if (blend) withBlend(painter, blend, draw)
      else draw()
    }
    gl.bindVertexArray(null)
  }

  sweep(): void {
    while (this.#batches.length > this.#drawn) this.#batches.pop()!.destroy()
    this.#drawn = 0
  }
}
