import type { Texture } from '../../assets/asset.js'
import type { Composite, DrawList, GlPainter, Moment, Pass, Uploaded } from '../../draw/draw-list.js'
import { withBlend } from '../../draw/gl/blending.js'
import { DataTexture, giveMipmaps, uploadImage } from '../../draw/gl/textures.js'
import { Keeper } from '../../draw/keeper.js'
import { seenThrough } from '../../draw/label.js'
import { poseOf } from '../../draw/pose.js'
import { Quads, ROW_MASK, SLOTS } from '../../draw/quads.js'
import { Shot } from '../../draw/shot.js'
import type { Viewport } from '../../draw/viewport.js'
import { roomFor } from '../../ecs/arrays.js'
import { multiply } from '../../maths/geometry.js'
import { mostTexels, spansOf, turns, type Span } from '../../draw/gl/quad-batches.js'
import { Pictures } from './pictures.js'
import { createProgram, RECORDS, type Program } from '../../draw/gl/quad-program.js'

interface Compositor {
  draw(
    composite: Composite,
    blend: number,
    viewport: Viewport,
    fill: (side: number, target: WebGLFramebuffer) => void,
  ): void
  rest(): void
}

/** The parts of this back end that features fetch. */
export interface Extensions {
  Compositor?: new (gl: WebGL2RenderingContext) => Compositor
}

/** One draw call, with everything worked out that does not depend on the blend. */
interface Batch {
  readonly span: Span
  readonly program: Program
  readonly textures: readonly WebGLTexture[]
  readonly sizes: Float32Array
  readonly labels: Float32Array
  /** A bit for each slot that holds a variant's substitute. */
  readonly substitutes: number
}

/** Everything that lives in one WebGL context, and is lost with it. */
export class Device extends Keeper implements GlPainter {
  readonly gl: WebGL2RenderingContext
  readonly scratch = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!
  readonly imageOf: GlPainter['imageOf']
  moment: Moment = { blend: 0 }
  target: WebGLFramebuffer | null = null
  clear = false
  readonly #pictures: Pictures
  readonly #programs = new Map<string, Program>()
  /** Fills the slots that a batch does not use, which WebGL insists are complete. */
  readonly #blank: WebGLTexture
  readonly #records = new Map<Quads, DataTexture[]>()
  readonly #background: number
  readonly #extensions: Extensions
  readonly #shot = new Shot()
  readonly #view = new Float32Array(6)
  readonly #frame = new Float32Array(4)
  /** These two hold what has been made ready of the current list. */
  #batches = new WeakMap<Pass, Batch[]>()
  readonly #synced = new Map<Quads, (WebGLTexture | null)[]>()
  #compositor: Compositor | undefined
  #list: DrawList | undefined
  #scale = 0
  #indexed = 0
  /** Whether the pass being prepared has a label of which only a part is on the GPU. */
  #partial = false

