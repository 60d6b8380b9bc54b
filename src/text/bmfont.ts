// Reads a BMFont descriptor. Its four encodings hold the same records, so each is first turned into those.
import { fail } from '../errors.js'
import { MAX_FONT_BYTES, MAX_FONT_PAGES } from '../limits.js'
import type { FontMetrics, GlyphEntry } from './glyphs.js'
import { Datum, parseJson } from '../assets/datum.js'
import { decodeText } from '../assets/source.js'
import { parseXml } from '../assets/xml.js'
import { binaryRecords } from './bmfont-binary.js'

/** The records with a tag, such as `char`. */
type Records = (tag: string) => Datum[]

export interface Descriptor extends FontMetrics {
  readonly pages: ReadonlyMap<number, string>
  readonly field: { readonly type: string; readonly range: number } | undefined
}

export function parseBmFont(bytes: Uint8Array): Descriptor {
  if (bytes.length > MAX_FONT_BYTES)
    fail(`it is ${bytes.length} bytes, and the limit for a font is ${MAX_FONT_BYTES}`)
  const records = recordsOf(bytes)
  const [info = new Datum({})] = records('info')
  const [common] = records('common')
  if (!common?.exists) fail("it has no 'common' record, so it is cut short or is not a BMFont file")
  if (common.get('packed').boolean()) {
    fail(
      "its glyphs are packed into separate colour channels. Export it without 'Pack chars in multiple channels'",
    )
  }
  const pages = records('page')
  if (pages.length > MAX_FONT_PAGES) fail(`it has ${pages.length} pages, and the limit is ${MAX_FONT_PAGES}`)
  const lineHeight = common.get('lineHeight').number()
  const glyphs = withKnownHeights(records('char').map(glyphOf), common.get('base').number(lineHeight))
  const [field] = records('distanceField')
  // The first msdf-bmfont wrote no such record, and is known by listing its characters.
  const early = !field?.exists && Array.isArray(info.get('charset').value)
  return {
    // A negative size says that it is the height of the characters, and not of their cell.
    size: Math.abs(info.get('size').number(0)) || lineHeight,
    lineHeight,
    base: common.get('base').number(0),
    glyphs: early ? fromBaseline(glyphs, common.get('base').number(0)) : glyphs,
    kernings: records('kerning').map((pair) => [
      characterOf(pair.get('first')),
      characterOf(pair.get('second')),
      pair.get('amount').number(),
    ]),
    pages: new Map(
      pages.map((page, index) =>
        typeof page.value === 'string'
          ? [index, page.value]
          : [page.get('id').count(0xffff, index), page.get('file').string()],
      ),
    ),
    field: field?.exists
      ? { type: field.get('fieldType').string(), range: field.get('distanceRange').number(4) }
      : early
        ? { type: 'msdf', range: 3 }
        : undefined,
  }
}

function recordsOf(bytes: Uint8Array): Records {
  const magic = String.fromCharCode(...bytes.subarray(0, 4))
  if (magic.startsWith('BMF')) return binaryRecords(bytes)
  if (/^(.PNG|RIFF|GIF8|\xff\xd8)/.test(magic)) fail('it is an image. Give the .fnt file, or use imageFont()')
  if (['\0\x01\0\0', 'OTTO', 'wOFF', 'wOF2'].includes(magic))
    fail('it is an outline font. Use webFont() or bakedFont()')
  const text = decodeText(bytes)
  const first = text.trimStart()[0] ?? fail('it is empty')
  return first === '<' ? xmlRecords(text) : first === '{' ? jsonRecords(text) : textRecords(text)
}

function jsonRecords(text: string): Records {
  const root = parseJson(text)
  return (tag) => (/^(page|char|kerning)$/.test(tag) ? root.get(`${tag}s`).list() : [root.get(tag)])
}

function xmlRecords(text: string): Records {
  // Some tools name each glyph's character without escaping it. The id says the same.
  const root = parseXml(text.replace(/\s(?:letter|char)="(?:"|[^"]{0,16})"/g, ''))
  return (tag) =>
    [root, ...root.children(`${tag}s`)]
      .flatMap((parent) => parent.children(tag))
      .map(({ attributes }) => attributes)
}

function textRecords(text: string): Records {
  const records = new Map<string, Datum[]>()
  let tag = ''
  text.split(/\r\n?|\n/).forEach((line, index) => {
    tag = /^\s*(\w*)/.exec(line)![1]
    if (!tag) return
    const fields: Record<string, string> = Object.create(null)
    // A quotation mark is written with no escape, as letter=""".
    for (const [, name, quoted, bare] of line.matchAll(/\s(\w+)=(?:"("|[^"]*)"|(\S*))/g)) {
      const value = quoted ?? bare
      if (value) fields[name] ??= value
    }
    if (!records.has(tag)) records.set(tag, [])
    records.get(tag)!.push(new Datum(fields, `<${tag}> on line ${index + 1}`))
  })
  // Counts are often wrong, so one is believed only when the file also stops in the middle of its list.
  const declared = records.get(`${tag}s`)?.[0].get('count').number(0) ?? 0
  const found = records.get(tag)?.length ?? 0
  if (found < declared - 1) fail(`it is cut short: it ends after ${found} of its ${declared} ${tag}s`)
  if (tag && ['char', 'kerning'].some((name) => name !== tag && name.startsWith(tag))) fail('it is cut short')
  return (name) => records.get(name) ?? []
}

/** An id of -1, which the binary form holds unsigned, is the glyph for missing characters. */
function characterOf(id: Datum): string {
  return (id.number() | 0) === -1 ? '' : String.fromCodePoint(id.count(0x10ffff))
}

function glyphOf(record: Datum): GlyphEntry {
  const number = (name: string, fallback?: number) => record.get(name).number(fallback)
  return {
    character: characterOf(record.get('id')),
    x: number('x'),
    y: number('y'),
    width: number('width'),
    height: number('height'),
    offsetX: number('xoffset', 0),
    offsetY: /^(null|NaN)$/.test(`${record.get('yoffset').value}`) ? NaN : number('yoffset', 0),
    advance: number('xadvance'),
    page: number('page', 0),
  }
}

/** A tool whose sum fails writes a `yoffset` of null. Such a glyph is stood where most of the others stand. */
function withKnownHeights(glyphs: GlyphEntry[], base: number): GlyphEntry[] {
  const lost = ({ offsetY }: GlyphEntry) => Number.isNaN(offsetY)
  if (!glyphs.some(lost)) return glyphs
  const feet = glyphs
    .filter((glyph) => glyph.height > 0 && !lost(glyph))
    .map(({ offsetY, height }) => offsetY + height)
    .toSorted((a, b) => a - b)
  const foot = feet[feet.length >> 1] ?? base
  return glyphs.map((glyph) => (lost(glyph) ? { ...glyph, offsetY: foot - glyph.height } : glyph))
}

/** That tool measured offsets from the baseline, and left each glyph's padding out of them. */
function fromBaseline(glyphs: GlyphEntry[], base: number): GlyphEntry[] {
  const inked = glyphs.filter(({ height }) => height > 0)
  if (inked.filter(({ offsetY }) => offsetY < 0).length * 2 <= inked.length) return glyphs
  // Most glyphs stand on the baseline, so what they have below it is the padding of both sides.
  const below = inked.map(({ height, offsetY }) => height + offsetY).toSorted((a, b) => a - b)
  const padding = Math.round(below[below.length >> 1] / 2)
  return glyphs.map((glyph) => ({
    ...glyph,
    offsetX: glyph.offsetX - padding,
    offsetY: glyph.offsetY + base - padding,
  }))
}
