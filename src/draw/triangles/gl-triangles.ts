import type { GlPainter, Kept, Pass } from '../draw-list.js'
import { withBlend } from '../gl/blending.js'
import { linkProgram } from '../gl/link-program.js'
import type { Quads } from '../quads.js'
import { Shot } from '../shot.js'
import type { Viewport } from '../viewport.js'
import { Arena } from './arena.js'
import { Batch, type Lineup } from './batch.js'
import { fragmentShader, vertexShader } from './shaders.js'
import { VERTEX_WORDS } from './writer.js'

/** In the order of their texture units. */
const SAMPLERS = ['image', 'positions', 'bases', 'skins', 'tracks']

/** Draws triangles in one WebGL context. */
export class GlTriangles implements Kept {
  readonly #painter: GlPainter
  readonly #program: WebGLProgram
  readonly #uniforms: Record<'view' | 'frame' | 'imageSize', WebGLUniformLocation | null>
  readonly #array: WebGLVertexArrayObject
  /** A pass is new in each render, so its batch is found again by its world and its first row. */
  readonly #batches = new Map<Quads, Map<number, Batch[]>>()
  readonly #shot = new Shot()
  readonly #view = new Float32Array(6)
  #arena: Arena | undefined
  #batchCount = 0
  #drawnCount = 0

  constructor(painter: GlPainter) {
    const { gl } = (this.#painter = painter)
    const program = (this.#program = linkProgram(gl, vertexShader(), fragmentShader()))
    const find = (name: string) => gl.getUniformLocation(program, name)
    this.#uniforms = { view: find('view'), frame: find('frame'), imageSize: find('imageSize') }
    this.#array = gl.createVertexArray()
    gl.useProgram(program)
    SAMPLERS.forEach((name, unit) => gl.uniform1i(find(name), unit))
  }

  draw(lineup: Lineup, pass: Pass, viewport: Viewport): void {
    const painter = this.#painter
    const { gl } = painter
    const uniforms = this.#uniforms
    const records = painter.recordsOf(pass.quads)
    const arena = (this.#arena ??= this.#createArena())
    const batch = this.#batchFor(lineup, pass, viewport.scale, arena)
    const skins = arena.skins.sync()
    const tracks = arena.tracks.sync()
    const shot = this.#shot.of(pass, painter.moment, viewport)
    const view = this.#view
    view[0] = view[3] = shot.a
    view[1] = shot.b
    view[2] = shot.c
    view[4] = shot.x
    view[5] = shot.y
    gl.bindVertexArray(this.#array)
    arena.vertices.upload()
    batch.indices.upload()
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, batch.indices.buffer)
    gl.useProgram(this.#program)
    gl.uniformMatrix3x2fv(uniforms.view, false, view)
    gl.uniform4f(uniforms.frame, viewport.width, viewport.height, shot.blend, 0)
    gl.scissor(shot.left, viewport.height - shot.top - shot.height, shot.width, shot.height)
    this.#bind(1, records[0])
    this.#bind(2, records[1])
    this.#bind(3, skins)
    this.#bind(4, tracks)
    for (const { texture, blend, from, to } of batch.calls) {
      // An upload binds its image to whichever unit is active.
      gl.activeTexture(gl.TEXTURE0)
      const image = texture && painter.textureOf(texture)
      if (from === to || (texture && !image)) continue
      this.#bind(0, image?.texture ?? skins)
      if (image) gl.uniform2f(uniforms.imageSize, image.size[0], image.size[1])
      if (blend) this.#drawBlended(blend, from, to)
      else gl.drawElements(gl.TRIANGLES, to - from, gl.UNSIGNED_INT, from * 4)
    }
    gl.bindVertexArray(null)
  }

  /** Frees the batches that this frame has not drawn. An arena that is empty or sparse goes, with all of them. */
  sweep(): void {
    const arena = this.#arena
    if (!arena) return
    const startsAgain = !this.#drawnCount || arena.isSparse
    if (startsAgain || this.#drawnCount < this.#batchCount)
      this.#keepOnly((batch) => batch.drawn && !startsAgain)
    for (const byRow of this.#batches.values())
      for (const batches of byRow.values()) for (const batch of batches) batch.drawn = false
    this.#drawnCount = 0
    if (!startsAgain) return
    arena.destroy()
    this.#arena = undefined
  }

  /** Apart from `draw`, which would otherwise allocate for this closure in every frame. */
  #drawBlended(blend: number, from: number, to: number): void {
    const { gl } = this.#painter
    withBlend(this.#painter, blend, () => gl.drawElements(gl.TRIANGLES, to - from, gl.UNSIGNED_INT, from * 4))
  }

  #keepOnly(isKept: (batch: Batch) => boolean): void {
    for (const [quads, byRow] of this.#batches) {
      for (const [row, batches] of byRow) {
        const kept = batches.filter(isKept)
        for (const batch of batches) if (!isKept(batch)) batch.destroy()
        this.#batchCount -= batches.length - kept.length
        if (kept.length) byRow.set(row, kept)
        else byRow.delete(row)
      }
      if (!byRow.size) this.#batches.delete(quads)
    }
  }

  #batchFor(lineup: Lineup, pass: Pass, scale: number, arena: Arena): Batch {
    const { row } = lineup.geometries[0]
    const byRow = this.#batches.get(pass.quads) ?? this.#batches.set(pass.quads, new Map()).get(pass.quads)!
    const batches = byRow.get(row) ?? byRow.set(row, []).get(row)!
    let batch = batches.find((each) => each.shows(lineup, scale))
    if (!batch) {
      batch = batches.find(({ drawn }) => !drawn)
      if (!batch) {
        batches.push((batch = new Batch(this.#painter.gl, arena)))
        this.#batchCount++
      }
      batch.update(lineup, pass, scale)
    }
    if (!batch.drawn) this.#drawnCount++
    batch.drawn = true
    return batch
  }

  #createArena(): Arena {
    const { gl } = this.#painter
    const arena = new Arena(gl)
    const stride = VERTEX_WORDS * 4
    gl.bindVertexArray(this.#array)
    gl.bindBuffer(gl.ARRAY_BUFFER, arena.vertices.buffer)
    gl.vertexAttribPointer(0, 4, gl.FLOAT, false, stride, 0)
    gl.vertexAttribPointer(1, 2, gl.FLOAT, false, stride, 16)
    gl.vertexAttribPointer(2, 4, gl.BYTE, true, stride, 24)
    gl.vertexAttribPointer(3, 4, gl.UNSIGNED_BYTE, true, stride, 28)
    gl.vertexAttribIPointer(4, 2, gl.INT, stride, 32)
    for (let attribute = 0; attribute < 5; attribute++) gl.enableVertexAttribArray(attribute)
    gl.bindVertexArray(null)
    return arena
  }

  #bind(unit: number, texture: WebGLTexture | null): void {
    const { gl } = this.#painter
    gl.activeTexture(gl.TEXTURE0 + unit)
    gl.bindTexture(gl.TEXTURE_2D, texture)
  }
}
