// The title, in strokes. Its O is an alarm clock.
import { PIECES } from './pieces.js'
import { INK, line, moved, saveSvg } from './svg.js'

/** Each is 40 tall, and has its width. */
const LETTERS = {
  F: [20, 'M20 0H0V40M0 20H15'],
  I: [0, 'M0 0V40'],
  V: [28, 'M0 0L14 40L28 0'],
  E: [20, 'M20 0H0V40H20M0 20H15'],
  M: [34, 'M0 40V0L17 26L34 0V40'],
  R: [24, 'M0 40V0H11a11.5 11.5 0 0 1 0 23H0M11 23L24 40'],
  N: [26, 'M0 40V0L26 40V0'],
  U: [26, 'M0 0V27a13 13 0 0 0 26 0V0'],
  T: [26, 'M0 0H26M13 0V40'],
  S: [23, 'M21 4C12 -4 0 0 0 10C0 22 23 17 23 30C23 41 8 43 0 35'],
  O: [38],
  ' ': [2, ''],
}
const GAP = 16

function word(text, y, scale, color, shine) {
  const width = [...text].reduce((sum, letter) => sum + LETTERS[letter][0] + GAP, -GAP)
  let x = -width / 2
  const placed = [...text].map((letter, index) => {
    const [wide, d] = LETTERS[letter]
    const place = `translate(${x} ${index % 2 ? 1.5 : -1.5}) rotate(${index % 2 ? 2.5 : -2.5} ${wide / 2} 20)`
    x += wide + GAP
    return { place, d }
  })
  const pass = (paint, thickness, shift = '0 0') =>
    moved(
      `translate(${shift})`,
      placed.map(({ place, d }) => (d ? moved(place, line(d, paint, thickness)) : '')),
    )
  const clocks = placed
    .filter(({ d }) => d === undefined)
    .map(({ place }) =>
      moved(`${place} translate(19 21) scale(1.14) rotate(8)`, PIECES.red.frames['-alarmed']()),
    )
  return moved(
    `translate(220 ${y}) scale(${scale})`,
    pass(INK, 19, '0 4'),
    pass(INK, 19),
    pass(color, 11.5),
    pass(shine, 3.5, '-1.8 -2'),
    clocks,
  )
}

saveSvg(
  'logo.svg',
  440,
  176,
  3,
  word('FIVE MORE', 24, 1, '#ffeccb', '#fff'),
  word('MINUTES', 92, 1.45, '#ffbf3c', '#ffe9a0'),
)
