import {
  around,
  box,
  dice,
  downward,
  fill,
  line,
  moved,
  outward,
  oval,
  polygon,
  rounded,
  saveInto,
  solid,
  star,
  times,
  within,
} from '../../svg.js'

const { saveSvg, saveText } = saveInto(new URL('../', import.meta.url))
const INK = '#12234a'
const inked = (d, paint, edge = 1.8) => solid(d, paint, edge, INK)
const mirrored = (...parts) => [parts, moved('scale(-1 1)', parts)]

/** By seat: light, plain and dark. Each bird has a hat of its own too, so that colour is not all that tells them apart. */
const COATS = [
  ['#ff9d92', '#ff5d5d', '#cf2f52'],
  ['#ffe98a', '#ffc933', '#e8901c'],
  ['#9df5b4', '#3ed584', '#15996b'],
  ['#dab8ff', '#ad7bff', '#7546d8'],
]
const HATS = [
  () => [
    inked('M-14 -15C-14 -32 14 -32 14 -15Z', '#2f6fe0'),
    line('M-10 -22Q0 -25 10 -22', '#fff', 2),
    inked('M-16 -17Q0 -22 16 -17L16 -12Q0 -17 -16 -12Z', '#fff'),
    inked(oval(0, -30, 4.6), '#fff'),
  ],
  () => [
    mirrored(inked('M12 -16C22 -16 26 -25 22 -33C20 -26 16 -24 10 -24Z', '#fff6df')),
    inked('M-15 -15C-14 -32 14 -32 15 -15Z', downward('#e6eef8', '#8fa3c0')),
    inked('M-16 -17Q0 -21 16 -17L16 -12.5Q0 -16.5 -16 -12.500Z', '#b9703a'),
    line('M0 -27V-20', INK, 1.6),
  ],
  () => [
    inked('M-11 -18L-12.5 -34Q0 -37 12.5 -34L11 -18Z', '#34406e'),
    fill('M-10.6 -23.500Q0 -26 10.6 -23.500L10.2 -19H-10.200Z', '#ff7a9c'),
    inked('M-18 -17Q0 -23 18 -17Q19 -13 15 -13.500Q0 -17 -15 -13.500Q-19 -13 -18 -17Z', '#34406e'),
  ],
  () => [
    inked('M-13 -15L-16 -31L-7 -24L0 -35L7 -24L16 -31L13 -15Q0 -19 -13 -15Z', downward('#fff09a', '#ffb92e')),
    fill(oval(0, -22.5, 2.4), '#ff4d7d'),
  ],
]
const BODY = 'M0 -22C14 -22 21 -9 21 4C21 16 12 21 0 21C-12 21 -21 16 -21 4C-21 -9 -14 -22 0 -22Z'

const trunk = (seat) => [
  inked(BODY, rounded(...COATS[seat]), 2),
  within(
    BODY,
    fill(oval(0, 13, 11.5, 10), '#fff'),
    fill(oval(-5.8, -2.5, 7.6, 8), '#fff'),
    fill(oval(5.8, -2.5, 7.6, 8), '#fff'),
    fill('M-20 12Q0 24 20 12V24H-20Z', '#7fa8dc', 0.35),
  ),
  line(BODY, INK, 2),
  HATS[seat](),
]
const bird = (seat, wing) => [
  mirrored(
    inked(oval(9, 21, 7, 3.6), '#ff9a2e'),
    moved(`translate(18 -1) rotate(${wing})`, inked(oval(0, 8, 5, 10.5), COATS[seat][2])),
  ),
  trunk(seat),
]
const RING = 'M-26 6C-26 -2 -20 -3 -20 -3C-18 9 18 9 20 -3C20 -3 26 -2 26 6C26 22 -26 22 -26 6Z'
const swimmer = (seat) => [
  fill(oval(0, 12, 31, 13), '#bff3ff', 0.3),
  within(box(0, -16, 64, 52), moved('translate(0 -2)', trunk(seat))),
  moved(
    'translate(0 4)',
    fill(RING, '#fff'),
    within(RING, mirrored(fill('M6 0L9 22H20L14 0Z', COATS[seat][1]))),
    line(RING, INK, 1.8),
  ),
]

