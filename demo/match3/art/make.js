// Draws the art into this folder: `node demo/match3/art/make.js`.
import { writeFileSync } from 'node:fs'

const INK = '#1b1040'
const TURN = Math.PI * 2

const round = (number) => +number.toFixed(2)
const times = (count, draw) => Array.from({ length: count }, (_, index) => draw(index))
const path = (d, fill, more = '') => `<path d="${d}" fill="${fill}" ${more}/>`
const stroke = (d, color, width, more = '') =>
  path(d, 'none', `stroke="${color}" stroke-width="${width}" ${more}`)
const disc = (x, y, r, fill, more = '') =>
  `<circle cx="${round(x)}" cy="${round(y)}" r="${round(r)}" fill="${fill}" ${more}/>`
const box = (width, height, radius, fill, more = '', y = 0) =>
  `<rect x="${-width / 2}" y="${y - height / 2}" width="${width}" height="${height}" rx="${radius}" fill="${fill}" ${more}/>`
const group = (transform, ...parts) => `<g transform="${transform}">${parts.flat(9).join('')}</g>`
const outline = (points) => `M${points.map((point) => point.map(round).join(' ')).join('L')}Z`
const edge = (width, color = INK) => `stroke="${color}" stroke-width="${width}"`
const faint = (opacity) => `opacity="${round(opacity)}"`
const ring = (count, radius, start = -0.25) =>
  times(count, (index) => [Math.cos, Math.sin].map((f) => f((index / count + start) * TURN) * radius(index)))

/** A stop is a colour, or `[colour, opacity, offset]`. */
function gradient(tag, id, shape, stops) {
  const tags = stops.map((stop, index) => {
    const [color, opacity = 1, offset = index / (stops.length - 1)] = [stop].flat()
    return `<stop offset="${round(offset)}" stop-color="${color}" stop-opacity="${opacity}"/>`
  })
  return `<${tag} id="${id}" ${shape}>${tags.join('')}</${tag}>`
}
const downward = (id, ...stops) => gradient('linearGradient', id, 'x2="0" y2="1"', stops)
const outward = (id, ...stops) => gradient('radialGradient', id, '', stops)

