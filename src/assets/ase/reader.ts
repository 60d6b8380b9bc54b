import { fail } from '../../errors.js'
import type { Point, Rect, Size } from '../../maths/geometry.js'

/** Reads little-endian values in turn, and throws rather than pass the end. */
export class Reader {
  readonly #bytes: Uint8Array
  readonly #view: DataView
  readonly #what: string
  #at = 0

  /** `what` names the bytes in an error. */
  constructor(bytes: Uint8Array, what: string) {
    this.#bytes = bytes
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
    this.#what = what
  }

  get left(): number {
    return this.#bytes.length - this.#at
  }

  /** Returns where the skipped bytes begin. */
  skip(count: number): number {
    if (count < 0 || count > this.left) fail(`it is damaged: ${this.#what} ends before its content does`)
    return (this.#at += count) - count
  }

  bytes(count = this.left): Uint8Array {
    return this.#bytes.subarray(this.skip(count), this.#at)
  }

  u8(): number {
    return this.#view.getUint8(this.skip(1))
  }

  u16(): number {
    return this.#view.getUint16(this.skip(2), true)
  }

  i16(): number {
    return this.#view.getInt16(this.skip(2), true)
  }

  u32(): number {
    return this.#view.getUint32(this.skip(4), true)
  }

  i32(): number {
    return this.#view.getInt32(this.skip(4), true)
  }

  f32(): number {
    return this.#view.getFloat32(this.skip(4), true)
  }

  f64(): number {
    return this.#view.getFloat64(this.skip(8), true)
  }

  text(): string {
    return new TextDecoder().decode(this.bytes(this.u16()))
  }

  point(): Point {
    return { x: this.i32(), y: this.i32() }
  }

  size(): Size {
    return { width: this.i32(), height: this.i32() }
  }

  rect(): Rect {
    return { ...this.point(), ...this.size() }
  }
}

/** For a number that the format does not define. */
export function unknown(what: string, value: number): never {
  return fail(
    `it has ${what} of the unknown type ${value}, so it is damaged, or from a newer Aseprite than kata2d reads`,
  )
}