const beak = inked('M-4.5 1Q0 -1.5 4.5 1Q2.5 6 0 6Q-2.5 6 -4.5 1Z', '#ff9a2e', 1.3)
const gape = [
  inked(oval(0, 5, 3.6, 4), '#b32a4a', 1.3),
  inked('M-5 1.500Q0 -2.5 5 1.500Q0 4 -5 1.500Z', '#ff9a2e', 1.3),
]
const cheeks = mirrored(fill(oval(10, 2.5, 2.8, 1.8), '#ff8fa3', 0.7))
const eyes = [
  mirrored(fill(oval(6, -4, 2.7, 3.5), INK)),
  [-6.8, 5.2].map((x) => fill(oval(x, -5.3, 1.1), '#fff')),
]
const FACES = {
  calm: [cheeks, eyes, beak],
  fierce: [eyes, mirrored(line('M2 -6.500L10 -10', INK, 2.2)), beak],
  dazed: [mirrored(line('M9 -7L3.5 -4L9 -1.5', INK, 2)), gape],
  glad: [cheeks, mirrored(line('M3 -3Q6 -9 9 -3', INK, 2)), gape],
}

const hexagon = (reach, drop = 0) =>
  times(6, (side) => around((side * Math.PI) / 3, reach)).map(([x, y]) => [x, y + drop])
function slab(seed, cracked) {
  const roll = dice(seed)
  const top = polygon(hexagon(24.6))
  const [, , right, foot, left] = hexagon(24.6)
  const side = (from, paint) =>
    solid(polygon([from, foot, [foot[0], foot[1] + 11], [from[0], from[1] + 11]]), paint, 3.6, paint)
  const crack = (angle) =>
    `M1 -1L${around(angle + roll(-0.5, 0.5), 9).join(' ')}L${around(angle - 0.25, 15).join(' ')}L${around(angle + 0.1, 23).join(' ')}`
  return [
    side(left, '#6cc3ea'),
    side(right, '#479fd8'),
    solid(top, '#b5e2f7', 4.4, '#b5e2f7'),
    solid(
      polygon(hexagon(23.4, -0.4)),
      downward('#ffffff', ['#e2f5ff', '#d9f0fe', '#ecf9ff'][seed % 3]),
      3,
      '#f3fbff',
    ),
    times(3, () => fill(oval(roll(-13, 13), roll(-12, 14), roll(1, 2.6), 1), '#b5dcf4', 0.7)),
    seed % 3 === 1 ? line('M-10 8L4 -6M-2 10L6 2', '#fff', 2.2) : '',
    cracked
      ? [
          solid(polygon(hexagon(23.4, -0.4)), '#9fd2f2', 3, '#9fd2f2'),
          times(5, (arm) => line(crack(arm * 1.26 + 0.3), '#2d6fb5', 1.9)),
        ]
      : '',
  ]
}

const twinkle = 'M0 -10Q1.5 -1.5 10 0Q1.5 1.5 0 10Q-1.5 1.5 -10 0Q-1.5 -1.5 0 -10Z'
/** Each has its width, its height and what paints it. */
const THINGS = {
  ...Object.fromEntries(
    [0, 1, 2, 3].flatMap((seat) => [
      [`bird-${seat}`, [80, 78, () => bird(seat, -22)]],
      [`flap-${seat}`, [80, 78, () => bird(seat, -112)]],
      [`swim-${seat}`, [80, 78, () => swimmer(seat)]],
    ]),
  ),
  ...Object.fromEntries([0, 1, 2].map((seed) => [`ice-${seed}`, [50, 78, () => slab(seed + 3)]])),
  cracked: [50, 78, () => slab(7, true)],
  foam: [
    76,
    76,
    () => [
      fill(oval(0, 0, 37), outward(['#8fe9ff', 0.5], ['#8fe9ff', 0.45], ['#5fd0f5', 0.3], ['#5fd0f5', 0])),
    ],
  ],
  glow: [64, 64, () => fill(oval(0, 0, 31), outward('#fff', ['#fff', 0.6], ['#fff', 0.18], ['#fff', 0]))],
  ripple: [64, 48, () => line(oval(0, 0, 29, 21), '#fff', 3)],
  fish: [
    48,
    30,
    () => [
      inked('M10 0L21 -9Q18 0 21 9Z', '#ff8a3c'),
      inked('M-20 0C-12 -14 6 -13 14 0C6 13 -12 14 -20 0Z', downward('#ffb23c', '#ffe58a')),
      line('M-6 -6Q-3 0 -6 6M1 -4Q3 0 1 4', '#e0701c', 1.5),
      fill(oval(-12, -2, 1.9), INK),
    ],
  ],
  ...Object.fromEntries(Object.entries(FACES).map(([name, parts]) => [name, [30, 26, () => parts]])),
  shadow: [48, 24, () => fill(oval(0, 0, 22, 10), '#1c4f96', 0.28)],
  star: [28, 28, () => inked(star(5, 12, 6.2), downward('#fff09a', '#ffb92e'), 1.6)],
  'no-star': [28, 28, () => fill(star(5, 12, 6.2), '#fff', 0.22)],
  snowball: [22, 22, () => inked(oval(0, 0, 9), rounded('#fff', '#fff', '#a9d3f2'))],
  twinkle: [22, 22, () => fill(twinkle, '#fff')],
  pointer: [22, 18, () => inked('M-8 -6H8L0 6Z', '#fff', 2)],
  menu: [52, 52, () => [fill(oval(0, 0, 22), INK, 0.75), line('M-9 -7H9M-9 0H9M-9 7H9', '#fff', 3.4)]],
}

