import { Gunzip, Unzlib } from 'fflate'
import { fail } from '../../errors.js'

interface Stream {
  push(bytes: Uint8Array, final: boolean): void
}

/** Input is fed in pieces this small, so that data that inflates without end is stopped early. */
const PIECE_BYTES = 4096

/** The window that a streaming zstd encoder asks for at all but its highest levels. */
const USUAL_WINDOW_BYTES = 8 << 20

/** Throws unless the data inflates to exactly `size` bytes. */
export async function inflate(
  bytes: Uint8Array,
  method: 'zlib' | 'gzip' | 'zstd',
  size: number,
  place: string,
): Promise<Uint8Array> {
  const Decoder: new (take: (piece: Uint8Array) => void) => Stream =
    method === 'zstd' ? (await import('fzstd')).Decompress : method === 'gzip' ? Gunzip : Unzlib
  const result = new Uint8Array(size)
  let length = 0
  try {
    if (method === 'zstd' && zstdWindow(bytes) > Math.max(size * 2, USUAL_WINDOW_BYTES))
      fail('it asks for more memory than its cells need')
    const stream = new Decoder((piece) => {
      if (length + piece.length > size) fail(`it inflates past the ${size} bytes that its cells need`)
      result.set(piece, length)
      length += piece.length
    })
    for (let at = 0; at < bytes.length; at += PIECE_BYTES)
      stream.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length)
  } catch (error) {
    fail(`the ${method} data of ${place} is damaged (${(error as Error).message})`)
  }
  return length === size ? result : fail(`${place} has ${length >> 2} cells, and should have ${size / 4}`)
}

/** The memory that a frame's header asks for, which the decoder would allocate unchecked. */
function zstdWindow(bytes: Uint8Array): number {
  const flags = bytes[4]
  if (!(flags & 32)) return 1024 * ((1 << (bytes[5] >> 3)) >>> 0)
  const from = 5 + [0, 1, 2, 4][flags & 3]
  return bytes.subarray(from, from + (1 << (flags >> 6))).reduceRight((sum, byte) => sum * 256 + byte, 0)
}
