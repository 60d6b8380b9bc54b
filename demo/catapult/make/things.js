// One atlas of the pieces, the sling, the particles and the icons, and the tileset that shows the pieces in Tiled.
import { ball, BRASS, PIECES } from './pieces.js'
import {
  across,
  around,
  box,
  cog,
  downward,
  fill,
  INK,
  line,
  moved,
  outward,
  oval,
  rounded,
  saveSvg,
  saveText,
  solid,
  star,
  times,
  within,
} from './svg.js'

const RESOLUTION = 3
const [WIDTH, GAP] = [680, 2]
const CREAM = '#fff6e0'

const branch = (d, width) => [
  line(d, '#4a2619', width + 4),
  line(d, '#b56d36', width),
  moved('translate(-2 0)', line(d, '#e5a055', width / 3)),
]
const binding = (x, y) =>
  [0, 4, 8].map((down) => solid(box(x, y + down, 15, 4.5, 2), '#f3dfb5', 1.2, '#4a2619'))

const roundButton = (icon, colors = ['#4d4178', '#2e2550']) => [
  fill(oval(0, 2, 25), '#150f2c', 0.35),
  solid(oval(0, 0, 24), downward(...colors), 2, '#fff0c8'),
  icon,
]

const backArrow = (color) => [
  line('M-9 -6A11 11 0 1 1 -10.5 4', color, 3.6),
  solid('M-14 -13L-13 -1L-2 -5Z', color, 1.5, color),
]

/** By name: the width, the height and the painter. */
const OTHERS = {
  stone: [36, 36, () => ball(18, ['#fffaf0', '#dccbb8', '#93807f'], '#93807f')],
  iron: [
    44,
    44,
    () => [ball(22, ['#8f9cc4', '#454a73', '#23223f'], '#23223f'), fill(oval(-8, -10, 5, 3.5), '#fff', 0.55)],
  ],
  'sling-back': [80, 150, () => [branch('M0 10Q24 -8 22 -62', 11), binding(22, -58)]],
  'sling-front': [
    80,
    150,
    () => [branch('M0 70Q3 40 0 12Q-26 -6 -24 -58', 13), binding(-24, -54), binding(1, 26)],
  ],
  pouch: [16, 34, () => solid('M4 -15Q-12 0 4 15Q9 0 4 -15Z', '#7a3b2e', 2, '#3f1d1a')],
  rope: [
    16,
    8,
    () => [
      fill(box(0, 0, 16, 7), '#5c3a24'),
      within(
        box(0, 0, 16, 5),
        fill(box(0, 0, 16, 5), '#ecc98c'),
        line('M-14 4l6 -8M-6 4l6 -8M2 4l6 -8M10 4l6 -8', '#a2713c', 2),
      ),
    ],
  ],
  pin: [18, 18, () => [solid(oval(0, 0, 7), rounded(...BRASS)), line('M-3 -2L3 2', INK, 1.6)]],
  splinter: [20, 8, () => solid('M-9 0L-3 -3L9 -2L5 1L8 3L-4 3Z', '#eeb168', 1, '#74401f')],
  chip: [14, 14, () => solid('M-6 -2L-1 -6L6 -3L4 5L-3 5Z', '#bfbed8', 1, '#3d3559')],
  shard: [14, 14, () => solid('M-6 5L0 -6L5 3Z', '#d9fbff', 1, '#5fb9dc')],
  cog: [20, 20, () => [solid(cog(7, 9, 6.4), BRASS[1], 1.1, '#74401f'), fill(oval(0, 0, 2.4), '#74401f')]],
  spring: [22, 12, () => line('M-9 3l3 -7l2 8l3 -8l2 8l3 -8l2 8l3 -6', '#eef0ff', 1.7)],
  puff: [48, 48, () => [oval(-9, 4, 13), oval(8, 5, 14), oval(0, -7, 15)].map((d) => fill(d, '#fff'))],
  glow: [
    64,
    64,
    () => fill(oval(0, 0, 32), outward('#fff', ['#fff', 0.45], ['#fff', 0.16], ['#fff', 0.04], ['#fff', 0])),
  ],
  twinkle: [20, 20, () => fill('M0 -10Q1 -1 10 0Q1 1 0 10Q-1 1 -10 0Q-1 -1 0 -10Z', '#fff')],
  zed: [18, 18, () => line('M-5 -6H5L-5 6H5', '#fff', 3)],
  star: [
    72,
    72,
    () =>
      moved(
        'translate(0 3)',
        solid(star(5, 33, 17), downward('#fff3a8', '#ffc93c', '#f5952e'), 3.5, '#8c4a1e'),
        line('M-3 -20l-5 11l-12 2', '#fff', 2.5, 0.8),
      ),
  ],
  'no-star': [72, 72, () => moved('translate(0 3)', solid(star(5, 33, 17), '#241c42', 3.5, '#5d5190'))],
  lock: [
    36,
    40,
    () => [
      line('M-8 -2V-8a8 8 0 0 1 16 0V-2', '#cfc6ee', 4),
      fill(box(0, 7, 28, 22, 5), '#cfc6ee'),
      line('M0 4v6', '#2e2550', 4),
    ],
  ],
  pause: [56, 56, () => roundButton(line('M-6 -8v16M6 -8v16', CREAM, 5.5))],
  back: [56, 56, () => roundButton(line('M4 -10L-6 0L4 10', CREAM, 5))],
  undo: [56, 56, () => roundButton([backArrow(INK), line('M0 -5V1L4 3', INK, 2.4)], ['#ffe28a', '#f5a93c'])],
  knob: [
    48,
    52,
    () => [
      fill(oval(0, 3, 20), '#150f2c', 0.35),
      solid(box(0, -21, 10, 7, 2), BRASS[1], 1.6),
      solid(oval(0, 0, 19), rounded(...BRASS)),
      solid(oval(0, 0, 14), CREAM, 1.2),
      times(12, (hour) => fill(oval(...around((hour * Math.PI) / 6, 11.5), hour % 3 ? 0.7 : 1.2), '#8c6a66')),
    ],
  ],
  hand: [6, 24, () => [line('M0 1V-9.5', INK, 2.4), fill(oval(0, 0, 2.4), '#f04e55')]],
  finger: [
    44,
    60,
    () =>
      solid(
        'M-11 6V-21a5 5 0 0 1 10 0V-6q5 -4 8 1q5 -3 7 2q6 -1 6 5V12q0 15 -14 15H-1q-7 0 -11 -7L-20 7q3 -7 9 2Z',
        across('#fff', '#e6def5'),
        2.2,
      ),
  ],
}

