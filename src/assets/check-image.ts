import { fail } from '../errors.js'

export const NOT_AN_IMAGE = 'it is damaged, or not an image'

export const CUT_SHORT = 'the file is cut short'

export type Bytes = Uint8Array<ArrayBuffer>

/** An image's size, as its file gives it. */
export interface ImageFile {
  readonly width: number
  readonly height: number
  readonly vector?: true
  /** What to give a decoder. */
  readonly parts: (Bytes | string)[]
}

export const nameAt = (bytes: Bytes, at: number) => String.fromCharCode(...bytes.subarray(at, at + 4))
export const dataViewOf = (bytes: Bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length)

/**
 * Browsers and Skia decode as much of a PNG or a JPEG as there is, and report nothing. The search is from the end,
 * where some tools put bytes of their own.
 */
export function checkEndMark(bytes: Bytes, start: number, mark: string): void {
  const isAt = (at: number) => [...mark].every((char, i) => bytes[at + i] === char.charCodeAt(0))
  for (let at = bytes.length; at > start; at--) if (bytes[at] === mark.charCodeAt(0) && isAt(at)) return
  fail(CUT_SHORT)
}
