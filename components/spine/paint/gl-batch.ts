// The vertices of one pass of skeletons. Points are copied whole in each tick, and the last tick's are kept to glide from.
// Everything else about a vertex is in a buffer of its own, which is written only where a skeleton's meshes have changed.
// The first vertices are left for the quads among the skeletons.
import type { Blend } from '../../../core.js'
import {
  grown,
  MixedBatch,
  Shot,
  type GlPainter,
  type Pass,
  type Texture,
  type Viewport,
} from '../../../src/extend/index.js'
import { stillOf } from './clipping.js'
import { BLENDS, type Figure, type SlotMesh } from './figure.js'
import { SHADER } from './gl-shader.js'
import { Puppet } from './puppet.js'

/** Skeletons, and passes of the quads between them, in draw order. */
export type Lineup = readonly (Puppet | Pass)[]

/** u, v, light, dark, and the row times 16 plus the slot. */
const LOOK_WORDS = 5
const QUAD_CORNERS = [0, 1, 2, 2, 1, 3]

/** Neighbouring meshes that have the same page and blend. */
interface Strip {
  readonly texture: Texture
  readonly blend: Blend
  readonly meshes: SlotMesh[]
  indexCount: number
  slot: number
}

/** What was written for one of a lineup. A pass has no meshes. */
interface Written {
  readonly meshes?: readonly SlotMesh[]
  readonly strips?: readonly Strip[]
  readonly row?: number
  points?: Float32Array
  readonly firstVertex: number
  readonly firstIndex: number
  readonly endIndex: number
}

function stripsOf(meshes: readonly SlotMesh[]): Strip[] {
  const strips: Strip[] = []
  let strip: Strip | undefined
  for (const mesh of meshes) {
    const { texture, triangles } = mesh
    if (!texture || !triangles.length) continue
    const blend = BLENDS[mesh.blend]
    if (strip?.texture !== texture || strip.blend !== blend)
      strips.push((strip = { texture, blend, meshes: [], indexCount: 0, slot: -1 }))
    strip.meshes.push(mesh)
    strip.indexCount += triangles.length
  }
  return strips
}

export class GlBatch {
  readonly #painter: GlPainter
  readonly #mixed: MixedBatch
  readonly #array: WebGLVertexArrayObject
  readonly #shot = new Shot()
  /** Of points, points before, looks and indices. */
  readonly #buffers: WebGLBuffer[]
  #points = new Float32Array(0)
  #before = new Float32Array(0)
  #looks = new Int32Array(0)
  #indices = new Int32Array(0)
  readonly #written: Written[] = []
  #lineup: Lineup | undefined
  #scale = 0
  /** The moment that clipped figures were cut at, if there are any. */
  #cutAt: number | undefined
  #vertexCount = 0
  /** Whether the points that were last uploaded are the very ones to glide from. */
  #followsOn = false