const entries = [
  ...Object.entries(PIECES).flatMap(([name, { width, height, frames }]) =>
    Object.entries(frames).map(([ending, paint]) => [name + ending, width, height, paint]),
  ),
  ...Object.entries(OTHERS).map(([name, entry]) => [name, ...entry]),
].toSorted((a, b) => b[2] - a[2])

// Shelves, tallest first.
const frames = {}
let [x, y, shelf] = [0, 0, 0]
const painted = entries.map(([name, width, height, paint]) => {
  if (x + width > WIDTH) [x, y, shelf] = [0, y + shelf + GAP, 0]
  const [w, h] = [width * RESOLUTION, height * RESOLUTION]
  frames[name] = { frame: { x: x * RESOLUTION, y: y * RESOLUTION, w, h } }
  const picture = moved(`translate(${x + width / 2} ${y + height / 2})`, paint())
  x += width + GAP
  shelf = Math.max(shelf, height)
  return picture
})
saveSvg('things.svg', WIDTH, y + shelf, RESOLUTION, painted)
const rows = Object.entries(frames).map(([name, frame]) => `    "${name}": ${JSON.stringify(frame)}`)
saveText(
  'art/things.json',
  `{\n  "frames": {\n${rows.join(',\n')}\n  },\n  "meta": { "image": "things.svg" }\n}\n`,
)

/** As Tiled's collision editor holds it: in the picture's pixels, from its top left corner. */
function shapeOf({ width, height, radius, points }) {
  const [left, top] = [width, height].map((side) => (side / 2 - (radius ?? 0)) * RESOLUTION)
  const side = radius * 2 * RESOLUTION
  const shape = radius
    ? `width="${side}" height="${side}"><ellipse/>`
    : points && `><polygon points="${points.map((point) => point.map((at) => at * RESOLUTION)).join(' ')}"/>`
  return shape ? `\n  <objectgroup><object id="1" x="${left}" y="${top}" ${shape}</object></objectgroup>` : ''
}

const tiles = Object.entries(PIECES).map(([name, piece], id) => {
  const { frame } = frames[name]
  return ` <tile id="${id}" type="${piece.kind}" x="${frame.x}" y="${frame.y}" width="${frame.w}" height="${frame.h}">
  <properties><property name="frame" value="${name}"/></properties>
  <image source="../art/things.svg" width="${WIDTH * RESOLUTION}" height="${(y + shelf) * RESOLUTION}"/>${shapeOf(piece)}
 </tile>`
})
saveText(
  'levels/pieces.xml',
  `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="pieces" tilewidth="840" tileheight="780" tilecount="${tiles.length}" columns="0" objectalignment="center">
${tiles.join('\n')}
</tileset>
`,
)
