// What can be told of a sound file without decoding it. Both hosts ask, so they refuse the same files.
import { MAX_COMPRESSED_SOUND_BYTES } from '../../components/sound/limits.js'
import { fail, shortUrl } from '../../src/extend/index.js'

export const NOT_A_SOUND = 'it is not a sound. Use WAV, MP3, AAC, Ogg, FLAC or WebM'

const SIGNATURES = {
  WAV: /^(RIFF|RF64).{4}WAVE/s,
  AIFF: /^FORM.{4}AIF/s,
  Ogg: /^OggS/,
  FLAC: /^fLaC/,
  MP4: /^.{4}ftyp/s,
  CAF: /^caff/,
  WebM: /^.E\xdf\xa3/s,
  AAC: /^\xff[\xf0\xf1\xf8\xf9]/,
  // Some encoders pad the start with zeros.
  MP3: /^(ID3|[^ -\xff]*\xff[\xe2-\xfd])/,
}

/** No file with any sound in it is shorter than a WAV header. */
const MIN_BYTES = 45

/** The name of a file's format, if it is a known one. Throws the cause if it is cut short or too large. */
export function formatOf(bytes: Uint8Array): string | undefined {
  if (!bytes.length) fail('it is empty')
  const start = String.fromCharCode(...bytes.subarray(0, 4096))
  const format = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0]
  if (!format) return undefined
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  if (
    bytes.length < MIN_BYTES ||
    (format === 'WAV' && isCutWav(view)) ||
    (format === 'Ogg' && isCutOgg(view))
  )
    fail(`it is cut short, or is a damaged ${format} file`)
  if (format !== 'WAV' && format !== 'AIFF' && bytes.length > MAX_COMPRESSED_SOUND_BYTES)
    fail(`it is ${bytes.length} bytes, and the limit for compressed sound is ${MAX_COMPRESSED_SOUND_BYTES}`)
  return format
}

/** Why one of a sound's URLs failed. The loader names the first. */
export function causeOf(error: unknown, url: string, urls: readonly string[]): string {
  return `${url === urls[0] ? '' : `as for '${shortUrl(url)}', `}${(error as Error).message}`
}

function isCutWav(view: DataView): boolean {
  for (let at = 12; at + 8 <= view.byteLength;) {
    const size = view.getUint32(at + 4, true)
    // A tool that writes to a pipe cannot know the size, and gives one of about 2 or 4 GB. Some count the header.
    if (view.getUint32(at) === 0x64617461) return size < 0x7f00_0000 && size > view.byteLength
    // Damage here is for the decoder to judge.
    if (!view.getUint32(at)) return false
    at += 8 + size + (size % 2)
  }
  return true
}

function isCutOgg(view: DataView): boolean {
  let at = 0
  while (at + 4 <= view.byteLength && view.getUint32(at) === 0x4f676753) {
    if (at + 27 > view.byteLength) return true
    const table = at + 27
    const count = view.getUint8(at + 26)
    at = table + count
    for (let index = 0; index < count && at <= view.byteLength; index++) at += view.getUint8(table + index)
  }
  return at > view.byteLength
}
