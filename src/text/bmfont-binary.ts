import { fail } from '../errors.js'
import { Datum } from '../assets/datum.js'

/** BMFont's binary form, version 3, as the records that its text form has. */
export function binaryRecords(bytes: Uint8Array): (tag: string) => Datum[] {
  if (bytes.length < 4) fail('it is cut short')
  if (bytes[3] !== 3) fail(`it is binary BMFont version ${bytes[3]}. Export it as version 3, or as text`)
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const signed = (at: number) => view.getInt16(at, true)
  const unsigned = (at: number) => view.getUint16(at, true)
  const long = (at: number) => view.getUint32(at, true)
  const records = new Map<string, unknown[]>()

  for (let next = 4; next < bytes.length;) {
    const type = bytes[next]
    const start = next + 5
    if (start > bytes.length || (next = start + long(start - 4)) > bytes.length)
      fail(`it is cut short, in block ${type}`)
    const length = next - start
    const misfit = () => fail(`block ${type} cannot be ${length} bytes long`)
    const one = (least: number, read: () => object) => (length < least ? misfit() : [read()])
    const many = (size: number, read: (at: number) => object) =>
      length % size
        ? misfit()
        : Array.from({ length: length / size }, (_, index) => read(start + index * size))

    if (type === 1)
      records.set(
        'info',
        one(2, () => ({ size: signed(start) })),
      )
    else if (type === 2) {
      // The format calls the flag bit 7, and writers differ on which end they count from.
      records.set(
        'common',
        one(11, () => ({
          lineHeight: unsigned(start),
          base: unsigned(start + 2),
          packed: !!(bytes[start + 10] & 0x81),
        })),
      )
    } else if (type === 3) {
      records.set('page', new TextDecoder().decode(bytes.subarray(start, next)).split('\0').filter(Boolean))
    } else if (type === 4) {
      const glyphs = many(20, (at) => ({
        id: long(at),
        x: unsigned(at + 4),
        y: unsigned(at + 6),
        width: unsigned(at + 8),
        height: unsigned(at + 10),
        xoffset: signed(at + 12),
        yoffset: signed(at + 14),
        xadvance: signed(at + 16),
        page: bytes[at + 18],
      }))
      records.set('char', glyphs)
    } else if (type === 5) {
      records.set(
        'kerning',
        many(10, (at) => ({ first: long(at), second: long(at + 4), amount: signed(at + 8) })),
      )
    } else fail(`it has a block of unknown type ${type}, at byte ${start - 5}`)
  }
  return (tag) => new Datum(records.get(tag), tag).list()
}
