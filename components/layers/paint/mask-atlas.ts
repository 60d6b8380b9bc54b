// Changing targets is what costs on a phone's GPU. So many masked layers are drawn on one target, each with its mask
// to its right, and all of them are then put in the picture together.
import type { Size } from '../../../core.js'
import {
  Areas,
  BLEND_FLAGS,
  Extent,
  GlLab,
  linkProgram,
  viewportOn,
  withBlend,
  type GlPainter,
  type Viewport,
} from '../../../src/extend/index.js'
import { Batch } from './mask-batch.js'
import type { Masked } from './masked.js'
import { commonBlend } from './common-blend.js'

const AT_ONCE = 100

const VERTEX = `#version 300 es
uniform vec4 areas[${AT_ONCE}];
uniform vec4 cells[${AT_ONCE}]; // a corner in the atlas, how far to the right the mask is, and whether it is inverted
uniform vec4 sizes; // of the target and of the atlas
out vec4 at;
void main() {
  int index = gl_VertexID / 6, corner = gl_VertexID % 6;
  vec2 offset = areas[index].zw * vec2(corner == 1 || corner > 3, corner == 2 || corner == 3 || corner == 5);
  vec2 within = (cells[index].xy + offset) / sizes.zw;
  at = vec4(within.x, 1. - within.y, within.x + cells[index].z / sizes.z, cells[index].w);
  gl_Position = vec4(((areas[index].xy + offset) / sizes.xy * 2. - 1.) * vec2(1, -1), 0, 1);
}`

const FRAGMENT = `#version 300 es
precision highp float;
uniform sampler2D atlas;
in vec4 at;
out vec4 result;
void main() {
  // What adds its light has no alpha.
  vec4 mask = texture(atlas, at.zy);
  result = texture(atlas, at.xy) * abs(at.w - max(max(mask.r, mask.g), max(mask.b, mask.a)));
}`

export class MaskAtlas {
  readonly #painter: GlPainter
  readonly #program: WebGLProgram
  readonly #uniforms: (WebGLUniformLocation | null)[]
  /** Those that are not in use. A masked layer may hold others, which are drawn while its own batch is. */
  readonly #spare: Batch[] = []

  constructor(painter: GlPainter) {
    const { gl } = (this.#painter = painter)
    this.#program = linkProgram(gl, VERTEX, FRAGMENT)
    this.#uniforms = ['areas', 'cells', 'sizes'].map((name) => gl.getUniformLocation(this.#program, name))
  }

  /** It fills the atlas shelf by shelf, and draws it whenever it is full. */
  draw(layers: readonly Masked[], viewport: Viewport): void {
    const areas = this.#painter.kept(Areas)
    const batch = this.#spare.pop() ?? new Batch(this.#painter)
    const [own, mask] = [new Extent(), new Extent()]
    batch.start(0, viewport)
    for (let index = 0; index < layers.length; index++) {
      const layer = layers[index]
      areas.measure(layer.passes, viewport, own.clear())
      areas.measure(layer.source, viewport, mask.clear())
      const blend = BLEND_FLAGS[commonBlend(layer.passes)] & 3
      if (batch.add(layer, own, mask, blend)) continue
      this.#flush(batch, viewport)
      batch.start(blend, viewport)
      batch.add(layer, own, mask, blend)
    }
    this.#flush(batch, viewport)
    this.#spare.push(batch)
  }

  #flush(batch: Batch, viewport: Viewport): void {
    const { width, height, blend } = batch
    const painter = this.#painter
    const lab = painter.kept(GlLab)
    if (!batch.count) return
    lab.session(() => {
      const atlas = lab.paint({ width, height }, viewport, (surface) => {
        batch.shifted.draw(viewportOn(surface, { x: 0, y: 0 }, { x: 0, y: 0, width, height }, viewport))
        for (const { passes, shown, x, y } of batch.loose.splice(0))
          painter.draw(passes, viewportOn(surface, { x: shown.x + x, y: shown.y + y }, shown, viewport))
      })
      lab.bind([atlas])
      const show = () => this.#show(batch, atlas.surface, viewport)
      if (blend) withBlend(painter, blend, show)
      else show()
    })
  }

  #show({ areas, cells, count }: Batch, atlas: Size, { width, height }: Viewport): void {
    const { gl } = this.#painter
    gl.useProgram(this.#program)
    gl.scissor(0, 0, width, height)
    gl.uniform4f(this.#uniforms[2], width, height, atlas.width, atlas.height)
    for (let from = 0; from < count; from += AT_ONCE) {
      const length = Math.min(count - from, AT_ONCE)
      gl.uniform4fv(this.#uniforms[0], areas, from * 4, length * 4)
      gl.uniform4fv(this.#uniforms[1], cells, from * 4, length * 4)
      gl.drawArrays(gl.TRIANGLES, 0, length * 6)
    }
  }
}
