// Both hosts pass an image's file through here, so that they agree on what loads and on its size. A game never
// learns a size from a decoder. Nor is a decoder shown what only some would heed.
import { fail } from '../errors.js'
import { checkWhole, NOT_AN_IMAGE } from './check-image.js'
import { sizedSvg } from './svg.js'

type Bytes = Uint8Array<ArrayBuffer>

export interface ImageFile {
  readonly width: number
  readonly height: number
  readonly vector?: true
  /** What to give a decoder. */
  readonly parts: (Bytes | string)[]
}

export async function imageFileOf(content: Uint8Array): Promise<ImageFile> {
  const bytes = content as Bytes
  checkWhole(bytes)
  const svg = sizedSvg(bytes)
  if (svg) return { width: svg.width, height: svg.height, vector: true, parts: [svg.text] }
  if (nameAt(bytes, 0) === '\x89PNG') return pngOf(bytes)
  // It knows every format, and most games need not fetch it.
  const { imageMeta } = await import('image-meta')
  try {
    const { width, height, orientation = 1 } = imageMeta(bytes)
    // Every browser turns a JPEG the way that its camera noted.
    const size = orientation > 4 ? { width: height, height: width } : { width, height }
    return { ...size, parts: nameAt(bytes, 8) === 'WEBP' ? withoutExif(bytes) : [bytes] }
  } catch {
    return fail(NOT_AN_IMAGE)
  }
}

const nameAt = (bytes: Bytes, at: number) => String.fromCharCode(...bytes.subarray(at, at + 4))
const viewOf = (bytes: Bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length)

/** Without its turn, gamma and profile, it is drawn as it is stored, as editors and WebGL show it. */
function pngOf(bytes: Bytes): ImageFile {
  const view = viewOf(bytes)
  if (bytes.length < 24 || nameAt(bytes, 12) !== 'IHDR') fail(NOT_AN_IMAGE)
  const parts = [bytes.subarray(0, 8)]
  for (let at = 8, end; at + 8 < bytes.length; at = end) {
    end = at + 12 + view.getUint32(at)
    if (!/gAMA|cHRM|iCCP|cICP|eXIf/.test(nameAt(bytes, at + 4))) parts.push(bytes.subarray(at, end))
  }
  return { width: view.getUint32(16), height: view.getUint32(20), parts }
}

function withoutExif(webP: Bytes): ImageFile['parts'] {
  const view = viewOf(webP)
  for (let at = 12; at + 8 < webP.length; at += 8 + Math.ceil(view.getUint32(at + 4, true) / 2) * 2)
    if (nameAt(webP, at) === 'EXIF') return [webP.subarray(0, at), 'JUNK', webP.subarray(at + 4)]
  return [webP]
}
