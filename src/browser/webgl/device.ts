import type { Texture } from '../../assets/asset.js'
import {
  allPasses,
  ROW_MASK,
  SLOTS,
  type Composite,
  type DrawList,
  type Pass,
  type Quads,
} from '../../draw/draw-list.js'
import type { Effect } from '../../draw/effect.js'
import { poseOf } from '../../draw/pose.js'
import type { Moment } from '../../draw/presenter.js'
import { Shot } from '../../draw/shot.js'
import type { Viewport } from '../../draw/viewport.js'
import { roomFor } from '../../ecs/arrays.js'
import { multiply } from '../../maths/geometry.js'
import { spansOf, type Span } from './batches.js'
import { Pictures, type Uploaded } from './pictures.js'
import { createProgram, RECORDS, type Program } from './program.js'
import { DataTexture, uploadImage } from './textures.js'

interface Compositor {
  draw(composite: Composite, blend: number, viewport: Viewport, fill: (side: number) => void): void
  rest(): void
}

interface Effects {
  draw(effect: Effect, blend: number, viewport: Viewport): void
  sweep(): void
}

/** The parts of this back end that features fetch. */
export interface Extensions {
  Compositor?: new (gl: WebGL2RenderingContext) => Compositor
  Effects?: new (gl: WebGL2RenderingContext) => Effects
}

/** One draw call, with everything worked out that does not depend on the blend. */
interface Batch {
  readonly pass: Pass
  readonly span: Span
  readonly program: Program
  readonly records: readonly DataTexture[]
  readonly textures: readonly WebGLTexture[]
  readonly sizes: Float32Array
  readonly labels: Float32Array
}

/** Everything that lives in one WebGL context, and is lost with it. */
export class Device {
  readonly #gl: WebGL2RenderingContext
  readonly #pictures: Pictures
  readonly #programs: Program[] = []
  /** Fills the slots that a batch does not use, which WebGL insists are complete. */
  readonly #blank: WebGLTexture
  readonly #records = new Map<Quads, DataTexture[]>()
  readonly #background: number
  readonly #extensions: Extensions
  /** What geometry keeps in this context. */
  readonly #kept = new Map<unknown, unknown>()
  readonly #shot = new Shot()
  readonly #view = new Float32Array(6)
  readonly #frame = new Float32Array(3)
  #compositor: Compositor | undefined
  #effects: Effects | undefined
  /** For the canvas, and for a transition's two targets. */
  #batches: Batch[][] = []
  #list: DrawList | undefined
  #scale = 0
  #indexed = 0

