// The vertices of one pass of skeletons. Points are copied whole in each tick. Everything else about a vertex is in a
// buffer of its own, which is written only where a skeleton's pieces have changed.
import * as spine from '@esotericsoftware/spine-core'
import { grown, type Texture } from '../../../src/extend/index.js'
import { stillOf } from './clipping.js'
import type { Figure, Piece } from './figure.js'
import type { Puppet } from './puppet.js'

/** u, v, light, dark and row. */
const LOOK_WORDS = 5

/** The indices of one draw call. */
interface Call {
  readonly texture: Texture
  /** As `withBlend` takes it, or 0 for normal and additive pieces, which premultiplied colours let share a call. */
  readonly blend: number
  readonly from: number
  to: number
}

/** What was written for one skeleton, and where that ends. */
interface Written {
  readonly pieces: readonly Piece[]
  readonly row: number
  readonly firstVertex: number
  readonly firstIndex: number
  readonly endIndex: number
  readonly calls: readonly Call[]
}

const blendOf = ({ blend }: Piece) =>
  blend === spine.BlendMode.Multiply ? 1 : blend === spine.BlendMode.Screen ? 2 : 0

function join(calls: Call[], call: Call): void {
  const last = calls.at(-1)
  if (last?.texture === call.texture && last.blend === call.blend) last.to = call.to
  else calls.push({ ...call })
}

export class GlBatch {
  readonly array: WebGLVertexArrayObject
  calls: Call[] = []
  readonly #gl: WebGL2RenderingContext
  /** Of points, points before, looks and indices. */
  readonly #buffers: WebGLBuffer[]
  #points = new Float32Array(0)
  #before = new Float32Array(0)
  #looks = new Int32Array(0)
  #indices = new Int32Array(0)
  readonly #written: Written[] = []
  #lineup: readonly Puppet[] | undefined
  /** The moment that clipped figures were cut at, if there are any. */
  #cutAt: number | undefined

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl
    this.array = gl.createVertexArray()
    const [points, before, looks, indices] = (this.#buffers = Array.from({ length: 4 }, () =>
      gl.createBuffer(),
    ))
    const stride = LOOK_WORDS * 4
    gl.bindVertexArray(this.array)
    gl.bindBuffer(gl.ARRAY_BUFFER, points)
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0)
    gl.bindBuffer(gl.ARRAY_BUFFER, before)
    gl.vertexAttribPointer(1, 2, gl.FLOAT, false, 0, 0)
    gl.bindBuffer(gl.ARRAY_BUFFER, looks)
    gl.vertexAttribPointer(2, 2, gl.FLOAT, false, stride, 0)
    gl.vertexAttribPointer(3, 4, gl.UNSIGNED_BYTE, true, stride, 8)
    gl.vertexAttribPointer(4, 4, gl.UNSIGNED_BYTE, true, stride, 12)
    gl.vertexAttribIPointer(5, 1, gl.INT, stride, 16)
    for (let attribute = 0; attribute < 6; attribute++) gl.enableVertexAttribArray(attribute)
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, indices)
  }

  /** Its vertex array must be bound. */
  update(lineup: readonly Puppet[], blend: number): void {
    if (lineup === this.#lineup && (this.#cutAt ?? blend) === blend) return
    this.#lineup = lineup
    this.#cutAt = undefined
    const written = this.#written
    let changed = written.length !== lineup.length
    let vertex = 0
    let index = 0
    lineup.forEach(({ figure: moving, row }, at) => {
      const figure = moving.clips ? stillOf(moving, (this.#cutAt = blend)) : moving
      const end = vertex * 2 + figure.points.length
      ;(this.#points = grown(this.#points, end)).set(figure.points, vertex * 2)
      ;(this.#before = grown(this.#before, end)).set(figure.before, vertex * 2)
      const old: Written | undefined = written[at]
      if (
        old?.pieces !== figure.pieces ||
        old.row !== row ||
        old.firstVertex !== vertex ||
        old.firstIndex !== index
      ) {
        written[at] = this.#write(figure, row, vertex, index)
        changed = true
      }
      vertex = end / 2
      index = written[at].endIndex
    })
    written.length = lineup.length
    const gl = this.#gl
    const upload = (buffer: number, target: number, data: Float32Array | Int32Array, length: number) => {
      gl.bindBuffer(target, this.#buffers[buffer])
      gl.bufferData(target, data.subarray(0, length), gl.DYNAMIC_DRAW)
    }
    upload(0, gl.ARRAY_BUFFER, this.#points, vertex * 2)
    upload(1, gl.ARRAY_BUFFER, this.#before, vertex * 2)
    if (!changed) return
    upload(2, gl.ARRAY_BUFFER, this.#looks, vertex * LOOK_WORDS)
    upload(3, gl.ELEMENT_ARRAY_BUFFER, this.#indices, index)
    this.calls = []
    for (const { calls } of written) for (const call of calls) join(this.calls, call)
  }

  destroy(): void {
    this.#gl.deleteVertexArray(this.array)
    for (const buffer of this.#buffers) this.#gl.deleteBuffer(buffer)
  }

  #write({ pieces, points }: Figure, row: number, firstVertex: number, firstIndex: number): Written {
    const looks = (this.#looks = grown(this.#looks, (firstVertex + points.length / 2) * LOOK_WORDS))
    const floats = new Float32Array(looks.buffer)
    const calls: Call[] = []
    let index = firstIndex
    for (const piece of pieces) {
      const { texture, start, length, uvs, triangles, light, dark } = piece
      if (!texture || !triangles.length) continue
      const first = firstVertex + start / 2
      for (let i = 0, at = first * LOOK_WORDS; i < length; i += 2, at += LOOK_WORDS) {
        floats[at] = uvs[i]
        floats[at + 1] = uvs[i + 1]
        looks[at + 2] = light
        looks[at + 3] = dark
        looks[at + 4] = row
      }
      const indices = (this.#indices = grown(this.#indices, index + triangles.length))
      for (let i = 0; i < triangles.length; i++) indices[index + i] = triangles[i] + first
      join(calls, { texture, blend: blendOf(piece), from: index, to: (index += triangles.length) })
    }
    return { pieces, row, firstVertex, firstIndex, endIndex: index, calls }
  }
}
