import { Unzlib, unzlibSync } from 'fflate'
import { fail } from '../../errors.js'
import type { Stored } from './document.js'

/** Input is fed in pieces this small, so that data that inflates without end is stopped early. */
const PIECE_BYTES = 4096

/** The bytes of a cel or a tileset. It throws unless there are just as many as its size needs. */
export function inflated({ bytes, compressed, width, height, unit }: Stored, place: string): Uint8Array {
  const size = width * height * unit
  if (!compressed || !size) return bytes.subarray(0, size)
  // The spare byte shows if there are too many.
  const result = new Uint8Array(size + 1)
  let length = 0
  try {
    // Most cels are small, and a stream's buffers cost far more than one of them.
    if (bytes.length <= PIECE_BYTES) length = unzlibSync(bytes, { out: result }).length
    else {
      const stream = new Unzlib((piece) => {
        if ((length += piece.length) <= size) result.set(piece, length - piece.length)
      })
      for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
        stream.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length)
        if (length > size) break
      }
    }
  } catch (error) {
    fail(`it is damaged: ${place} does not inflate (${(error as Error).message})`)
  }
  if (length !== size)
    fail(
      `it is damaged: ${place} inflates to ${length > size ? 'more' : 'less'} than its ${width}×${height} need`,
    )
  return result.subarray(0, size)
}