function mix(from, to, share) {
  const channel = (color, at) => parseInt(color.slice(at, at + 2), 16)
  const mixed = [1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share))
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`
}

/** Writes a grid of frames, each drawn about its own centre. */
function save(name, { width, height = width, columns, resolution = 3 }, defs, frames) {
  columns ??= frames.length
  const [across, down] = [width * columns, height * Math.ceil(frames.length / columns)]
  const placed = frames.map((frame, index) =>
    group(
      `translate(${((index % columns) + 0.5) * width} ${(Math.floor(index / columns) + 0.5) * height})`,
      frame,
    ),
  )
  const size = `width="${across * resolution}" height="${down * resolution}" viewBox="0 0 ${across} ${down}"`
  const head = `<svg xmlns="http://www.w3.org/2000/svg" ${size} stroke-linejoin="round" stroke-linecap="round">`
  const lines = [head, `<defs>${defs.flat().join('\n')}</defs>`, ...placed, '</svg>\n']
  writeFileSync(new URL(`${name}.svg`, import.meta.url), lines.join('\n'))
}

const GOLD = downward('gold', '#fff6c2', '#ffd04d', '#f08f1f')
const HALO = outward('halo', ['#ffffff', 1], ['#ffffff', 0.35, 0.4], ['#ffffff', 0])
const twinkle = (x, y, size, fill = '#fff') =>
  group(
    `translate(${round(x)} ${round(y)}) scale(${round(size / 10)})`,
    path('M0-10Q1.500-1.500 10 0Q1.500 1.500 0 10Q-1.500 1.500-10 0Q-1.500-1.500 0-10Z', fill),
  )

// Pieces

const mirrored = (half) => [
  ...half,
  ...half
    .filter(([x]) => x)
    .map(([x, y]) => [-x, y])
    .toReversed(),
]
const half = (text) => mirrored(text.split(',').map((point) => point.trim().split(' ').map(Number)))
const STAR = ring(10, (index) => (index % 2 ? 14 : 26)).map(([x, y]) => [x, y + 2])

/** A shape, and its dark, middle and light colours. */
const GEMS = [
  [half('0 -13, 7 -20, 17 -20, 24 -12, 23 0, 0 23'), '#8f0a35', '#f5274f', '#ffb3b8'],
  [half('0 -25, 22 0, 0 25'), '#0b3fb0', '#1f9bff', '#c4f3ff'],
  [half('13 -21, 18 -16, 18 16, 13 21'), '#04693f', '#1fcf6b', '#c9ffc2'],
  [STAR, '#c77800', '#ffd91f', '#fffbd6'],
  [half('4 -22, 24 13, 20 20'), '#5617a8', '#b44dff', '#f3cfff'],
  [ring(12, () => 22.5, 1 / 24), '#a83200', '#ff8419', '#ffe0ad'],
]

/** Each edge has a facet, shaded by how squarely it faces a light at the top left. */
function gem([points, dark, middle, light], index) {
  const drop = index === 4 ? 2 : 0
  const table = points.map(([x, y]) => [x * 0.56, y * 0.56 + drop - 0.5])
  const facets = points.map((from, at) => {
    const next = (at + 1) % points.length
    const to = points[next]
    const lit = Math.cos(Math.atan2(from[0] - to[0], to[1] - from[1]) + 2.05)
    const color = lit > 0 ? mix(middle, light, lit * 0.8) : mix(middle, dark, -lit * 0.9)
    return path(outline([from, to, table[next], table[at]]), color, edge(0.5, color))
  })
  return [
    group('translate(0 2.5)', path(outline(points), INK, `${edge(4)} ${faint(0.5)}`)),
    path(outline(points), dark, edge(4, mix(dark, INK, 0.55))),
    facets,
    path(outline(table), `url(#table${index})`, `${edge(0.9, light)} stroke-opacity=".75"`),
    `<g clip-path="url(#top${index})">${path('M-20 6L6-20H14L-20 14Z', '#fff', faint(0.3))}</g>`,
    twinkle(index === 0 ? -12 : -7, index === 4 ? -5 : -10, 5.5),
  ]
}

const gemDefs = GEMS.flatMap(([points, dark, middle, light], index) => [
  downward(`table${index}`, mix(middle, dark, 0.12), middle, mix(middle, light, 0.6)),
  outward(`aura${index}`, [light, 1], [middle, 0.9, 0.7], [middle, 0]),
  `<clipPath id="shape${index}"><path d="${outline(points)}"/></clipPath>`,
  `<clipPath id="top${index}"><path d="${outline(points.map(([x, y]) => [x * 0.56, y * 0.56 + (index === 4 ? 1.5 : -0.5)]))}"/></clipPath>`,
])

const striped = (angle) => (look, index) => [
  disc(0, 0, 30, `url(#aura${index})`, faint(0.5)),
  gem(look, index),
  `<g clip-path="url(#shape${index})">${group(
    `rotate(${angle})`,
    [-10, 0, 10].map((y) => box(60, 4, 0, '#fff', faint(0.92), y)),
  )}</g>`,
  [0, 180].map((side) => group(`rotate(${angle + side})`, path('M22-7L29.500 0 22 7Z', '#fff', edge(1.8)))),
]

const bomb = (look, index) => [
  disc(0, 0, 32, `url(#aura${index})`),
  path(outline(ring(24, (at) => (at % 2 ? 23 : 29))), 'url(#gold)', edge(1.6)),
  disc(0, 0, 21.5, look[1], edge(1.5, '#fff')),
  group(`scale(.76) translate(0 ${index === 4 ? -3 : 0})`, gem(look, index)),
]

