// Both hosts pass an image's file through here, so that they agree on what loads and on its size. A game never
// learns a size from a decoder. Nor is a decoder shown what only some would heed.
import { fail } from '../errors.js'
import { checkEndMark, dataViewOf, nameAt, NOT_AN_IMAGE, type Bytes, type ImageFile } from './check-image.js'

export async function imageFileOf(content: Uint8Array): Promise<ImageFile> {
  const bytes = content as Bytes
  if (nameAt(bytes, 0) === '\x89PNG') return pngOf(bytes)
  const svg = (await import('./svg.js')).sizedSvg(bytes)
  if (svg) return { width: svg.width, height: svg.height, vector: true, parts: [svg.text] }
  return (await import('./photo-file.js')).photoOf(bytes)
}

/** Without its turn, gamma and profile, it is drawn as it is stored, as editors and WebGL show it. */
function pngOf(bytes: Bytes): ImageFile {
  const view = dataViewOf(bytes)
  checkEndMark(bytes, 0, 'IEND\xaeB`\x82')
  if (bytes.length < 24 || nameAt(bytes, 12) !== 'IHDR') fail(NOT_AN_IMAGE)
  const parts = [bytes.subarray(0, 8)]
  for (let at = 8, end; at + 8 < bytes.length; at = end) {
    end = at + 12 + view.getUint32(at)
    if (!/gAMA|cHRM|iCCP|cICP|eXIf/.test(nameAt(bytes, at + 4))) parts.push(bytes.subarray(at, end))
  }
  return { width: view.getUint32(16), height: view.getUint32(20), parts }
}
