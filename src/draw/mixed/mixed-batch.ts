import type { Texture } from '../../assets/asset.js'
import type { GlPainter, Pass, Uploaded } from '../draw-list.js'
import { withBlend } from '../gl/blending.js'
import { mostTexels, turns } from '../gl/quad-batches.js'
import { giveMipmaps, uploadImage } from '../gl/textures.js'
import { BLEND_FLAGS, SLOTS, type Blend } from '../quads.js'
import { Shot } from '../shot.js'
import type { Viewport } from '../viewport.js'
import { Calls, type Call } from './calls.js'
import { CopiedQuads } from './copied-quads.js'
import { LabelAtlas } from './label-atlas.js'
import { MixedPrograms, type MixedShader } from './programs.js'

/** Room is left for quads in steps of this many, so that one more seldom moves the drawer's vertices. */
const QUAD_STEP = 64

/** For an image that is on its way, and for the slots that a call does not use. */
class Blank implements Uploaded {
  readonly texture: WebGLTexture
  readonly size = [1, 1, 0, 0]
  readonly rect = []

  constructor({ gl }: GlPainter) {
    this.texture = uploadImage(gl, new ImageData(1, 1), false)
  }
}

/**
 * Draws a drawer's own triangles and the quads among them in one WebGL2 call, or in more if they have over 16 images. The quads
 * look as they do in a plain pass, and must neither multiply nor screen. The drawer keeps the vertices and the 32-bit indices.
 */
export class MixedBatch {
  /** The first vertex that is the drawer's. Those before are the quads', and need room in its buffers but no values. */
  firstVertex = 0
  readonly #painter: GlPainter
  readonly #shader: MixedShader
  readonly #quads: CopiedQuads
  #quadCount = 0
  #calls = new Calls()
  readonly #shot = new Shot()
  readonly #sizes = new Float32Array(SLOTS * 4)
  readonly #extents = new Float32Array(SLOTS * 2)

  constructor(painter: GlPainter, shader: MixedShader) {
    this.#painter = painter
    this.#shader = shader
    this.#quads = new CopiedQuads(painter)
  }

  /** How many indices have been added. */
  get indexCount(): number {
    return this.#calls.end
  }

  /** Whether it must be started and filled again, though its passes are the same. */
  get isStale(): boolean {
    return this.#quads.isStale
  }

  /** Says which passes of quads are to be added, in order, and the scale of the viewport. */
  expect(passes: readonly Pass[], scale: number): void {
    this.#quadCount = passes.reduce((sum, { from, to }) => sum + to - from, 0)
    this.firstVertex = Math.ceil(this.#quadCount / QUAD_STEP) * QUAD_STEP * 4
    this.#quads.findLabels(passes, scale)
  }

  /** Empties it. */
  start(): void {
    this.#calls = new Calls()
    this.#quads.start(this.#quadCount)
  }

  /** Takes the next indices for the drawer's triangles, and returns their image's slot, from 0 to 15. */
  addTriangles(indexCount: number, texture: Texture, blend: Blend): number {
    return this.#calls.add(indexCount, texture, BLEND_FLAGS[blend] & 3)
  }

  /** Takes the next indices for a pass's quads, and returns their first vertex. Each has four, in the order 0, 1, 2, 2, 1, 3. */
  addQuads(pass: Pass): number {
    const first = this.#quads.count * 4
    this.#quads.add(pass, this.#calls)
    return first
  }

  /** Draws it with a pass's poses, lenses and clip. No vertex array may be bound, and none is afterwards. */
  draw(array: WebGLVertexArrayObject, pass: Pass, viewport: Viewport): void {
    const painter = this.#painter
    const { gl } = painter
    const quads = this.#quads.count > 0
    const texels = quads ? mostTexels(pass, viewport.scale) : 0
    const needs = { quads, fine: quads && (turns(pass) || pass.quads.filled), shrinks: texels > 1.4 }
    const shot = this.#shot.of(pass, painter.moment, viewport)
    if (texels > 4) for (const sheet of this.#quads.sheets) giveMipmaps(gl, painter.textureOf(sheet))
    let isBound = false
    for (const call of this.#calls.list) {
      if (!('sources' in call)) {
        gl.bindVertexArray(null)
        painter.draw([call], viewport)
        isBound = false
        continue
      }
      if (!isBound) {
        this.#bindRecords(pass)
        gl.bindVertexArray(array)
        gl.scissor(shot.left, viewport.height - shot.top - shot.height, shot.width, shot.height)
        isBound = true
      }
      const program = painter
        .kept(MixedPrograms)
        .of(this.#shader, { slots: this.#bindImages(call), ...needs })
      gl.useProgram(program.program)
      gl.uniformMatrix3x2fv(program.view, false, [shot.a, shot.b, shot.c, shot.d, shot.x, shot.y])
      gl.uniform4f(program.frame, viewport.width, viewport.height, shot.blend, +pass.quads.seamless)
      gl.uniform4fv(program.sizes, this.#sizes)
      gl.uniform2fv(program.extents, this.#extents)
      gl.uniform1i(program.firstVertex, this.firstVertex)
      const draw = () => gl.drawElements(gl.TRIANGLES, call.to - call.from, gl.UNSIGNED_INT, call.from * 4)
      if (call.blend) withBlend(painter, call.blend, draw)
      else draw()
    }
    gl.bindVertexArray(null)
  }

  destroy(): void {
    this.#quads.release()
  }

  /** The poses are the world's, and the other records are the copies. */
  #bindRecords({ quads }: Pass): void {
    const painter = this.#painter
    const { gl } = painter
    const world = painter.recordsOf(quads)
    const own = this.#quads.count ? painter.recordsOf(this.#quads.records) : world
    for (let index = 0; index < own.length; index++) {
      gl.activeTexture(gl.TEXTURE0 + SLOTS + index)
      gl.bindTexture(gl.TEXTURE_2D, (index < 2 ? world : own)[index])
    }
  }

  /** Returns how many slots the call's program has. A weak GPU pays for each, in every pixel. */
  #bindImages({ sources }: Call): number {
    const painter = this.#painter
    const { gl } = painter
    const slots = [1, 2, 4, 8].find((count) => count >= sources.length) ?? SLOTS
    for (let slot = 0; slot < slots; slot++) {
      const source = sources.at(slot)
      // An upload binds its image to whichever unit is active.
      gl.activeTexture(gl.TEXTURE0 + slot)
      const found =
        source === 'labels' ? painter.kept(LabelAtlas).uploaded : source && painter.textureOf(source)
      const { texture, size } = found ?? painter.kept(Blank)
      gl.bindTexture(gl.TEXTURE_2D, texture)
      this.#sizes.set(size, slot * 4)
      if (typeof source === 'object') this.#extents.set([source.width, source.height], slot * 2)
    }
    return slots
  }
}
