// JPEG, WebP and whatever else is neither PNG nor SVG. Most games never fetch this.
import { imageMeta } from 'image-meta'
import { fail } from '../errors.js'
import {
  checkEndMark,
  CUT_SHORT,
  dataViewOf,
  nameAt,
  NOT_AN_IMAGE,
  type Bytes,
  type ImageFile,
} from './check-image.js'

export function photoOf(bytes: Bytes): ImageFile {
  checkWhole(bytes)
  try {
    const { width, height, orientation = 1 } = imageMeta(bytes)
    // Every browser turns a JPEG the way that its camera noted.
    const size = orientation > 4 ? { width: height, height: width } : { width, height }
    return { ...size, parts: nameAt(bytes, 8) === 'WEBP' ? withoutExif(bytes) : [bytes] }
  } catch {
    return fail(NOT_AN_IMAGE)
  }
}

function checkWhole(bytes: Bytes): void {
  const stated = bytes[4] | (bytes[5] << 8) | (bytes[6] << 16) | (bytes[7] << 24)
  if (nameAt(bytes, 0) === 'RIFF' && bytes.length < 8 + stated) fail(CUT_SHORT)
  if (!nameAt(bytes, 0).startsWith('\xff\xd8')) return
  // A thumbnail among the headers has an end mark too.
  let at = 2
  while (bytes[at] === 0xff && bytes[at + 1] < 0xff && bytes[at + 1] !== 0xda)
    at += 2 + ((bytes[at + 2] << 8) | bytes[at + 3])
  checkEndMark(bytes, at, '\xff\xd9')
}

function withoutExif(webP: Bytes): ImageFile['parts'] {
  const view = dataViewOf(webP)
  for (let at = 12; at + 8 < webP.length; at += 8 + Math.ceil(view.getUint32(at + 4, true) / 2) * 2)
    if (nameAt(webP, at) === 'EXIF') return [webP.subarray(0, at), 'JUNK', webP.subarray(at + 4)]
  return [webP]
}
