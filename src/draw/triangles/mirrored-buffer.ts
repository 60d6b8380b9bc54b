/** Changes that are no more words apart than this go in one upload. */
const MAX_GAP = 512

/** A buffer on the GPU, with a copy to write to. Only what has been touched is uploaded. */
export class MirroredBuffer {
  words = new Int32Array(0)
  readonly buffer: WebGLBuffer
  readonly #gl: WebGL2RenderingContext
  readonly #target: number
  /** Pairs of a first word and the one after the last. */
  readonly #touched: number[] = []
  #uploadedLength = 0

  constructor(gl: WebGL2RenderingContext, target: number) {
    this.#gl = gl
    this.#target = target
    this.buffer = gl.createBuffer()
  }

  /** Makes room for words that are about to be written. */
  touch(from: number, to: number): void {
    const touched = this.#touched
    const last = touched.length - 1
    if (last > 0 && from >= touched[last] && from <= touched[last] + MAX_GAP) touched[last] = to
    else if (to > from) touched.push(from, to)
    if (to <= this.words.length) return
    const words = new Int32Array(Math.ceil(to * 1.5))
    words.set(this.words)
    this.words = words
  }

  /** It may bind the buffer. */
  upload(): void {
    const gl = this.#gl
    const touched = this.#touched
    if (!touched.length) return
    gl.bindBuffer(this.#target, this.buffer)
    if (this.words.length > this.#uploadedLength) gl.bufferData(this.#target, this.words, gl.DYNAMIC_DRAW)
    else
      for (let i = 0; i < touched.length; i += 2)
        gl.bufferSubData(this.#target, touched[i] * 4, this.words, touched[i], touched[i + 1] - touched[i])
    this.#uploadedLength = this.words.length
    touched.length = 0
  }

  destroy(): void {
    this.#gl.deleteBuffer(this.buffer)
  }
}
