// A libGDX atlas of the picture in `loosePng`, turned each way.
import { loadImage } from '@napi-rs/canvas'
import { deflateSync, crc32 } from 'node:zlib'
import { loosePng, picture } from './sheets.js'

export const TURNS = [0, 90, 180, 270]

const loose = await loadImage(loosePng)
const art = picture(12, 8, (context) => context.drawImage(loose, -3, -2))

export const turnedPng = picture(64, 16, (context) => {
  context.fillStyle = '#f0f'
  context.fillRect(0, 0, 64, 16)
  TURNS.forEach((degrees, at) => {
    const [width, height] = degrees % 180 ? [8, 12] : [12, 8]
    const [cos, sin] = [
      [1, 0],
      [0, -1],
      [-1, 0],
      [0, 1],
    ][at]
    context.setTransform(cos, sin, -sin, cos, at * 16 + 1 + width / 2, 2 + height / 2)
    context.drawImage(art, -6, -4)
  })
}).encodeSync('png')

export const newAtlas = `pack.png\n\tsize: 64, 16\n\tfilter: Linear, Linear\n${TURNS.map(
  (degrees, at) =>
    `by${degrees}\n\tbounds: ${at * 16 + 1}, 2, 12, 8\n\toffsets: 3, 6, 20, 16\n${degrees ? `\trotate: ${degrees}\n` : ''}`,
).join('')}`

export const oldAtlas = `\npack.png\nformat: RGBA8888\nfilter: Nearest,Nearest\nrepeat: none\n${TURNS.map(
  (degrees, at) =>
    `by${degrees}\n  rotate: ${{ 0: false, 90: true }[degrees] ?? degrees}\n  xy: ${at * 16 + 1}, 2\n  size: 12, 8\n` +
    '  orig: 20, 16\n  offset: 3, 6\n  index: -1\n',
).join('')}`.replaceAll('\n', '\r\n')

/** One row of exact RGBA bytes, which a canvas would round. */
function rowPng(pixels) {
  const word = (value) => Buffer.from([value >>> 24, value >>> 16, value >>> 8, value])
  const chunk = (name, ...parts) => {
    const body = Buffer.concat([Buffer.from(name), ...parts])
    return [word(body.length - 4), body, word(crc32(body))]
  }
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    ...chunk('IHDR', word(pixels.length), word(1), Buffer.from([8, 6, 0, 0, 0])),
    ...chunk('IDAT', deflateSync(Buffer.from([0, ...pixels.flat()]))),
    ...chunk('IEND'),
  ])
}

/** Orange that fades in over 256 pixels, as an atlas and its image. */
export function fade(pma) {
  const pixels = Array.from({ length: 256 }, (_, alpha) => [
    ...[255, 160, 40].map((level) => (pma ? Math.round((level * alpha) / 255) : level)),
    alpha,
  ])
  return { text: `fade.png\nsize: 256, 1\npma: ${pma}\nfade\nbounds: 0, 0, 256, 1\n`, png: rowPng(pixels) }
}

/** A game that shows a sheet's frames side by side on grey. It captures nothing, so a browser can run it too. */
export function lineUp(k, { kind, url, options, width, height, background = 0x808080 }) {
  const sheet = k[kind](url, options)
  const setup = (world) => {
    let [x, y, bottom] = [0, 0, 0]
    world.data(sheet).frames.forEach((each, frame) => {
      if (x + each.width > width) [x, y] = [0, bottom]
      world.spawn(k.Transform({ x, y }), k.Sprite({ sheet, frame, anchorX: 0, anchorY: 0 }))
      x += each.width
      bottom = Math.max(bottom, y + each.height)
    })
  }
  return k.game({
    start: k.scene('frames', { assets: [sheet], setup }),
    width,
    height,
    background,
    smooth: false,
  })
}
