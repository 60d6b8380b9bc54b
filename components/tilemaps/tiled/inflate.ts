import { Gunzip, gunzipSync, Unzlib, unzlibSync } from 'fflate'
import { fail } from '../../../src/extend/index.js'

interface Stream {
  push(bytes: Uint8Array, final: boolean): void
}

/** Input is fed in pieces this small, so that data that inflates without end is stopped early. */
const PIECE_BYTES = 4096

/** Throws unless the data inflates to exactly `size` bytes. */
export async function inflate(
  bytes: Uint8Array,
  method: 'zlib' | 'gzip' | 'zstd',
  size: number,
  place: string,
): Promise<Uint8Array> {
  const Decoder: new (take: (piece: Uint8Array) => void) => Stream =
    method === 'zstd' ? (await import('fzstd')).Decompress : method === 'gzip' ? Gunzip : Unzlib
  let result: Uint8Array = new Uint8Array(size)
  let length = 0
  const advance = (by: number) =>
    (length += by) > size && fail(`it inflates past the ${size} bytes that its cells need`)
  try {
    if (method === 'zstd') boundZstd(bytes, size)
    if (method !== 'zstd' && bytes.length <= PIECE_BYTES) {
      // An infinite map has thousands of small chunks, and a stream's buffers cost far more than one of them.
      result = (method === 'gzip' ? gunzipSync : unzlibSync)(bytes, { out: new Uint8Array(size + 1) })
      advance(result.length)
    } else {
      const stream = new Decoder((piece) => {
        advance(piece.length)
        result.set(piece, length - piece.length)
      })
      for (let at = 0; at < bytes.length; at += PIECE_BYTES)
        stream.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length)
    }
  } catch (error) {
    fail(`the ${method} data of ${place} is damaged (${(error as Error).message})`)
  }
  return length === size ? result : fail(`${place} has ${length >> 2} cells, and should have ${size / 4}`)
}

/**
 * The decoder allocates whatever window a frame's header asks for. So this allows one frame, and rewrites its
 * header to ask for no more than the cells can use.
 */
function boundZstd(bytes: Uint8Array, size: number): void {
  const word = (from: number, length: number) =>
    bytes.subarray(from, from + length).reduceRight((sum, byte) => sum * 256 + byte, 0)
  if (word(0, 4) !== 0xfd2fb528) fail('it does not start as zstd does')
  const flags = bytes[4]
  const windowed = !(flags & 32)
  const sizeBytes = windowed && flags < 64 ? 0 : 1 << (flags >> 6)
  let at = 5 + +windowed + [0, 1, 2, 4][flags & 3]
  if (word(at, sizeBytes) > size) fail(`it inflates past the ${size} bytes that its cells need`)
  if (windowed) bytes[5] = Math.min(bytes[5], (32 - Math.clz32(size >> 10)) << 3)
  at += sizeBytes
  for (let block = 0; !(block & 1) && at < bytes.length; at += 3 + ((block & 6) === 2 ? 1 : block >> 3))
    block = word(at, 3)
  if (at + (flags & 4) !== bytes.length) fail('it is not one whole frame')
}
