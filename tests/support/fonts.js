import { createCanvas } from '@napi-rs/canvas'

/** A PNG whose pixels are `[r, g, b, a]` from a function of their place. */
export function pngOf(width, height, pixelAt) {
  const canvas = createCanvas(width, height)
  const context = canvas.getContext('2d')
  const image = context.createImageData(width, height)
  for (let i = 0; i < width * height; i++) image.data.set(pixelAt(i % width, Math.floor(i / width)), i * 4)
  context.putImageData(image, 0, 0)
  return canvas.encodeSync('png')
}

export const dataUrl = (content, type = 'application/octet-stream') =>
  `data:${type};base64,${Buffer.from(content).toString('base64')}`

const CELLS = [
  [255, 255, 255],
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
]

/** Four solid cells of 10×10: white, red, green and blue. */
export const PAGE = pngOf(40, 10, (x) => [...CELLS[Math.floor(x / 10)], 255])

const glyph = (character, cell, more) => ({
  id: character.codePointAt(0),
  x: cell * 10,
  y: 0,
  width: 10,
  height: 10,
  xoffset: 0,
  yoffset: 0,
  xadvance: 10,
  page: 0,
  ...more,
})

/** Each glyph is a solid square: V red, ? green, € and the ellipsis's dots absent and blue, the rest white. */
export const FONT = {
  info: { face: 'Solid squares', size: -10 },
  common: { lineHeight: 10, base: 8, packed: 0 },
  pages: ['page.png'],
  chars: [
    ...[...'Aabcdefghijklmnopqrstuvwxyz0479,é你好世界。😀'].map((character) => glyph(character, 0)),
    glyph('V', 1),
    glyph('?', 2),
    glyph('…', 3),
    glyph('^', 3, { xoffset: -2, yoffset: -3 }),
    glyph(' ', 0, { width: 0, height: 0 }),
  ],
  kernings: [{ first: 65, second: 86, amount: -3 }],
}

function recordsOf({ info, common, pages, chars, kernings }) {
  return [
    ['info', info],
    ['common', common],
    ...pages.map((file, id) => ['page', { id, file }]),
    ['chars', { count: chars.length }],
    ...chars.map((char) => ['char', char]),
    ...kernings.map((pair) => ['kerning', pair]),
  ]
}

function block(type, ...parts) {
  const body = Buffer.concat(parts)
  return Buffer.concat([Buffer.of(type), Buffer.from(Uint32Array.of(body.length).buffer), body])
}
const shorts = (...values) => Buffer.from(Int16Array.from(values).buffer)
const longs = (...values) => Buffer.from(Int32Array.from(values).buffer)
const fieldsOf = (record, quoted) =>
  Object.entries(record)
    .map(([name, value]) => `${name}=${quoted || typeof value === 'string' ? `"${value}"` : value}`)
    .join(' ')

/** Writes a font in each of BMFont's encodings. */
export const ENCODINGS = {
  text: (font) =>
    recordsOf(font)
      .map(([tag, record]) => `${tag} ${fieldsOf(record)}\n`)
      .join(''),
  xml(font) {
    const all = (name) =>
      recordsOf(font)
        .flatMap(([tag, record]) => (tag === name ? `<${tag} ${fieldsOf(record, true)}/>\n` : []))
        .join('')
    const lists = ['page', 'char', 'kerning'].map((tag) => `<${tag}s>\n${all(tag)}</${tag}s>\n`)
    return `<?xml version="1.0"?>\n<font>\n${all('info')}${all('common')}${lists.join('')}</font>\n`
  },
  json: (font) => JSON.stringify(font, null, 1),
  binary: ({ info, common, pages, chars, kernings }) =>
    Buffer.concat([
      Buffer.from('BMF\x03'),
      block(1, shorts(info.size), Buffer.alloc(13)),
      block(
        2,
        shorts(common.lineHeight, common.base, 0, 0, pages.length),
        Buffer.of(common.packed, 0, 0, 0, 0),
      ),
      block(3, Buffer.from(pages.map((name) => `${name}\0`).join(''))),
      block(
        4,
        ...chars.flatMap((c) => [
          longs(c.id),
          shorts(c.x, c.y, c.width, c.height, c.xoffset, c.yoffset, c.xadvance, c.page),
        ]),
      ),
      block(5, ...kernings.flatMap((pair) => [longs(pair.first, pair.second), shorts(pair.amount)])),
    ]),
}

/** A font whose one glyph, `o`, is a disc of radius 5 in a cell of 16, stored as distances by `pixelOf`. */
export function discFont(fieldType, pixelOf) {
  const page = pngOf(16, 16, (x, y) => pixelOf(127.5 + ((5 - Math.hypot(x - 7.5, y - 7.5)) * 255) / 4))
  return JSON.stringify({
    info: { size: 16 },
    common: { lineHeight: 16 },
    distanceField: { fieldType, distanceRange: 4 },
    pages: [dataUrl(page, 'image/png')],
    chars: [glyph('o', 0, { width: 16, height: 16, xadvance: 16 })],
  })
}

/** A TrueType font of one glyph: `A`, a square of half an em that stands on the baseline. */
export function squareTtf({ unitsPerEm = 1000 } = {}) {
  const words = (...values) => shorts(...values).swap16()
  const zeros = (count) => Array(count).fill(0)
  const name = Buffer.from('Square', 'utf16le').swap16()
  const tables = Object.entries({
    'OS/2': words(1, 500, 400, 5, ...zeros(28), 65, 65, 800, -200, 0, 800, 200, 0, 1, 0, 0),
    cmap: words(0, 1, 3, 1, 0, 12, 4, 32, 0, 4, 4, 1, 0, 65, -1, 0, 65, -1, -64, 1, 0, 0),
    glyf: words(1, 0, 0, 500, 500, 3, 0, 0x101, 0x101, 0, 0, 500, 0, 0, 500, 0, -500, 0),
    head: words(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, unitsPerEm, ...zeros(8), 0, 0, 500, 500, 0, 8, 2, 0, 0),
    hhea: words(1, 0, 800, -200, 0, 500, 0, 0, 500, 1, ...zeros(7), 2),
    hmtx: words(500, 0, 500, 0),
    loca: words(0, 0, 18),
    maxp: words(1, 0, 2, 4, 1, 0, 0, 2, ...zeros(8)),
    name: Buffer.concat([words(0, 1, 18, 3, 1, 0x409, 1, name.length, 0), name]),
    post: words(3, ...zeros(15)),
  })
  let offset = 12 + tables.length * 16
  const padded = tables.map(([, table]) => Buffer.concat([table, Buffer.alloc(-table.length & 3)]))
  const directory = tables.flatMap(([tag, table], index) => [
    Buffer.from(tag),
    words(0, 0, 0, (offset += padded[index].length) - padded[index].length, 0, table.length),
  ])
  return Buffer.concat([words(1, 0, tables.length, 128, 3, 32), ...directory, ...padded])
}
