import {
  linkBesideQuads,
  quadNeedsOf,
  Shot,
  SLOTS,
  uploadImage,
  withBlend,
  type GlPainter,
  type Kept,
  type Pass,
  type QuadNeeds,
  type Uploaded,
  type Viewport,
} from '../../../src/extend/index.js'
import { GlBatch, type Lineup } from './gl-batch.js'
import type { Call } from './gl-calls.js'
import { LabelAtlas } from './gl-labels.js'
import { additions } from './gl-shaders.js'

const UNIFORMS = ['view', 'frame', 'sizes', 'pages', 'firstVertex'] as const

type Program = { readonly program: WebGLProgram } & Record<
  (typeof UNIFORMS)[number],
  WebGLUniformLocation | null
>

const NO_QUADS: QuadNeeds = { fine: false, shrinks: false, mipmaps: false }

/** Draws skeletons, and the quads between them, in one WebGL context. A call takes up to 16 pages and sheets. */
export class GlSkeletons implements Kept {
  readonly #painter: GlPainter
  readonly #programs = new Map<string, Program>()
  /** For an image that is on its way, and for the slots that a call does not use. */
  readonly #blank: Uploaded
  /** Passes are new in each tick, but mostly come in the same order, so each takes the batch at its place in the frame. */
  readonly #batches: GlBatch[] = []
  #drawn = 0
  readonly #shot = new Shot()
  readonly #sizes = new Float32Array(SLOTS * 4)
  readonly #pages = new Float32Array(SLOTS * 2)

  constructor(painter: GlPainter) {
    this.#painter = painter
    this.#blank = {
      texture: uploadImage(painter.gl, new ImageData(1, 1), false),
      size: [1, 1, 0, 0],
      rect: [],
    }
  }

  draw(lineup: Lineup, pass: Pass, viewport: Viewport): void {
    const painter = this.#painter
    const { gl } = painter
    // This may write to the back end's own indices, so no other vertex array is bound yet.
    painter.recordsOf(pass.quads)
    const shot = this.#shot.of(pass, painter.moment, viewport)
    const batch = (this.#batches[this.#drawn++] ??= new GlBatch(painter))
    gl.bindVertexArray(batch.array)
    batch.update(lineup, shot.blend, viewport.scale)
    const needs = batch.quads.count ? quadNeedsOf(pass, viewport.scale) : NO_QUADS
    if (needs.mipmaps) for (const sheet of batch.quads.sheets) this.#giveMipmaps(painter.textureOf(sheet))
    let isBound = false
    for (const call of batch.calls.list) {
      if ('sources' in call) {
        if (!isBound) this.#bind(batch, pass, viewport)
        this.#drawCall(call, batch, needs, viewport)
      } else {
        gl.bindVertexArray(null)
        painter.draw([call], viewport)
      }
      isBound = 'sources' in call
    }
    gl.bindVertexArray(null)
  }

  sweep(): void {
    while (this.#batches.length > this.#drawn) this.#batches.pop()!.destroy()
    this.#drawn = 0
  }

  /** The poses are the world's, and the other records are the batch's own. */
  #bind({ array, quads }: GlBatch, pass: Pass, viewport: Viewport): void {
    const painter = this.#painter
    const { gl } = painter
    const { left, top, width, height } = this.#shot
    const world = painter.recordsOf(pass.quads)
    const own = quads.count ? painter.recordsOf(quads.records) : world
    gl.bindVertexArray(array)
    gl.scissor(left, viewport.height - top - height, width, height)
    for (let index = 0; index < own.length; index++) {
      gl.activeTexture(gl.TEXTURE0 + SLOTS + index)
      gl.bindTexture(gl.TEXTURE_2D, (index < 2 ? world : own)[index])
    }
  }

  #drawCall({ sources, blend, from, to }: Call, batch: GlBatch, needs: QuadNeeds, viewport: Viewport): void {
    const painter = this.#painter
    const { gl } = painter
    const shot = this.#shot
    const slots = sources.length > 4 ? SLOTS : sources.length > 1 ? 4 : 1
    for (let slot = 0; slot < slots; slot++) {
      const source = sources.at(slot)
      // An upload binds its image to whichever unit is active.
      gl.activeTexture(gl.TEXTURE0 + slot)
      const found =
        source === 'labels' ? painter.kept(LabelAtlas).uploaded : source && painter.textureOf(source)
      const { texture, size } = found ?? this.#blank
      gl.bindTexture(gl.TEXTURE_2D, texture)
      this.#sizes.set(size, slot * 4)
      if (typeof source === 'object') this.#pages.set([source.width, source.height], slot * 2)
    }
    const program = this.#programFor(slots, needs)
    gl.useProgram(program.program)
    gl.uniformMatrix3x2fv(program.view, false, [shot.a, shot.b, shot.c, shot.d, shot.x, shot.y])
    gl.uniform4f(program.frame, viewport.width, viewport.height, shot.blend, 0)
    gl.uniform4fv(program.sizes, this.#sizes)
    gl.uniform2fv(program.pages, this.#pages)
    gl.uniform1i(program.firstVertex, batch.firstVertex)
    const draw = () => gl.drawElements(gl.TRIANGLES, to - from, gl.UNSIGNED_INT, from * 4)
    if (blend) withBlend(painter, blend, draw)
    else draw()
  }

  #programFor(slots: number, needs: QuadNeeds): Program {
    const { gl } = this.#painter
    const hasQuads = needs !== NO_QUADS
    const key = `${slots} ${hasQuads} ${needs.fine} ${needs.shrinks}`
    if (!this.#programs.has(key)) {
      const program = linkBesideQuads(gl, slots, needs, additions(hasQuads, needs.fine))
      const uniforms = UNIFORMS.map((name) => [name, gl.getUniformLocation(program, name)])
      this.#programs.set(key, { program, ...Object.fromEntries(uniforms) })
    }
    return this.#programs.get(key)!
  }

  #giveMipmaps(image: Uploaded | undefined): void {
    if (!image || image.mipmapped) return
    const { gl } = this.#painter
    image.mipmapped = true
    gl.bindTexture(gl.TEXTURE_2D, image.texture)
    gl.generateMipmap(gl.TEXTURE_2D)
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_NEAREST)
  }
}