const pearl = [
  disc(0, 0, 32, 'url(#halo)'),
  disc(0, 0, 24, '#fff', edge(2.5)),
  [0, 5, 3, 2, 1, 4].map((color, index) =>
    group(
      `rotate(${index * 60})`,
      path('M0 0Q-12-12 0-23A23 23 0 0 1 19.900-11.500Q4.400-16.400 0 0Z', GEMS[color][2]),
    ),
  ),
  disc(0, 0, 23, 'url(#sheen)'),
  stroke('M-17-7Q-14-16-5-18', '#fff', 3),
  twinkle(0, 0, 12),
]

const cake = [
  [4, -1].map((y) => [
    ring(12, () => 19).map(([x, at]) => disc(x, at + y, 7, INK)),
    ring(12, () => 19).map(([x, at]) => disc(x, at + y, 5.4, y > 0 ? '#9c501c' : '#e8a04a')),
  ]),
  disc(0, -1, 19.5, 'url(#crust)'),
  disc(0, -1, 16, 'none', edge(1.8, '#8f4515')),
  group(
    'translate(0 -1)',
    times(4, (index) =>
      group(
        `rotate(${index * 90})`,
        path('M0-2C-8-7-4-12 0-13C4-12 8-7 0-2Z', '#ffe2a1', edge(1.4, '#8f4515')),
        disc(8, -8, 1.3, '#8f4515'),
      ),
    ),
  ),
]

const rock = [
  path('M-22-13L-11-24 13-23 24-10 25 14 15 25-16 25-25 13Z', '#565a7d', edge(3)),
  path('M-21-12L-10-22 12-21 22-10 12-4-9-3Z', '#a9aecb'),
  path('M-21-12L-9-3-11 14-23 12Z', '#8388aa'),
  path('M-9-3L12-4 14 12-11 14Z', '#72779b'),
  path('M14 12L23 14 14 23-15 23-11 14Z', '#3f4263'),
  stroke('M2-21L-1-13 4-8 1 1M14 12L7 8', '#33345a', 1.6),
]

const ice = (thick) => [
  box(
    53,
    53,
    8,
    thick ? '#e4faff' : '#7fd6f7',
    `${edge(2, thick ? '#fff' : '#d3f6ff')} fill-opacity="${thick ? 0.95 : 0.6}"`,
  ),
  thick ? box(43, 43, 5, '#a5e0fa') : '',
  stroke('M-22-10L-10-22M-22-17L-17-22M12 22L22 12', '#fff', 2, faint(0.85)),
]

const star = (lit) => [
  path(outline(STAR), lit ? 'url(#gold)' : '#241a52', edge(3.5, lit ? '#7a3a0c' : '#6555a8')),
  lit
    ? [path(outline(STAR.map(([x, y]) => [x * 0.6, y * 0.6])), '#fff', faint(0.35)), twinkle(-5, -6, 5)]
    : '',
]

save(
  'pieces',
  { width: 64, columns: 6 },
  [
    gemDefs,
    GOLD,
    HALO,
    outward('sheen', ['#ffffff', 1], ['#ffffff', 0.15, 0.6], [INK, 0.3]),
    downward('crust', '#f7c470', '#d9842f'),
  ],
  [
    ...[gem, striped(0), striped(90), bomb].flatMap((draw) => GEMS.map(draw)),
    pearl,
    cake,
    rock,
    ice(false),
    ice(true),
    stroke(
      times(4, (index) => {
        const [x, y] = [index % 2 ? 1 : -1, index > 1 ? 1 : -1]
        return `M${x * 27} ${y * 13}V${y * 20}Q${x * 27} ${y * 27} ${x * 20} ${y * 27}H${x * 13}`
      }).join(''),
      '#fff3b0',
      4,
    ),
  ],
)
save('stars', { width: 64, resolution: 5 }, [GOLD], [star(false), star(true)])