const [WIDTH, GAP, RESOLUTION] = [500, 2, 4]
const frames = {}
let [x, y, shelf] = [0, 0, 0]
const painted = Object.entries(THINGS).map(([name, [width, height, paint]]) => {
  if (x + width > WIDTH) [x, y, shelf] = [0, y + shelf + GAP, 0]
  frames[name] = {
    frame: { x: x * RESOLUTION, y: y * RESOLUTION, w: width * RESOLUTION, h: height * RESOLUTION },
  }
  const picture = moved(`translate(${x + width / 2} ${y + height / 2})`, paint())
  x += width + GAP
  shelf = Math.max(shelf, height)
  return picture
})
saveSvg('things.svg', WIDTH, y + shelf, RESOLUTION, painted)
saveText('art/things.json', JSON.stringify({ frames, meta: { image: 'things.svg' } }))

// Wavelets that tile, each kept clear of the edges.
const roll = dice(11)
saveSvg(
  'waves.svg',
  360,
  360,
  2,
  times(16, (cell) => {
    const [left, top] = [(cell % 4) * 90 + roll(4, 44), Math.floor(cell / 4) * 90 + roll(10, 76)]
    return cell % 5 === 3
      ? fill(oval(left + 10, top, 2.2), '#9fe8ff', 0.3)
      : line(
          `M${left} ${top}${'q5 5 10 0'.repeat(2 + (cell % 3))}`,
          '#8fdcff',
          2.4,
          roll(0.12, 0.3).toFixed(2),
        )
  }),
)

// The title, in strokes, with snow on top. Each letter is 40 tall.
const LETTERS = {
  B: [23, 'M0 40V0H11a9.5 9.5 0 0 1 0 19H0H12a10.5 10.5 0 0 1 0 21Z'],
  R: [23, 'M0 40V0H11a11.5 11.5 0 0 1 0 23H0M11 23L23 40'],
  A: [28, 'M0 40L14 0L28 40M5 29H23'],
  W: [40, 'M0 0L9 40L20 12L31 40L40 0'],
  L: [20, 'M0 0V40H20'],
}
let left = -138
const letters = [...'BRRRAWL'].map((letter, index) => {
  const [wide, d] = LETTERS[letter]
  const shiver = index % 2 ? 1 : -1
  const place = `translate(${left} ${shiver * 2.5}) rotate(${shiver * 4} ${wide / 2} 20)`
  left += wide + (letter === 'A' ? 10 : 17)
  return [place, d]
})
const pass = (paint, thickness, drop = 0) =>
  letters.map(([place, d]) => moved(`translate(0 ${drop}) ${place}`, line(d, paint, thickness)))
const SNOW = `M-20 -20H70V8${'q-4 9 -8 2t-7 -1'.repeat(6)}Z`
saveSvg(
  'logo.svg',
  420,
  108,
  3,
  moved(
    'translate(210 23) scale(1.35)',
    pass(INK, 19, 6),
    pass(INK, 19),
    pass('#2f9be0', 12, 3),
    pass('#8fe3ff', 11.5),
    letters.map(([place, d]) => moved(place, within(SNOW, line(d, '#fff', 12.5)))),
  ),
)
