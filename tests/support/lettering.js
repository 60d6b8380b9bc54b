// A font in which each glyph is a square of its own colour, so that a picture can be read back as text.
import { imageFont } from 'kata2d'
import { dataUrl, pngOf } from './fonts.js'
import { colorAt } from './pixels.js'

const CHARACTERS = [...'abcdאבגד12()!,…?😀\u{10900}\u{10901}ب٣']
const colorOf = (index) => [255, 10 + index * 10, 255]

/** The arguments of `imageFont` for some of those characters. */
export function squares(characters = CHARACTERS.join('')) {
  const cells = [...characters].map((character) => colorOf(CHARACTERS.indexOf(character)))
  const url = dataUrl(
    pngOf(cells.length * 10, 10, (x) => [...cells[Math.floor(x / 10)], 255]),
    'image/png',
  )
  return [url, { characters: `${characters}`, glyphWidth: 10, glyphHeight: 10, smooth: false }]
}

export function squareFont(characters, options) {
  const [url, grid] = squares(characters)
  const glyphs = Object.fromEntries(
    [...grid.characters].map((each, index) => [each, { x: index * 10, y: 0, width: 10, height: 10 }]),
  )
  return imageFont(url, {
    glyphs: { ...glyphs, ' ': { x: 0, y: 0, width: 10, height: 10 } },
    smooth: false,
    ...options,
  })
}

/** The lines of cells from (100, 100), as they are seen from left to right. Any other colour is `#`. */
export function read(shot) {
  const cell = (column, row) => {
    const color = colorAt(shot, 105 + column * 10, 105 + row * 10)
    if (!color) return ' '
    return CHARACTERS.find((_, index) => color === (0xff00ff | (colorOf(index)[1] << 8))) ?? '#'
  }
  const line = (row) =>
    Array.from({ length: 16 }, (_, column) => cell(column, row))
      .join('')
      .trimEnd()
  return Array.from({ length: 6 }, (_, row) => line(row))
    .join('\n')
    .trimEnd()
    .split('\n')
}

/** The box around the pixels whose red, green and blue pass a test. */
export function inkOf({ data, width }, matches = (red, green, blue) => red + green + blue > 90) {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity, count: 0 }
  for (let at = 0; at < data.length; at += 4) {
    if (!matches(data[at], data[at + 1], data[at + 2])) continue
    const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)]
    box.left = Math.min(box.left, x)
    box.top = Math.min(box.top, y)
    box.right = Math.max(box.right, x + 1)
    box.bottom = Math.max(box.bottom, y + 1)
    box.count++
  }
  return box
}

/** The largest difference between two pictures in any channel of any pixel. */
export function worstGap(a, b) {
  return a.data.reduce((most, value, at) => Math.max(most, Math.abs(value - b.data[at])), 0)
}
