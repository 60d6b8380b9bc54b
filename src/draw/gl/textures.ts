import type { Texture } from '../../assets/asset.js'
import type { Size } from '../../maths/geometry.js'
import type { Uploaded } from '../draw-list.js'
import type { Records } from '../quads.js'

type GL = WebGL2RenderingContext

/** Texels in a row of a data texture. The vertex shader's `texel` has the same number. */
const WIDTH = 1024

/** Makes a texture and leaves it bound. */
export function createTexture(gl: GL, smooth: boolean): WebGLTexture {
  const texture = gl.createTexture()
  gl.bindTexture(gl.TEXTURE_2D, texture)
  for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) {
    gl.texParameteri(gl.TEXTURE_2D, name, smooth ? gl.LINEAR : gl.NEAREST)
  }
  for (const name of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
    gl.texParameteri(gl.TEXTURE_2D, name, gl.CLAMP_TO_EDGE)
  return texture
}

/** Makes a texture of an image, and leaves it bound. With `room`, the image is in the corner of one of that size. */
export function uploadImage(
  gl: GL,
  image: TexImageSource,
  smooth: boolean,
  premultiply = true,
  room?: Size,
): WebGLTexture {
  const texture = createTexture(gl, smooth)
  // Colours are drawn as they are stored, as editors show them, whatever gamma or profile the file names.
  gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE)
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, premultiply)
  if (room) {
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, room.width, room.height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null)
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, gl.RGBA, gl.UNSIGNED_BYTE, image)
  } else gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image)
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false)
  return texture
}

/** Puts a texture's pixels on the GPU, as the quads' shader needs them. */
export function uploadTexture(gl: GL, texture: Texture, pixels: TexImageSource): Uploaded {
  const { smooth, field, premultiplied } = texture
  const room = roomOf(texture)
  return {
    texture: uploadImage(gl, pixels, smooth, !(premultiplied || field?.multi), room),
    size: [room.width, room.height, +!smooth, field?.range ?? 0],
    rect: [],
  }
}

/** They take a third more memory, so an image has them only once it is drawn small enough to read them. */
export function giveMipmaps(gl: GL, image: Uploaded | undefined): void {
  if (!image || image.mipmapped) return
  image.mipmapped = true
  gl.bindTexture(gl.TEXTURE_2D, image.texture)
  gl.generateMipmap(gl.TEXTURE_2D)
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_NEAREST)
}

/** A copy of some records on the GPU, for the vertex shader to fetch from. */
export class DataTexture {
  texture: WebGLTexture | null = null
  readonly #gl: GL
  readonly #records: Records<Float32Array | Uint32Array>
  #rows = 0

  constructor(gl: GL, records: Records<Float32Array | Uint32Array>) {
    this.#gl = gl
    this.#records = records
  }

  /** Uploads the records that have changed. */
  sync(): void {
    const gl = this.#gl
    const records = this.#records
    const { data } = records
    const count = data.length / 4
    const floats = data instanceof Float32Array
    if (count > this.#rows * WIDTH) {
      this.destroy()
      this.texture = createTexture(gl, false)
      this.#rows = Math.ceil(count / WIDTH)
      gl.texStorage2D(gl.TEXTURE_2D, 1, floats ? gl.RGBA32F : gl.RGBA32UI, WIDTH, this.#rows)
      records.touch(0, count)
    }
    const to = Math.min(records.to, count)
    if (records.from < to) {
      const upload = (row: number, width: number, rows: number, left = 0) => {
        const [format, type] = floats ? [gl.RGBA, gl.FLOAT] : [gl.RGBA_INTEGER, gl.UNSIGNED_INT]
        if (width * rows)
          gl.texSubImage2D(
            gl.TEXTURE_2D,
            0,
            left,
            row,
            width,
            rows,
            format,
            type,
            data,
            (row * WIDTH + left) * 4,
          )
      }
      const first = Math.floor(records.from / WIDTH)
      const last = Math.floor(to / WIDTH)
      gl.bindTexture(gl.TEXTURE_2D, this.texture)
      upload(first, WIDTH, last - first)
      const left = first === last ? records.from % WIDTH : 0
      upload(last, (to % WIDTH) - left, 1, left)
    }
    records.from = Infinity
    records.to = 0
  }

  destroy(): void {
    this.#gl.deleteTexture(this.texture)
  }
}

/** The size of the texture for an image. GPUs halve an odd side badly, so its first mipmaps must have none. */
function roomOf({ width, height }: Size): Size {
  const step = Math.min(width, height) > 256 ? 64 : 16
  return { width: Math.ceil(width / step) * step, height: Math.ceil(height / step) * step }
}
