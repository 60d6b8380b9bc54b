// A host takes pixels only as an image file. This one is decoded at once and never sent, so it is not compressed.
import type { Bitmap } from '../bitmap.js'

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]

/** The most that a stored block of a zlib stream holds. */
const BLOCK_BYTES = 0xffff

export function pngOf({ width, height, pixels }: Bitmap): Uint8Array {
  // Each row begins with a 0, for "no filter".
  const rows = new Uint8Array((width * 4 + 1) * height)
  const bytes = new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength)
  for (let y = 0; y < height; y++)
    rows.set(bytes.subarray(y * width * 4, (y + 1) * width * 4), y * (width * 4 + 1) + 1)

  const streamBytes = 2 + Math.ceil(rows.length / BLOCK_BYTES) * 5 + rows.length + 4
  const file = new Uint8Array(SIGNATURE.length + 3 * 12 + 13 + streamBytes)
  let at = 0
  const put = (part: ArrayLike<number>) => (file.set(part, at), (at += part.length))
  const putWord = (word: number) => put([word >>> 24, word >>> 16, word >>> 8, word])
  const chunk = (name: string, length: number, fill?: () => void) => {
    const start = putWord(length)
    put([...name].map((letter) => letter.charCodeAt(0)))
    fill?.()
    putWord(crcOf(file.subarray(start, at)))
  }
  put(SIGNATURE)
  chunk('IHDR', 13, () => (putWord(width), putWord(height), put([8, 6, 0, 0, 0])))
  chunk('IDAT', streamBytes, () => {
    put([0x78, 0x01])
    for (let from = 0; from < rows.length; from += BLOCK_BYTES) {
      const block = rows.subarray(from, from + BLOCK_BYTES)
      const { length } = block
      put([+(from + length === rows.length), length, length >> 8, ~length, ~length >> 8])
      put(block)
    }
    putWord(adlerOf(rows))
  })
  chunk('IEND', 0)
  return file
}

const CRC_TABLE = /* @__PURE__ */ Int32Array.from({ length: 256 }, (_, byte) => {
  for (let bit = 0; bit < 8; bit++) byte = (byte >>> 1) ^ (byte & 1 ? 0xedb88320 : 0)
  return byte
})

function crcOf(bytes: Uint8Array): number {
  let crc = -1
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 255] ^ (crc >>> 8)
  return ~crc
}

function adlerOf(bytes: Uint8Array): number {
  let [low, high] = [1, 0]
  for (let at = 0; at < bytes.length; at++) {
    if ((low += bytes[at]) >= 65521) low -= 65521
    if ((high += low) >= 65521) high -= 65521
  }
  return (high << 16) | low
}