// Light, in white so that the game can tint it.

save(
  'light',
  { width: 64, columns: 5 },
  [
    HALO,
    outward('wave', ['#ffffff', 0], ['#ffffff', 0.1, 0.6], ['#ffffff', 1, 0.9], ['#ffffff', 0]),
    downward('beam', ['#ffffff', 0], ['#ffffff', 0.35], '#ffffff', ['#ffffff', 0.35], ['#ffffff', 0]),
  ],
  [
    disc(0, 0, 31, 'url(#halo)'),
    [disc(0, 0, 20, 'url(#halo)'), twinkle(0, 0, 30)],
    [path('M0-26L18 4-2 26-16-2Z', '#ccc'), path('M0-26L18 4-2 8Z', '#fff')],
    disc(0, 0, 31, 'url(#wave)'),
    box(64, 60, 0, 'url(#beam)'),
  ],
)

// Controls

const FACES = [
  GOLD,
  downward('red', '#ff7a59', '#e62e45', '#b81746'),
  downward('violet', '#7b63e0', '#4a35a8'),
  downward('night', '#3a2a85', '#22175a'),
]
const plate = (width, height, fill, pressed) => [
  box(width, height, height / 2, INK, faint(0.55), 4),
  group(
    `translate(0 ${pressed ? 2 : -1})`,
    box(width, height, height / 2, 'url(#gold)', edge(2)),
    box(width - 8, height - 8, height / 2 - 4, `url(#${fill})`),
    pressed
      ? box(width - 8, height - 8, height / 2 - 4, INK, faint(0.25))
      : box(width - 26, height * 0.3, height * 0.15, '#fff', faint(0.17), -height * 0.22),
  ),
]
save(
  'buttons',
  { width: 260, height: 72, columns: 2 },
  FACES,
  ['red', 'violet'].flatMap((fill) => [false, true].map((pressed) => plate(254, 62, fill, pressed))),
)

const ICONS = [
  stroke('M-6-8V8M6-8V8', '#fff', 6),
  stroke('M4-10L-6 0 4 10', '#fff', 5.5),
  [
    times(4, (index) => group(`rotate(${index * 45})`, box(6, 27, 1.5, '#fff'))),
    disc(0, 0, 10, '#fff'),
    disc(0, 0, 4.5, '#5f49c2'),
  ],
]
save(
  'icons',
  { width: 64, columns: 2 },
  FACES,
  ICONS.flatMap((icon) =>
    [false, true].map((pressed) => [
      plate(52, 52, 'violet', pressed),
      group(`translate(0 ${pressed ? 2 : -1})`, icon),
    ]),
  ),
)

save('frame', { width: 120 }, FACES, [
  [
    box(116, 116, 24, '#2a1d6b', edge(3)),
    box(111, 111, 22, 'none', edge(3, '#f2bd55')),
    box(101, 101, 17, 'none', `${edge(1, '#f2bd55')} ${faint(0.4)}`),
  ],
])

/** A level is a lantern: dark while it is locked, red once it is won, and gold when it is next. */
const lantern = (id, rib, cap) => [
  id === 'dark' ? '' : disc(0, 0, 50, 'url(#warm)'),
  stroke('M0 34V46M-3 40V47M3 40V47', cap, 2),
  box(30, 68, 4, cap, edge(2)),
  `<ellipse rx="37" ry="29" fill="url(#${id})" ${edge(2)}/>`,
  [14, 27].map((rx) => `<ellipse rx="${rx}" ry="28" fill="none" ${edge(1.2, rib)} ${faint(0.45)}/>`),
]
const WARM = outward('warm', ['#ffb347', 0.9], ['#ff8a3d', 0.35, 0.65], ['#ff8a3d', 0])
save(
  'lanterns',
  { width: 100 },
  [
    WARM,
    outward('dark', '#4c3f96', '#30256e'),
    outward('lit', '#ff9552', '#f03e3e', '#b3173f'),
    outward('next', '#fff8cf', '#ffcf4a', '#f58a1f'),
  ],
  [
    lantern('dark', INK, '#5d51a3'),
    lantern('lit', '#7a0c2e', '#ffd04d'),
    lantern('next', '#b85c0c', '#f03e3e'),
  ],
)
save(
  'sky-lantern',
  { width: 64 },
  [WARM, downward('paper', '#f0603a', '#ffa347', '#fff0b0')],
  [
    [
      disc(0, 2, 30, 'url(#warm)', faint(0.6)),
      path('M-8 15C-11 5-15-6-12-12Q0-21 12-12C15-6 11 5 8 15Z', 'url(#paper)'),
      `<ellipse cy="15" rx="8" ry="2.500" fill="#fffbe0"/>`,
    ],
  ],
)