  constructor(
    gl: WebGL2RenderingContext,
    background: number,
    imageOf: (texture: Texture) => TexImageSource | undefined,
    extensions: Extensions,
  ) {
    this.#background = background
    this.#extensions = extensions
    this.#gl = gl
    this.#pictures = new Pictures(gl, imageOf)
    this.#blank = uploadImage(gl, new ImageData(1, 1), false)
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer())
    gl.enable(gl.BLEND)
    // Colours are premultiplied, so a quad adds its light by writing no alpha, and needs no batch of its own.
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
  }

  /** For a list that it has seen, this sets uniforms and draws. */
  draw(list: DrawList, moment: Moment, viewport: Viewport): void {
    const gl = this.#gl
    const { composite } = list
    if (list !== this.#list || viewport.scale !== this.#scale) this.#prepare(list, viewport.scale)
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight)
    this.#fill(0, true, moment, viewport)
    if (composite) this.#compose(composite, moment.blend, viewport)
    else this.#compositor?.rest()
    this.#effects?.sweep()
  }

  release(urls?: readonly string[]): void {
    this.#pictures.release(urls)
    this.#list = undefined
  }

  /** Apart from `draw`, which would otherwise allocate for this closure in every frame. */
  #compose(composite: Composite, blend: number, viewport: Viewport): void {
    this.#compositor ??= new this.#extensions.Compositor!(this.#gl)
    this.#compositor.draw(composite, blend, viewport, (side) =>
      this.#fill(side + 1, composite.opaque, { blend }, viewport),
    )
  }

  /** Clears the target that is bound, and draws one set of batches on it. */
  #fill(set: number, opaque: boolean, moment: Moment, viewport: Viewport): void {
    const gl = this.#gl
    const view = this.#view
    const frame = this.#frame
    const height = (frame[1] = viewport.height)
    frame[0] = viewport.width
    const background = opaque ? this.#background : 0
    gl.disable(gl.SCISSOR_TEST)
    gl.clearColor(
      (background >> 16) / 255,
      ((background >> 8) & 255) / 255,
      (background & 255) / 255,
      +opaque,
    )
    gl.clear(gl.COLOR_BUFFER_BIT)
    gl.enable(gl.SCISSOR_TEST)
    for (let index = 0; index < this.#batches[set].length; index++) {
      const { pass, span, program, records, textures, sizes, labels } = this.#batches[set][index]
      const shot = this.#shot.of(pass, moment, viewport)
      view[0] = view[3] = shot.a
      view[1] = shot.b
      view[2] = shot.c
      view[4] = shot.x
      view[5] = shot.y
      frame[2] = shot.blend
      gl.scissor(shot.left, height - shot.top - shot.height, shot.width, shot.height)
      if (pass.geometry) {
        const matrix = multiply(shot, poseOf(pass.quads, pass.geometry.row, shot.blend))
        pass.geometry.drawGl(gl, matrix, viewport, this.#kept)
        continue
      }
      if (pass.effect) {
        ;(this.#effects ??= new this.#extensions.Effects!(gl)).draw(pass.effect, moment.blend, viewport)
        continue
      }
      gl.useProgram(program.program)
      gl.uniformMatrix3x2fv(program.view, false, view)
      gl.uniform3fv(program.frame, frame)
      gl.uniform4fv(program.sizes, sizes)
      gl.uniform4fv(program.labels, labels)
      for (let slot = 0; slot < textures.length; slot++) this.#bind(slot, textures[slot])
      for (let i = 0; i < records.length; i++) this.#bind(SLOTS + i, records[i].texture)
      gl.drawElements(gl.TRIANGLES, (span.to - span.from) * 6, gl.UNSIGNED_INT, span.from * 24)
    }
  }

  #bind(unit: number, texture: WebGLTexture | null): void {
    const gl = this.#gl
    gl.activeTexture(gl.TEXTURE0 + unit)
    gl.bindTexture(gl.TEXTURE_2D, texture)
  }

  #prepare(list: DrawList, scale: number): void {
    const gl = this.#gl
    const used = new Set(allPasses(list).map(({ quads }) => quads))
    for (const quads of used) {
      if (!this.#records.has(quads)) {
        this.#records.set(
          quads,
          RECORDS.map((name) => new DataTexture(gl, quads[name])),
        )
      }
      if (quads.count > this.#indexed) this.#index(roomFor(quads.count))
    }
    for (const [quads, records] of this.#records) {
      for (const texture of records) texture[used.has(quads) ? 'sync' : 'destroy']()
      if (!used.has(quads)) this.#records.delete(quads)
    }
    this.#batches = [list.passes, list.composite?.from ?? [], list.composite?.to ?? []].map((passes) =>
      passes.flatMap((pass) => spansOf(pass).map((span) => this.#batch(pass, span, scale))),
    )
    this.#pictures.sweep()
    this.#list = list
    this.#scale = scale
  }

  #index(count: number): void {
    const gl = this.#gl
    const indices = new Uint32Array(count * 6)
    const corners = [0, 1, 2, 2, 1, 3]
    for (let i = 0; i < indices.length; i++) indices[i] = ((i / 6) << 2) + corners[i % 6]
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW)
    this.#indexed = count
  }

  #batch(pass: Pass, span: Span, scale: number): Batch {
    const slots = span.slots.length > 4 ? SLOTS : span.slots.length > 1 ? 4 : 1
    const textures = Array<WebGLTexture>(slots).fill(this.#blank)
    const sizes = new Float32Array(slots * 4).fill(1)
    const labels = new Float32Array(slots * 4)
    span.slots.forEach((picture, slot) => {
      const uploaded = this.#upload(pass, picture, scale)
      if (!uploaded) return
      textures[slot] = uploaded.texture
      sizes.set(uploaded.size, slot * 4)
      labels.set(uploaded.rect, slot * 4)
    })
    const program = (this.#programs[slots] ??= createProgram(this.#gl, slots))
    return { pass, span, program, records: this.#records.get(pass.quads)!, textures, sizes, labels }
  }

  #upload({ quads, from, to, previous, current }: Pass, index: number, scale: number): Uploaded | undefined {
    const picture = quads.pictures[index]
    if (!('text' in picture)) return this.#pictures.image(picture)
    const quad = quads.labelQuads[index]
    if (quad < from || quad >= to) return undefined
    const bases = quads.bases.data.subarray((quads.looks.data[quad * 4] & ROW_MASK) * 8)
    const [before, now] = [previous, current].map(
      ({ zoom }, i) =>
        Math.max(Math.abs(bases[i * 4 + 1]), Math.abs(bases[i * 4 + 2])) * Math.abs(zoom) * scale,
    )
    const larger = Math.max(before, now)
    return larger > 0 && larger < Infinity ? this.#pictures.label(picture, larger, before === now) : undefined
  }
}
