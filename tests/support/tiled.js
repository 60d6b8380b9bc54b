import { createCanvas } from '@napi-rs/canvas'
import { crc32 } from 'node:zlib'
import { BLUE, GREEN, RED, YELLOW } from './games.js'

export const [H, V, D, R] = [0x80000000, 0x40000000, 0x20000000, 0x10000000]
export const [GREY, TEAL] = [0x808080, 0x206060]

/**
 * Three tiles of 10×10 in a row. Gid 1 is grey, gid 2 is teal, and gid 3 has quarters of red, green, blue and
 * yellow, in reading order. The file names a gamma that would change grey and teal.
 */
export const TILES = (() => {
  const context = createCanvas(30, 10).getContext('2d')
  const fill = (color, ...rect) => {
    context.fillStyle = `#${color.toString(16).padStart(6, '0')}`
    context.fillRect(...rect)
  }
  fill(GREY, 0, 0, 10, 10)
  fill(TEAL, 10, 0, 10, 10)
  ;[RED, GREEN, BLUE, YELLOW].forEach((color, at) => fill(color, 20 + (at % 2) * 5, (at >> 1) * 5, 5, 5))
  const png = context.canvas.encodeSync('png')
  const gamma = Buffer.from('\0\0\0\x04gAMA\0\x01\x86\xa0\0\0\0\0', 'latin1')
  gamma.writeUInt32BE(crc32(gamma.subarray(4, 12)), 12)
  return Buffer.concat([png.subarray(0, 33), gamma, png.subarray(png.indexOf('IDAT') - 4)])
})()

const attributes = (values) =>
  Object.entries(values)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ')

export const tag = (name, values = {}, ...content) =>
  `<${name} ${attributes(values)}>${content.join('\n')}</${name}>`

export const tileset = (values = {}, ...content) =>
  tag(
    'tileset',
    { firstgid: 1, name: 'set', tilewidth: 10, tileheight: 10, ...values },
    tag('image', { source: 'tiles.png' }),
    ...content,
  )

export const layer = (rows, values = {}) =>
  tag(
    'layer',
    { name: 'ground', width: rows[0].length, height: rows.length, ...values },
    tag('data', { encoding: 'csv' }, rows.join(',\n')),
  )

export const tmx = (values, ...content) =>
  tag(
    'map',
    { orientation: 'orthogonal', width: 4, height: 4, tilewidth: 10, tileheight: 10, ...values },
    ...content,
  )

export const filled = (size, gid) => Array.from({ length: size }, () => Array(size).fill(gid))

/** The share of pixels that differ by more than `tolerance` in some channel. */
export function shareApart(a, b, tolerance) {
  let count = 0
  for (let at = 0; at < a.data.length; at += 4) {
    const apart = (channel) => Math.abs(a.data[at + channel] - b.data[at + channel]) > tolerance
    if (apart(0) || apart(1) || apart(2)) count++
  }
  return count / (a.data.length / 4)
}