// The name, in each language. A letter is strokes about its own centre.

const lettering = (letters, y, step, width) =>
  letters.map((d, index) =>
    group(
      `translate(${(index - (letters.length - 1) / 2) * step} ${y})`,
      group('translate(0 5)', stroke(d, INK, width + 11)),
      stroke(d, INK, width + 11),
      group('translate(0 3.500)', stroke(d, '#c2561a', width)),
      stroke(d, 'url(#letters)', width),
    ),
  )
const [M, O, N, G, E, S] = [
  'M-24 26V-26L0 8 24-26V26',
  'M0-26C33-26 33 26 0 26S-33-26 0-26Z',
  'M-20 26V-26L20 26V-26',
  'M17-20C-2-35-24-20-24 0C-24 30 20 34 22 12V3H5',
  'M18-26H-17V26H18M-17 0H11',
  'M16-21C0-32-19-25-18-13C-16 2 19-3 19 14C18 29-6 29-19 20',
]
const HANZI = [
  'M-18-33V5Q-18 24-30 35M-18-33H24V28Q24 36 11 35M-18-11H24M-18 10H24',
  'M0-36V-4M-25-28L-18-16M25-28L18-16M-35-3H35M-11-3Q-11 25-33 35M11-3V27Q11 35 20 35H27Q35 35 35 23',
  'M0-39V-28M-33-15V-27H33V-15M-21-7H21M-19 13H19M-32 35H32M0-7V35M24 21L27 24',
  'M-34-31H35M-5-31Q-13-2-35 15M-15 1H27V33H-15Z',
]
const crest = (y) =>
  [
    [1, -112, 14, -20],
    [2, -60, 2, -10],
    [4, 112, 14, 20],
    [3, 60, 2, 10],
    [0, 0, -6, 0],
  ].map(([index, x, down, angle]) =>
    group(`translate(${x} ${y + down}) rotate(${angle}) scale(${x ? 1 : 1.35})`, gem(GEMS[index], index)),
  )
save(
  'logo',
  { width: 420, height: 280 },
  [
    gemDefs,
    gradient('linearGradient', 'letters', 'gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="-36" y2="36"', [
      '#fffbe0',
      '#ffd95e',
      '#ffa02b',
    ]),
  ],
  [
    [
      crest(-88),
      lettering([M, O, O, N], -2, 76, 16),
      lettering([G, E, M, S], 82, 72, 16),
      twinkle(-164, -30, 13),
      twinkle(160, 70, 10),
    ],
    [crest(-58), lettering(HANZI, 44, 94, 11), twinkle(-180, -20, 13), twinkle(186, 100, 10)],
  ],
)

// The night. A phone shows only the middle third.

let seed = 7
const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647