  constructor(painter: GlPainter) {
    const { gl } = (this.#painter = painter)
    this.#mixed = new MixedBatch(painter, SHADER)
    this.#array = gl.createVertexArray()
    const [, , looks, indices] = (this.#buffers = Array.from({ length: 4 }, () => gl.createBuffer()))
    const stride = LOOK_WORDS * 4
    gl.bindVertexArray(this.#array)
    gl.bindBuffer(gl.ARRAY_BUFFER, looks)
    gl.vertexAttribPointer(2, 2, gl.FLOAT, false, stride, 0)
    gl.vertexAttribPointer(3, 4, gl.UNSIGNED_BYTE, true, stride, 8)
    gl.vertexAttribPointer(4, 4, gl.UNSIGNED_BYTE, true, stride, 12)
    gl.vertexAttribIPointer(5, 1, gl.INT, stride, 16)
    for (let attribute = 0; attribute < 6; attribute++) gl.enableVertexAttribArray(attribute)
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, indices)
    gl.bindVertexArray(null)
  }

  draw(lineup: Lineup, pass: Pass, viewport: Viewport): void {
    const { blend } = this.#shot.of(pass, this.#painter.moment, viewport)
    const { scale } = viewport
    const isNew = lineup !== this.#lineup || scale !== this.#scale
    if (isNew)
      this.#mixed.expect(
        lineup.filter((each): each is Pass => !(each instanceof Puppet)),
        scale,
      )
    if (isNew || (this.#cutAt ?? blend) !== blend || this.#mixed.isStale) this.#fill(lineup, blend)
    this.#lineup = lineup
    this.#scale = scale
    this.#mixed.draw(this.#array, pass, viewport)
  }

  destroy(): void {
    const { gl } = this.#painter
    this.#mixed.destroy()
    gl.deleteVertexArray(this.#array)
    for (const buffer of this.#buffers) gl.deleteBuffer(buffer)
  }

  #fill(lineup: Lineup, blend: number): void {
    const written = this.#written
    let changed = written.length !== lineup.length
    this.#cutAt = undefined
    this.#vertexCount = this.#mixed.firstVertex
    this.#followsOn = true
    ;[this.#points, this.#before] = [this.#before, this.#points]
    this.#mixed.start()
    lineup.forEach((each, at) => {
      const old: Written | undefined = written[at]
      written[at] = each instanceof Puppet ? this.#addSkeleton(each, blend, old) : this.#addQuads(each, old)
      changed ||= written[at] !== old
    })
    written.length = lineup.length
    this.#upload(changed)
  }

  #upload(withLooks: boolean): void {
    const { gl } = this.#painter
    const buffers = this.#buffers
    const count = this.#vertexCount
    ;[buffers[0], buffers[1]] = [buffers[1], buffers[0]]
    gl.bindVertexArray(this.#array)
    for (let moment = 0; moment < 2; moment++) {
      gl.bindBuffer(gl.ARRAY_BUFFER, buffers[moment])
      gl.vertexAttribPointer(moment, 2, gl.FLOAT, false, 0, 0)
      if (!moment || !this.#followsOn)
        gl.bufferData(
          gl.ARRAY_BUFFER,
          (moment ? this.#before : this.#points).subarray(0, count * 2),
          gl.DYNAMIC_DRAW,
        )
    }
    if (withLooks) {
      gl.bindBuffer(gl.ARRAY_BUFFER, buffers[2])
      gl.bufferData(gl.ARRAY_BUFFER, this.#looks.subarray(0, count * LOOK_WORDS), gl.DYNAMIC_DRAW)
      gl.bufferData(
        gl.ELEMENT_ARRAY_BUFFER,
        this.#indices.subarray(0, this.#mixed.indexCount),
        gl.DYNAMIC_DRAW,
      )
    }
    gl.bindVertexArray(null)
  }

  /** It returns `old` if that still holds, as `#addQuads` does. */
  #addSkeleton({ figure: moving, row }: Puppet, blend: number, old: Written | undefined): Written {
    const figure: Figure = moving.clips ? stillOf(moving, (this.#cutAt = blend)) : moving
    const { meshes, points, before } = figure
    const mixed = this.#mixed
    const firstVertex = this.#vertexCount
    const firstIndex = mixed.indexCount
    this.#vertexCount += points.length / 2
    ;(this.#points = grown(this.#points, this.#vertexCount * 2)).set(points, firstVertex * 2)
    if (old?.points !== before || old.firstVertex !== firstVertex) {
      ;(this.#before = grown(this.#before, this.#vertexCount * 2)).set(before, firstVertex * 2)
      this.#followsOn = false
    }
    const isKnown = old?.meshes === meshes
    const strips = isKnown ? old.strips! : stripsOf(meshes)
    let holds = isKnown && old.row === row && old.firstVertex === firstVertex && old.firstIndex === firstIndex
    for (const strip of strips) {
      const slot = mixed.addTriangles(strip.indexCount, strip.texture, strip.blend)
      holds &&= slot === strip.slot
      strip.slot = slot
    }
    if (holds) {
      old!.points = points
      return old!
    }
    this.#write(strips, row, firstVertex, firstIndex)
    return { meshes, strips, row, points, firstVertex, firstIndex, endIndex: mixed.indexCount }
  }

  #write(strips: readonly Strip[], row: number, firstVertex: number, index: number): void {
    const looks = (this.#looks = grown(this.#looks, this.#vertexCount * LOOK_WORDS))
    const floats = new Float32Array(looks.buffer)
    const indices = (this.#indices = grown(this.#indices, this.#mixed.indexCount))
    for (const { meshes, slot } of strips) {
      for (const { start, length, uvs, triangles, light, dark } of meshes) {
        const first = firstVertex + start / 2
        for (let i = 0, at = first * LOOK_WORDS; i < length; i += 2, at += LOOK_WORDS) {
          floats[at] = uvs[i]
          floats[at + 1] = uvs[i + 1]
          looks[at + 2] = light
          looks[at + 3] = dark
          looks[at + 4] = row * 16 + slot
        }
        for (let i = 0; i < triangles.length; i++) indices[index++] = triangles[i] + first
      }
    }
  }

  #addQuads(pass: Pass, old: Written | undefined): Written {
    const firstIndex = this.#mixed.indexCount
    const firstVertex = this.#mixed.addQuads(pass)
    const endIndex = this.#mixed.indexCount
    const isThere =
      old?.firstVertex === firstVertex && old.firstIndex === firstIndex && old.endIndex === endIndex
    if (isThere && !old.meshes) return old
    const indices = (this.#indices = grown(this.#indices, endIndex))
    for (let i = 0; i < endIndex - firstIndex; i++)
      indices[firstIndex + i] = firstVertex + Math.floor(i / 6) * 4 + QUAD_CORNERS[i % 6]
    return { firstVertex, firstIndex, endIndex }
  }
}