  constructor(
    gl: WebGL2RenderingContext,
    background: number,
    imageOf: GlPainter['imageOf'],
    extensions: Extensions,
  ) {
    super()
    this.#background = background
    this.#extensions = extensions
    this.gl = gl
    this.imageOf = imageOf
    this.#pictures = new Pictures(this)
    this.#blank = uploadImage(gl, new ImageData(1, 1), false)
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer())
    gl.enable(gl.BLEND)
    // Colours are premultiplied, so a quad adds its light by writing no alpha, and needs no batch of its own.
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
  }

  /** For a list that it has seen, this sets uniforms and draws. */
  present(list: DrawList, moment: Moment, viewport: Viewport): void {
    const { gl } = this
    const fresh = list !== this.#list || viewport.scale !== this.#scale
    if (fresh) {
      this.#batches = new WeakMap()
      this.#synced.clear()
      this.#list = list
      this.#scale = viewport.scale
    }
    this.moment = moment
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight)
    this.#fill(list.passes, null, true, viewport)
    if (list.composite) this.#compose(list.composite, viewport)
    else this.#compositor?.rest()
    this.sweepKept()
    if (fresh) this.#sweep()
  }

  release(urls?: readonly string[]): void {
    this.#pictures.release(urls)
    this.#list = undefined
  }

  draw(passes: readonly Pass[], viewport: Viewport): void {
    for (let index = 0; index < passes.length; index++) {
      const pass = passes[index]
      if (pass.drawer) pass.drawer.drawGl(this, pass, viewport)
      else this.#drawQuads(pass, viewport)
    }
  }

  textureOf(texture: Texture): Uploaded | undefined {
    return this.#pictures.image(texture)
  }

  recordsOf(quads: Quads): (WebGLTexture | null)[] {
    return this.#synced.get(quads) ?? this.#sync(quads)
  }

  refresh(quads: Quads): void {
    this.#synced.delete(quads)
  }

  /** Apart from `present`, which would otherwise allocate for this closure in every frame. */
  #compose(composite: Composite, viewport: Viewport): void {
    const { blend } = (this.moment = { blend: this.moment.blend })
    this.#compositor ??= new this.#extensions.Compositor!(this.gl)
    this.#compositor.draw(composite, blend, viewport, (side, target) =>
      this.#fill(side ? composite.to : composite.from, target, composite.opaque, viewport),
    )
  }

  /** Clears the target, which is bound, and draws passes on it. */
  #fill(passes: readonly Pass[], target: WebGLFramebuffer | null, opaque: boolean, viewport: Viewport): void {
    const { gl } = this
    const background = opaque ? this.#background : 0
    this.target = target
    this.clear = !opaque
    gl.disable(gl.SCISSOR_TEST)
    gl.clearColor(
      (background >> 16) / 255,
      ((background >> 8) & 255) / 255,
      (background & 255) / 255,
      +opaque,
    )
    gl.clear(gl.COLOR_BUFFER_BIT)
    gl.enable(gl.SCISSOR_TEST)
    this.draw(passes, viewport)
  }

  #drawQuads(pass: Pass, viewport: Viewport): void {
    const { gl } = this
    const view = this.#view
    const frame = this.#frame
    const records = this.recordsOf(pass.quads)
    const shot = this.#shot.of(pass, this.moment, viewport)
    const batches = this.#batches.get(pass) ?? this.#prepare(pass, viewport.scale)
    view[0] = view[3] = shot.a
    view[1] = shot.b
    view[2] = shot.c
    view[4] = shot.x
    view[5] = shot.y
    frame[0] = viewport.width
    frame[1] = viewport.height
    frame[2] = shot.blend
    frame[3] = +pass.quads.seamless
    gl.scissor(shot.left, viewport.height - shot.top - shot.height, shot.width, shot.height)
    for (let i = 0; i < records.length; i++) this.#bind(SLOTS + i, records[i])
    for (let index = 0; index < batches.length; index++) {
      const { span, program, textures, sizes, labels, substitutes } = batches[index]
      gl.useProgram(program.program)
      gl.uniformMatrix3x2fv(program.view, false, view)
      gl.uniform4fv(program.frame, frame)
      gl.uniform4fv(program.sizes, sizes)
      gl.uniform4fv(program.labels, labels)
      if (pass.variant) gl.uniform1i(program.substitutes, substitutes)
      for (let slot = 0; slot < textures.length; slot++) this.#bind(slot, textures[slot])
      if (!span.blend) this.#drawSpan(span)
      else if (!pass.variant) this.#drawBlended(span)
    }
  }

  #drawBlended(span: Span): void {
    withBlend(this, span.blend, () => this.#drawSpan(span))
  }

  #drawSpan({ from, to }: Span): void {
    const { gl } = this
    gl.drawElements(gl.TRIANGLES, (to - from) * 6, gl.UNSIGNED_INT, from * 24)
  }

  #bind(unit: number, texture: WebGLTexture | null): void {
    const { gl } = this
    gl.activeTexture(gl.TEXTURE0 + unit)
    gl.bindTexture(gl.TEXTURE_2D, texture)
  }

  #sync(quads: Quads): (WebGLTexture | null)[] {
    const records = this.#records.get(quads) ?? RECORDS.map((name) => new DataTexture(this.gl, quads[name]))
    const textures = records.map((each) => (each.sync(), each.texture))
    if (quads.count > this.#indexed) this.#index(roomFor(quads.count))
    this.#records.set(quads, records)
    this.#synced.set(quads, textures)
    return textures
  }

  /** Frees what the current list has not used. */
  #sweep(): void {
    for (const [quads, records] of this.#records) {
      if (this.#synced.has(quads)) continue
      for (const texture of records) texture.destroy()
      this.#records.delete(quads)
    }
    this.#pictures.sweep()
  }

  #index(count: number): void {
    const { gl } = this
    const indices = new Uint32Array(count * 6)
    const corners = [0, 1, 2, 2, 1, 3]
    for (let i = 0; i < indices.length; i++) indices[i] = ((i / 6) << 2) + corners[i % 6]
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW)
    this.#indexed = count
  }

  #prepare(pass: Pass, scale: number): Batch[] {
    this.#partial = false
    const batches = spansOf(pass).map((span) => this.#batch(pass, span, scale))
    // Another part may show in the next display frame.
    if (!this.#partial) this.#batches.set(pass, batches)
    return batches
  }

  #batch(pass: Pass, span: Span, scale: number): Batch {
    const slots = span.slots.length > 4 ? SLOTS : span.slots.length > 1 ? 4 : 1
    const textures = Array<WebGLTexture>(slots).fill(this.#blank)
    const sizes = new Float32Array(slots * 4).fill(1)
    const labels = new Float32Array(slots * 4)
    const texels = mostTexels(pass, scale)
    let substitutes = 0
    span.slots.forEach((index, slot) => {
      const picture = pass.quads.pictures[index]
      const substitute = 'text' in picture ? undefined : pass.variant?.substitute(this, picture)
      const uploaded = substitute ?? this.#upload(pass, index, scale)
      if (!uploaded) return
      if (substitute) substitutes |= 1 << slot
      if (texels > 4 && !uploaded.rect.length) giveMipmaps(this.gl, uploaded)
      textures[slot] = uploaded.texture
      sizes.set(uploaded.size, slot * 4)
      labels.set(uploaded.rect, slot * 4)
    })
    const fine = turns(pass) || pass.quads.filled
    const shrinks = texels > 1.4
    const finish = pass.variant?.finish ?? ''
    const key = `${slots}${fine}${shrinks}${finish}`
    if (!this.#programs.has(key))
      this.#programs.set(key, createProgram(this.gl, { slots, fine, shrinks, finish }))
    return { span, program: this.#programs.get(key)!, textures, sizes, labels, substitutes }
  }

  #upload({ quads, from, to, previous, current }: Pass, index: number, scale: number): Uploaded | undefined {
    const picture = quads.pictures[index]
    if (!('text' in picture)) return this.textureOf(picture)
    const quad = quads.labelQuads[index]
    if (quad < from || quad >= to) return undefined
    const row = quads.looks.data[quad * 4] & ROW_MASK
    const bases = quads.bases.data.subarray(row * 8)
    const [before, now] = [previous, current].map(
      ({ zoom }, i) =>
        Math.max(Math.abs(bases[i * 4 + 1]), Math.abs(bases[i * 4 + 2])) * Math.abs(zoom) * scale,
    )
    const larger = Math.max(before, now)
    if (!(larger > 0 && larger < Infinity)) return undefined
    const shot = this.#shot
    const seen = seenThrough(multiply(shot, poseOf(quads, row, shot.blend)), {
      ...shot,
      x: shot.left,
      y: shot.top,
    })
    seen.x -= quads.rects.data[quad * 4]
    seen.y -= quads.rects.data[quad * 4 + 1]
    const raster = this.#pictures.label(picture, larger, before === now, seen)
    if (raster.part) this.#partial = true
    return raster
  }
}
