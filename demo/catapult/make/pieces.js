// What levels are built of. Each is painted round its centre, and is a tile of the levels' tileset.
import {
  across,
  around,
  box,
  dice,
  downward,
  fill,
  INK,
  line,
  moved,
  oval,
  polygon,
  rounded,
  solid,
  times,
  within,
} from './svg.js'

export const BRASS = ['#fff0b0', '#f5bd4a', '#b9742a']

function cracks(width, height, color = INK) {
  const roll = dice(width * 7 + height)
  const count = Math.max(Math.round(width / 42), 2)
  return times(count, (index) => {
    const side = index % 2 ? 1 : -1
    const [x, y] = [((index + 0.5) / count - 0.5) * (width - 14), (side * height) / 2]
    const step = (share) => `${x + roll(-7, 7)} ${y - side * height * share}`
    const fork = step(0.38)
    return line(
      `M${x} ${y - side}L${step(0.2)}L${fork}L${step(0.68)}M${fork}l${roll(6, 10)} ${-side * 3}`,
      color,
      1.6,
      0.85,
    )
  })
}

const outline = (width, height, radius) => box(0, 0, width - 2, height - 2, radius)

function plank(width, height) {
  const roll = dice(width)
  const edge = outline(width, height, 4)
  const grain = times(Math.round(width / 16), () =>
    line(
      `M${roll(-width / 2, width / 2 - 20)} ${roll(-5, 6)}q12 ${roll(-2, 2)} ${roll(18, 34)} 0`,
      '#a35d2c',
      1.1,
      0.6,
    ),
  )
  return [
    fill(edge, downward('#f8c57c', '#e5a055', '#c97d3c')),
    within(edge, grain, line(`M${-width / 2} ${4 - height / 2}h${width}`, '#ffe6b3', 2, 0.8)),
    [-1, 1].map((side) => fill(oval(side * (width / 2 - 9), 0, 2), '#74401f')),
    line(edge, '#5c3020', 2),
  ]
}

const crate = (side) => [
  solid(outline(side, side, 4), downward('#f3bb70', '#cf8540'), 2, '#5c3020'),
  solid(box(0, 0, side - 15, side - 15), '#b06a33', 1.3, '#74401f'),
  line('M-5 -14v28M5 -14v28', '#8a4e26', 1.2),
  within(
    box(0, 0, side - 15, side - 15),
    line('M-16 16L16 -16', '#74401f', 10),
    line('M-16 16L16 -16', '#eeb168', 7.5),
  ),
]

function stone(width, height) {
  const roll = dice(width + height)
  const edge = outline(width, height, 5)
  const [x, y] = [width / 2, height / 2]
  return [
    fill(edge, downward('#d4d3e6', '#a9a8c6')),
    within(
      edge,
      fill(
        polygon([
          [-x, y],
          [6 - x, y - 6],
          [x - 6, y - 6],
          [x - 6, 6 - y],
          [x, -y],
          [x, y],
        ]),
        '#7d7aa3',
        0.75,
      ),
      line(`M${4 - x} ${y - 8}V${4 - y}H${x - 8}`, '#f4f3ff', 2, 0.8),
      times((width * height) / 240, () =>
        fill(oval(roll(9 - x, x - 9), roll(7 - y, y - 8), roll(1, 3), roll(1, 1.8)), '#8886ad', 0.6),
      ),
    ),
    line(edge, '#3d3559', 2),
  ]
}

function glass(width, height) {
  const edge = outline(width, height, 3)
  const gleam = (x, thick) => line(`M${x} ${height / 2}l${height * 0.7} ${-height}`, '#fff', thick, 0.6)
  return [
    fill(edge, downward(['#d9fbff', 0.9], ['#6fd3ee', 0.75])),
    within(
      edge,
      gleam(-width * 0.42, 7),
      gleam(10 - width * 0.42, 2),
      width > 60 ? gleam(width * 0.2, 4) : '',
    ),
    line(outline(width - 5, height - 5, 1), '#fff', 1, 0.7),
    line(edge, '#26709b', 2),
  ]
}

const ROOF = [
  [-64, 28],
  [0, -28],
  [64, 28],
]

function roof() {
  const edge = polygon([
    [-62, 27],
    [0, -26.5],
    [62, 27],
  ])
  const rows = times(4, (row) =>
    times(9, (index) =>
      solid(
        `M${index * 16 - 72 + (row % 2) * 8} ${6 - row * 13}v13a8 8 0 0 0 16 0v-13Z`,
        ['#2f9f9a', '#3cb3a6', '#52c6b0', '#6cd6bb'][row],
        1,
        '#1d6470',
      ),
    ),
  )
  return [fill(edge, '#1d6470'), within(edge, rows), line(edge, '#1c3f52', 2.2)]
}

