import { fail } from '../errors.js'

export const NOT_AN_IMAGE = 'it is damaged, or not an image'

export const CUT_SHORT = 'the file is cut short'

/** Browsers and Skia decode as much of a PNG or a JPEG as there is, and report nothing. */
export function checkWhole(bytes: Uint8Array): void {
  const has = (text: string, at: number) => [...text].every((char, i) => bytes[at + i] === char.charCodeAt(0))
  // The search is from the end, where some tools put bytes of their own.
  const endsAfter = (start: number, mark: string) => {
    for (let at = bytes.length; at > start; at--)
      if (bytes[at] === mark.charCodeAt(0) && has(mark, at)) return
    fail(CUT_SHORT)
  }
  if (has('\x89PNG', 0)) endsAfter(0, 'IEND\xaeB`\x82')
  if (has('RIFF', 0) && bytes.length < 8 + (bytes[4] | (bytes[5] << 8) | (bytes[6] << 16) | (bytes[7] << 24)))
    fail(CUT_SHORT)
  if (has('\xff\xd8', 0)) {
    // A thumbnail among the headers has an end mark too.
    let at = 2
    while (bytes[at] === 0xff && bytes[at + 1] < 0xff && bytes[at + 1] !== 0xda)
      at += 2 + ((bytes[at + 2] << 8) | bytes[at + 3])
    endsAfter(at, '\xff\xd9')
  }
}
