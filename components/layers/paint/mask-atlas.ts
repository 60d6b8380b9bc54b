// Changing targets is what costs on a phone's GPU. So many masked layers are drawn on one target, each with its mask
// to its right, and all of them are then put in the picture together.
import type { Rect, Size } from '../../../core.js'
import {
  areaOf,
  BLEND_FLAGS,
  commonBlend,
  GlLab,
  linkProgram,
  sharedArea,
  viewportOn,
  withBlend,
  type GlPainter,
  type Viewport,
} from '../../../src/extend/index.js'
import type { Masked } from './masked.js'
import { ShiftedQuads, type Shifted } from './shifted-quads.js'

const SIDE = 2048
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

/** A layer or its mask, and its place in the atlas. */
interface Cell extends Shifted {
  /** The part of the target that shows it. */
  readonly shown: Rect
}

export class MaskAtlas {
  readonly #painter: GlPainter
  readonly #program: WebGLProgram
  readonly #uniforms: (WebGLUniformLocation | null)[]

  constructor(painter: GlPainter) {
    const { gl } = (this.#painter = painter)
    this.#program = linkProgram(gl, VERTEX, FRAGMENT)
    this.#uniforms = ['areas', 'cells', 'sizes'].map((name) => gl.getUniformLocation(this.#program, name))
  }

  /** It fills the atlas shelf by shelf, and draws it whenever it is full. */
  draw(layers: readonly Masked[], viewport: Viewport): void {
    const painter = this.#painter
    let batch = newBatch(0)
    for (const layer of layers) {
      const own = areaOf(layer.passes, painter, viewport)
      const mask = areaOf(layer.source, painter, viewport)
      const shown = sharedArea(layer.invert ? own : sharedArea(own, mask), viewport.clip)
      if (!shown.width) continue
      const both = around(own, mask)
      const whole = Math.max(both.width, both.height) <= SIDE / 8
      const room = whole ? both : shown
      const blend = BLEND_FLAGS[commonBlend(layer.passes)] & 3
      if (batch.x + room.width * 2 > SIDE) Object.assign(batch, { x: 0, y: batch.height })
      if (batch.y + room.height > SIDE / 2 || blend !== batch.blend) {
        this.#flush(batch, viewport)
        batch = newBatch(blend)
      }
      const x = batch.x - room.x
      const y = batch.y - room.y
      batch.cells.push(
        { passes: layer.passes, shown, x, y, whole },
        { passes: layer.source, shown, x: x + room.width, y, whole },
      )
      batch.areas.push(shown.x, shown.y, shown.width, shown.height)
      batch.corners.push(shown.x + x, shown.y + y, room.width, +layer.invert)
      batch.x += room.width * 2
      batch.width = Math.max(batch.width, batch.x)
      batch.height = Math.max(batch.height, batch.y + room.height)
    }
    this.#flush(batch, viewport)
  }

  #flush(batch: Batch, viewport: Viewport): void {
    const { cells, width, height, blend } = batch
    const painter = this.#painter
    const lab = painter.kept(GlLab)
    if (!cells.length) return
    lab.session(() => {
      const atlas = lab.paint(batch, viewport, (surface) => {
        const all = viewportOn(surface, { x: 0, y: 0 }, { x: 0, y: 0, width, height }, viewport)
        for (const { passes, shown, x, y } of painter.kept(ShiftedQuads).draw(cells, all))
          painter.draw(passes, viewportOn(surface, { x: shown.x + x, y: shown.y + y }, shown, viewport))
      })
      lab.bind([atlas])
      const show = () => this.#show(batch, atlas.surface, viewport)
      if (blend) withBlend(painter, blend, show)
      else show()
    })
  }

  #show(batch: Batch, atlas: Size, { width, height }: Viewport): void {
    const { gl } = this.#painter
    const [areas, corners] = [new Float32Array(batch.areas), new Float32Array(batch.corners)]
    gl.useProgram(this.#program)
    gl.scissor(0, 0, width, height)
    gl.uniform4f(this.#uniforms[2], width, height, atlas.width, atlas.height)
    for (let at = 0; at < areas.length; at += AT_ONCE * 4) {
      const length = Math.min(areas.length - at, AT_ONCE * 4)
      gl.uniform4fv(this.#uniforms[0], areas, at, length)
      gl.uniform4fv(this.#uniforms[1], corners, at, length)
      gl.drawArrays(gl.TRIANGLES, 0, (length / 4) * 6)
    }
  }
}

type Batch = ReturnType<typeof newBatch>

/** What is in the atlas so far: its size, and in `x` and `y`, where the next layer goes. */
function newBatch(blend: number) {
  return {
    blend,
    cells: [] as Cell[],
    areas: [] as number[],
    corners: [] as number[],
    x: 0,
    y: 0,
    width: 0,
    height: 0,
  }
}

function around(a: Rect, b: Rect): Rect {
  const x = Math.min(a.x, b.x)
  const y = Math.min(a.y, b.y)
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  }
}