function keg() {
  const edge = 'M-15 -23H15Q25 0 15 23H-15Q-25 0 -15 -23Z'
  return [
    fill(edge, across('#ff8266', '#e8443f', '#a8253c')),
    within(edge, line('M-22 -15H22M-22 15H22', INK, 6), line('M-22 -15H22M-22 15H22', BRASS[1], 3.6)),
    fill(polygon(times(16, (index) => around((index * Math.PI) / 8, index % 2 ? 4.5 : 10))), '#fff0b0'),
    line(edge, INK, 2),
  ]
}

export function ball(radius, colors, marks) {
  const roll = dice(radius)
  const pits = times(7, (index) =>
    fill(oval(...around(index * 2.4, radius * roll(0.25, 0.72)), radius * roll(0.08, 0.17)), marks, 0.5),
  )
  return [fill(oval(0, 0, radius - 1), rounded(...colors)), pits, line(oval(0, 0, radius - 1), INK, 2)]
}

const BELL = [
  [-14, -34],
  [14, -34],
  [26, -14],
  [36, 30],
  [-36, 30],
  [-26, -14],
]

function bell() {
  const edge = 'M0 -33C20 -33 25 -20 26 -4S31 18 37 24V30H-37V24C-31 18 -27 12 -26 -4S-20 -33 0 -33Z'
  return [
    line(oval(0, -34, 5), INK, 6),
    line(oval(0, -34, 5), BRASS[1], 2.6),
    solid(oval(0, 31, 7), BRASS[2]),
    fill(edge, across(BRASS[1], BRASS[0], BRASS[1], BRASS[2], '#8c5222')),
    within(edge, line('M-40 22H40M-40 16H40M-40 -16H40', '#8c5222', 1.6, 0.8)),
    line(edge, INK, 2.2),
  ]
}

/** An alarm clock, whose hands are its moustache. */
function clock(colors, mood) {
  const eye = (side) =>
    mood === 'blink'
      ? line(`M${side * 7 - 3.5} -3q3.5 2.5 7 0`, INK, 2)
      : mood === 'alarmed'
        ? [solid(oval(side * 7, -4.5, 5), '#fff', 1.3), fill(oval(side * 7, -4.5, 1.7), INK)]
        : [fill(oval(side * 7, -3, 3, 3.8), INK), fill(oval(side * 7 - 1, -4.2, 1.1), '#fff')]
  const sides = (make) => [-1, 1].map(make)
  return [
    sides((side) => [
      line(`M${side * 12} 17l${side * 5} 5`, INK, 6),
      line(`M${side * 12} 17l${side * 5} 5`, BRASS[1], 2.6),
    ]),
    line('M0 -22v-7M-4 -29h8', INK, 3),
    sides((side) =>
      moved(
        `rotate(${side * (mood === 'alarmed' ? 42 : 34)})`,
        solid(oval(0, -33, 2.2), BRASS[1], 1.5),
        solid('M-11 -22.5a11 10 0 0 1 22 0Z', rounded(...BRASS)),
      ),
    ),
    solid(oval(0, 0, 23), rounded(...colors), 2.2),
    solid(oval(0, 0, 17.5), downward('#fffdf2', '#ffe9c9'), 1.4),
    times(12, (hour) => fill(oval(...around((hour * Math.PI) / 6, 15), 0.8), '#b08f86')),
    sides((side) => fill(oval(side * 11, 4, 3, 2), '#ff9d8f', 0.7)),
    sides(eye),
    mood === 'alarmed'
      ? [fill(oval(0, 9.5, 3.6, 4.4), INK), line('M-8 2L0 3L8 2', INK, 1.8)]
      : [
          line('M-12 -10.5l8 3.4M12 -10.5l-8 3.4', INK, 2.2),
          line('M-8 10L0 4L9.5 10.5', INK, 2.4),
          fill(oval(0, 4, 2.2), colors[1]),
        ],
  ]
}

function turf(width, y) {
  const count = Math.round(width / 17)
  const step = (width - 2) / count
  const fringe = times(count, (index) => `q${-step / 2} ${index % 3 ? 9 : 16} ${-step} 0`).join('')
  return solid(
    `M${1 - width / 2} ${y + 11}v-5q0 -5 6 -5H${width / 2 - 7}q6 0 6 5v5${fringe}Z`,
    downward('#bfe878', '#5fb35a'),
    2,
    '#2b5544',
  )
}

function rock(edge, width, height) {
  const roll = dice(width)
  const slabs = times((width * height) / 900, () =>
    fill(
      box(roll(-width / 2, width / 2), roll(20 - height / 2, height / 2), roll(20, 44), roll(9, 16), 5),
      roll() < 0.5 ? '#d9b39a' : '#5e4663',
      0.3,
    ),
  )
  return [
    fill(edge, downward('#b58b7c', '#7c5c70')),
    within(edge, slabs, fill(box(width / 2, 0, width * 0.4, height), '#3f2f55', 0.22)),
    line(edge, INK, 2),
    turf(width, -height / 2),
  ]
}

const ISLE = [
  [-100, -45],
  [100, -45],
  [84, -6],
  [44, 14],
  [4, 44],
  [-36, 20],
  [-80, 0],
]