function peaks(base, height, step, fill) {
  let d = `M-900 ${base}`
  for (let x = -900; x < 900;) {
    const wide = Math.round(step * (0.7 + random() * 0.7))
    const top = Math.round(
      base - height * (0.45 + random() * 0.55) * (0.55 + Math.min(1, Math.abs(x + wide / 2) / 500) * 0.7),
    )
    const foot = Math.round(base - height * 0.2 * random())
    d += `C${round(x + wide * 0.25)} ${base - height * 0.2} ${round(x + wide * 0.25)} ${top} ${x + wide / 2} ${top}S${round(x + wide * 0.75)} ${foot} ${(x += wide)} ${foot}`
  }
  return path(`${d}V345H-900Z`, fill)
}
const cloud = (x, y, size) =>
  group(
    `translate(${x} ${y}) scale(${size})`,
    `<g ${faint(0.2)}>${stroke('M-80 0H60M-30-15H20M-20 15H110', '#c9b5ff', 17)}</g>`,
  )
const pagoda = (x, y, size) =>
  group(
    `translate(${x} ${y}) scale(${size})`,
    path('M-150 40Q-70-6 0-4T150 40Z', '#170f42'),
    stroke('M0-130V-160', '#170f42', 3),
    times(4, (floor) =>
      group(
        `translate(0 ${-floor * 33}) scale(${1 - floor * 0.14} 1)`,
        path('M-24 0V-22H-34Q-46-23-50-33Q-28-28-16-42H16Q28-28 50-33Q46-23 34-22H24V0Z', '#170f42'),
        stroke('M-11-14V-9M0-14V-9M11-14V-9', '#ffc45c', 5),
      ),
    ),
  )

save(
  'night',
  { width: 1600, height: 1000, resolution: 1.5 },
  [
    downward('sky', '#100b38', '#261a6b', ['#5a3396', 1, 0.6], ['#d9669b', 1, 0.8], '#ffb38a'),
    downward('far', '#6a41a3', '#b862a3'),
    downward('mid', '#3f2a86', '#7a459c'),
    downward('near', '#231762', '#3d2780'),
    downward('lake', '#6b3f99', '#2b1c6e', '#130c3b'),
  ],
  [
    [
      box(1600, 1000, 0, 'url(#sky)'),
      times(220, () =>
        disc(
          random() * 1600 - 800,
          random() * 640 - 500,
          0.6 + random() * 1.2,
          '#fff',
          faint(0.25 + random() * 0.6),
        ),
      ),
      times(18, () => twinkle(random() * 1600 - 800, random() * 520 - 490, 4 + random() * 4, '#ffeec2')),
      cloud(-170, -180, 1.1),
      cloud(170, -350, 0.9),
      cloud(-560, -300, 1.4),
      cloud(520, -130, 1.3),
      peaks(300, 300, 170, 'url(#far)'),
      peaks(325, 220, 190, 'url(#mid)'),
      peaks(342, 120, 220, 'url(#near)'),
      box(1600, 160, 0, 'url(#lake)', '', 420),
      times(16, (index) =>
        stroke(
          `M${round(-20 - random() * (30 + index * 5))} ${350 + index * 9.5}H${round(20 + random() * (30 + index * 5))}`,
          '#ffe1a8',
          3,
          faint(0.5 - index * 0.028),
        ),
      ),
      times(40, () =>
        stroke(
          `M${round(random() * 1600 - 800)} ${round(352 + random() * 140)}h${round(20 + random() * 50)}`,
          '#b98be0',
          2,
          faint(0.2),
        ),
      ),
      pagoda(165, 322, 0.72),
      pagoda(-520, 330, 1.25),
    ],
  ],
)

const CRATERS = [
  [-50, -50, 24],
  [42, -75, 13],
  [66, 8, 28],
  [-66, 34, 14],
  [-6, 74, 20],
]
save(
  'moon',
  { width: 540, resolution: 2 },
  [HALO, downward('moon', '#fffbe6', '#ffe1a8')],
  [
    [
      disc(0, 0, 270, 'url(#halo)', faint(0.6)),
      disc(0, 0, 128, 'url(#moon)'),
      CRATERS.map((crater) => disc(...crater, '#e8b982', faint(0.25))),
    ],
  ],
)
