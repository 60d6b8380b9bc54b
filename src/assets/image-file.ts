// Both hosts pass an image's file through here, so that they agree on what loads and on its size. A game never
// learns a size from a decoder.
import { imageMeta } from 'image-meta'
import { fail } from '../errors.js'
import { checkWhole, NOT_AN_IMAGE } from './check-image.js'
import { sizedSvg } from './svg.js'

export interface ImageFile<Bytes> {
  readonly width: number
  readonly height: number
  readonly vector: boolean
  /** What to give a decoder. */
  readonly parts: (Bytes | string)[]
}

export function imageFileOf<Bytes extends Uint8Array>(bytes: Bytes): ImageFile<Bytes> {
  checkWhole(bytes)
  const svg = sizedSvg(bytes)
  if (svg) return { width: svg.width, height: svg.height, vector: true, parts: [svg.text] }
  const { width, height, orientation = 1 } = headerOf(bytes)
  // Every browser turns a JPEG the way that its camera noted.
  const size = orientation > 4 ? { width: height, height: width } : { width, height }
  return { ...size, vector: false, parts: withoutHints(bytes) }
}

function headerOf(bytes: Uint8Array) {
  try {
    return imageMeta(bytes)
  } catch {
    return fail(NOT_AN_IMAGE)
  }
}

/**
 * The pieces of a file, less what only some decoders heed: the turn that a PNG or a WebP notes, and a PNG's gamma and
 * profile. So its colours are drawn as they are stored, as editors and WebGL show them.
 */
function withoutHints<Bytes extends Uint8Array>(bytes: Bytes): (Bytes | string)[] {
  const piece = (from: number, to?: number) => bytes.subarray(from, to) as Bytes
  const name = (at: number) => String.fromCharCode(...piece(at, at + 4))
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  if (name(8) === 'WEBP') {
    for (let at = 12; at + 8 < bytes.length; at += 8 + Math.ceil(view.getUint32(at + 4, true) / 2) * 2)
      if (name(at) === 'EXIF') return [piece(0, at), 'JUNK', piece(at + 4)]
  }
  if (name(0) !== '\x89PNG') return [bytes]
  const kept = [piece(0, 8)]
  for (let at = 8, end; at + 8 < bytes.length; at = end) {
    end = at + 12 + view.getUint32(at)
    if (!/gAMA|cHRM|iCCP|cICP|eXIf/.test(name(at + 4))) kept.push(piece(at, end))
  }
  return kept
}