const sail = () => [
  [-1, 1].map((side) =>
    moved(
      `scale(${side})`,
      solid(box(74, -6, 88, 22, 2), downward('#fffaf0', '#f3d9bd'), 1.6, '#5c3020'),
      line(times(5, (index) => `M${45 + index * 15} -17v22`).join('') + 'M30 -6h88', '#b9825a', 1.1),
    ),
  ),
  solid(box(0, 0, 238, 9, 4), downward('#f8c57c', '#c97d3c'), 1.8, '#5c3020'),
]

function mill() {
  const edge = 'M-30 -84H30L48 129H-48Z'
  return [
    fill(edge, across('#fff3df', '#f0d5bd', '#bfa0a8')),
    within(
      edge,
      times(9, (index) => fill(box(((index * 37) % 70) - 35, index * 22 - 60, 18, 8, 3), '#c9a699', 0.5)),
    ),
    line(edge, '#6b4a5c', 2),
    solid('M-14 129V98a14 14 0 0 1 28 0V129Z', '#8d5a44', 2, '#6b4a5c'),
    solid('M-8 30V14a8 8 0 0 1 16 0V30Z', '#ffd77a', 2, '#6b4a5c'),
    solid('M-38 -82Q-32 -118 0 -128Q32 -118 38 -82Z', across('#6cd6bb', '#2f8f94'), 2, '#1c3f52'),
  ]
}

const TRESTLE = [
  [-30, 30],
  [0, -30],
  [30, 30],
]

const breakable = (kind, width, height, paint, more) => ({
  kind,
  width,
  height,
  frames: {
    '': () => paint(width, height),
    '-cracked': () => [paint(width, height), cracks(width, height, kind === 'Glass' ? '#fff' : INK)],
  },
  ...more,
})

const whole = (kind, width, height, paint, more) => ({ kind, width, height, frames: { '': paint }, ...more })

const clockOf = (colors) => ({
  kind: 'Clock',
  width: 72,
  height: 72,
  radius: 24,
  frames: Object.fromEntries(
    ['', 'blink', 'alarmed'].map((mood) => [mood && `-${mood}`, () => clock(colors, mood)]),
  ),
})

/** By name. `kind` is the tile's class. One with no `radius` or `points` is as solid as its whole picture. */
export const PIECES = {
  plank: breakable('Wood', 180, 20, plank),
  beam: breakable('Wood', 100, 20, plank),
  slat: breakable('Wood', 60, 20, plank),
  lever: whole('Timber', 280, 20, () => plank(280, 20)),
  crate: breakable('Wood', 44, 44, crate),
  roof: breakable('Wood', 128, 56, roof, {
    points: ROOF,
    frames: { '': roof, '-cracked': () => [roof(), within(polygon(ROOF), cracks(90, 56))] },
  }),
  block: breakable('Stone', 44, 44, stone),
  pillar: breakable('Stone', 100, 28, stone),
  lintel: breakable('Stone', 180, 24, stone),
  pane: breakable('Glass', 100, 20, glass),
  cube: breakable('Glass', 44, 44, glass),
  keg: whole('Keg', 44, 48, keg, {
    points: [
      [-15, -24],
      [15, -24],
      [21, 0],
      [15, 24],
      [-15, 24],
      [-21, 0],
    ],
  }),
  boulder: whole('Weight', 64, 64, () => ball(32, ['#e0deee', '#a3a1c2', '#66628c'], '#66628c'), {
    radius: 32,
  }),
  bell: whole('Weight', 80, 84, bell, { points: BELL }),
  red: clockOf(['#ff9d8a', '#f04e55', '#a82648']),
  violet: clockOf(['#d3a6ff', '#9760e8', '#5a349e']),
  sail: whole('Timber', 240, 36, sail, {
    points: [
      [-120, -5],
      [30, -5],
      [30, -17],
      [120, -17],
      [120, 5],
      [-30, 5],
      [-30, 17],
      [-120, 17],
    ],
  }),
  crag: whole('Ground', 120, 180, () =>
    rock('M-57 -84H57L54 -30L59 20L56 60L59 90H-59L-54 44L-58 -8L-53 -46Z', 120, 180),
  ),
  mound: whole('Ground', 240, 70, () => rock('M-117 -29H117L115 4L119 35H-119L-114 6Z', 240, 70)),
  isle: whole(
    'Ground',
    200,
    90,
    () => rock(polygon(ISLE.map(([x, y]) => [x * 0.97, Math.max(y, -39) * 0.98])), 200, 90),
    { points: ISLE },
  ),
  trestle: whole(
    'Ground',
    60,
    60,
    () => [
      solid('M-29 29L-7 -26Q0 -32 7 -26L29 29Z', across('#d4d3e6', '#8886ad'), 2, '#3d3559'),
      line('M-20 10H20M-13 -8H13M0 10v19', '#3d3559', 1.2, 0.5),
    ],
    { points: TRESTLE },
  ),
  mill: whole('Scenery', 100, 260, mill),
}
