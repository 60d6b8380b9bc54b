// Writes .aseprite files, chunk by chunk.
import { deflateSync } from 'node:zlib'

const number =
  (method, size) =>
  (...values) =>
    values.map((value) => {
      const bytes = Buffer.alloc(size)
      bytes[method](value)
      return bytes
    })

export const u8 = (...values) => Buffer.from(values)
export const [u16, i16] = [number('writeUInt16LE', 2), number('writeInt16LE', 2)]
export const [u32, i32] = [number('writeUInt32LE', 4), number('writeInt32LE', 4)]
export const f64 = number('writeDoubleLE', 8)
export const text = (words) => [u16(Buffer.byteLength(words)), Buffer.from(words)]

const zeros = (count) => Buffer.alloc(count)
const join = (...parts) => Buffer.concat(parts.flat(Infinity))
const sized = (...parts) => join(u32(join(parts).length + 4), parts)

export const chunk = (type, ...parts) => sized(u16(type), parts)

/** Each frame is a list of chunks, and lasts 100 ms unless `durations` says otherwise. */
export function ase(
  frames,
  { width = 2, height = 1, depth = 32, flags = 1, transparent = 0, durations = [] } = {},
) {
  const header = [
    u16(0xa5e0, frames.length, width, height, depth),
    u32(flags),
    u16(100),
    zeros(8),
    u8(transparent),
    zeros(99),
  ]
  const bodies = frames.map((chunks, at) =>
    sized(u16(0xf1fa, chunks.length, durations[at] ?? 0, 0), u32(chunks.length), chunks),
  )
  return sized(header, bodies)
}

export const [HIDDEN, BACKGROUND, REFERENCE] = [0, 9, 65]

export function layer(name, { flags = 1, type = 0, level = 0, mode = 0, opacity = 255 } = {}) {
  return chunk(
    0x2004,
    u16(flags, type, level, 0, 0, mode),
    u8(opacity, 0, 0, 0),
    text(name),
    type === 2 ? u32(0) : [],
  )
}

export const group = (name, options) => layer(name, { ...options, type: 1 })

const celOf = (index, type, { x = 0, y = 0, opacity = 255, z = 0 }, ...rest) =>
  chunk(0x2005, u16(index), i16(x, y), u8(opacity), u16(type), i16(z), zeros(5), rest)

/** `pixels` is a list, in which each is a list of its bytes. They make one row unless `width` is given. */
export function cel(index, pixels, options = {}) {
  const { width = pixels.length, height = pixels.length / width, type = 2 } = options
  const bytes = Buffer.from(pixels.flat())
  return celOf(index, type, options, u16(width, height), options.data ?? (type ? deflateSync(bytes) : bytes))
}

export const link = (index, frame, options = {}) => celOf(index, 1, options, u16(frame))

export const [FLIP_X, FLIP_Y, FLIP_DIAGONAL] = [0x8000_0000, 0x4000_0000, 0x2000_0000]

export function tiles(index, ids, options = {}) {
  const masks = u32(0x1fff_ffff, FLIP_X, FLIP_Y, FLIP_DIAGONAL)
  return celOf(index, 3, options, u16(ids.length, 1, 32), masks, zeros(10), deflateSync(join(u32(...ids))))
}

/** Square tiles, one under another. With no pixels, they are in another file. */
export function tileset(side, pixels) {
  const data = pixels && deflateSync(Buffer.from(pixels.flat()))
  const head = [
    u32(0, data ? 6 : 5, data ? pixels.length / side / side : 1),
    u16(side, side, 1),
    zeros(14),
    text('ground'),
  ]
  return chunk(0x2023, head, data ? [u32(data.length), data] : u32(1, 0))
}

export const palette = (colors, first = 0) =>
  chunk(
    0x2019,
    u32(first + colors.length, first, first + colors.length - 1),
    zeros(8),
    colors.map((color) => [u16(0), u8(...color)]),
  )

export const oldPalette = (colors, type = 4) =>
  chunk(
    type,
    u16(1),
    u8(0, colors.length & 255),
    colors.map((color) => u8(...color.slice(0, 3))),
  )

/** Each is `[name, from, to, direction, repeat]`. */
export const tags = (...list) =>
  chunk(
    0x2018,
    u16(list.length),
    zeros(8),
    list.map(([name, from, to, way = 0, repeat = 0]) => [
      u16(from, to),
      u8(way),
      u16(repeat),
      zeros(10),
      text(name),
    ]),
  )

export const slice = (name, bounds, center, pivot) =>
  chunk(
    0x2022,
    u32(1, (center ? 1 : 0) | (pivot ? 2 : 0), 0),
    text(name),
    i32(0, ...bounds, ...(center ?? []), ...(pivot ?? [])),
  )

/** `properties` has a list of `[name, type, bytes]` for each owner's id. */
export function userData(words, properties) {
  const maps = Object.entries(properties ?? {}).map(([owner, list]) => [
    u32(Number(owner), list.length),
    list.map(([name, type, ...bytes]) => [text(name), u16(type), bytes]),
  ])
  return chunk(
    0x2020,
    u32(properties ? 7 : 1),
    text(words),
    properties ? [u8(1, 2, 3, 255), sized(u32(maps.length), maps)] : [],
  )
}

export const [CLEAR, RED, GREEN, BLUE, WHITE] = [
  [0, 0, 0, 0],
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [255, 255, 255, 255],
]

export const square = (color, side) => Array.from({ length: side * side }, () => color)

/** 8×8, with a chunk of every kind. A square is red, green, red and then blue, and the tag `run` is the first two. */
export const heroAse = ase(
  [
    [
      palette([CLEAR, RED]),
      userData('hero', { 0: [['speeds', 0x11, u32(2), u16(4), i16(3, -4)]] }),
      tileset(1, [CLEAR, BLUE]),
      group('body'),
      layer('skin', { level: 1 }),
      layer('marks', { type: 2, mode: 5 }),
      layer('hat', { flags: HIDDEN }),
      tags(['run', 0, 1], ['rest', 2, 3, 2, 2]),
      slice('head', [2, 2, 4, 2], undefined, [1, 1]),
      cel(1, square(RED, 4), { width: 4, x: 2, y: 2 }),
      cel(3, square(WHITE, 2), { width: 2, x: 3 }),
    ],
    [cel(1, square(GREEN, 4), { width: 4, x: 2, y: 2 })],
    [link(1, 0, { x: 2, y: 2 })],
    [tiles(2, [1, 1, 0, 1], { x: 2, y: 4 })],
  ],
  { width: 8, height: 8, durations: [100, 200, 100, 50] },
)
