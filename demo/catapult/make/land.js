// The landscape, in strips that repeat sideways. They are grey, and each hour of the day tints them.
import { box, cog, dice, downward, fill, line, moved, oval, polygon, saveSvg, times, within } from './svg.js'

const TURN = Math.PI * 2

/** What reaches over one end of a strip comes in at the other. */
const wrapped = (width, x, reach, paint) =>
  [x - width, x, x + width].filter((at) => at > -reach && at < width + reach).map(paint)

/** A line that rolls, and meets itself. Each wave is `[times round, height, phase]`. */
const rolling =
  (width, level, ...waves) =>
  (x) =>
    waves.reduce(
      (y, [count, height, phase]) => y + Math.sin((x / width) * TURN * count + phase) * height,
      level,
    )

const under = (width, height, ridge) =>
  polygon([
    [-10, height],
    ...times(width / 10 + 3, (index) => [index * 10 - 10, ridge(index * 10 - 10)]),
    [width + 10, height],
  ])

function mountains() {
  const [width, height] = [1800, 640]
  const peak = (x, tall, seed, [lit, shade]) => {
    const roll = dice(seed)
    const top = height - tall
    const slope = (side) =>
      times(7, (step) => [
        x + side * ((step + 1) / 7) * tall * 0.95 + roll(-16, 16),
        top + ((step + 1) / 7) * tall + (step < 6 ? roll(-18, 18) : 0),
      ])
    const [left, right] = [slope(-1), slope(1)]
    const edge = polygon([...left.toReversed(), [x, top], ...right])
    const spine = times(6, (step) => [
      x + (step % 2 ? 44 : -12) + step * 9 + roll(-14, 14),
      top + ((step + 1) / 6) * tall,
    ])
    const snow = times(13, (step) => [
      x - 210 + step * 35,
      top + tall * 0.2 + (step % 2 ? 34 : 0) + roll(-10, 10),
    ])
    return [
      fill(edge, lit),
      within(
        edge,
        tall > 400 ? fill(polygon([[x - 210, top], ...snow, [x + 210, top]]), '#fff') : '',
        fill(polygon([[x, top], ...spine, [x + tall * 1.1, height], [x + tall, top]]), shade, 0.2),
      ),
    ]
  }
  const range = (peaks, colors) =>
    peaks.map(([x, tall]) => wrapped(width, x, tall, (at) => peak(at, tall, x, colors)))
  saveSvg(
    'mountains.svg',
    width,
    height,
    1,
    range(
      [
        [330, 620],
        [900, 470],
        [1380, 560],
      ],
      ['#e4e4ea', '#30306a'],
    ),
    range(
      [
        [40, 330],
        [620, 370],
        [1130, 310],
        [1640, 380],
      ],
      ['#d2d2dc', '#30306a'],
    ),
  )
}

const cypress = (x, y, tall, color) =>
  fill(
    `M${x} ${y - tall}q${tall * 0.3} ${tall * 0.7} ${tall * 0.08} ${tall + 6}h${-tall * 0.16}q${-tall * 0.22} ${-tall * 0.3} ${tall * 0.08} ${-tall - 6}Z`,
    color,
  )

function village() {
  const [width, height] = [1500, 360]
  const roll = dice(5)
  const far = rolling(width, 215, [2, 34, 3.4], [5, 12, 1])
  const near = rolling(width, 280, [3, 22, 0.4], [4, 10, 2])
  const lights = []
  const house = (x, wide, tall) => {
    const y = far(x) - tall
    lights.push(
      fill(box(x - wide / 5, y + 12, 5, 8, 2), '#fff'),
      wide > 32 ? fill(box(x + wide / 5, y + 12, 5, 8, 2), '#fff') : '',
    )
    return [
      fill(box(x, y + 70, wide, 140), '#fff'),
      fill(box(x + wide * 0.38, y + 70, wide * 0.24, 140), '#dcdce2'),
      fill(
        polygon([
          [x - wide / 2 - 4, y + 1],
          [x, y - wide * 0.55],
          [x + wide / 2 + 4, y + 1],
        ]),
        '#bcbcc8',
      ),
    ]
  }
  const top = far(420) - 112
  lights.push(fill(oval(418, top + 34, 8), '#fff'))
  const homes = [
    [300, 34, 26],
    [340, 30, 38],
    [378, 40, 30],
    [420, 30, 112],
    [462, 42, 36],
    [506, 30, 26],
    [1080, 36, 26],
    [1120, 30, 40],
    [1158, 40, 26],
  ]
  saveSvg(
    'village.svg',
    width,
    height,
    1.5,
    homes.map((home) => house(...home)),
    fill(oval(418, top + 34, 9), '#bcbcc8'),
    [250, 268, 548, 566, 590, 1030, 1204, 1224].map((x) => cypress(x, far(x), roll(38, 62), '#d4d4dc')),
    fill(under(width, height, far), '#ececf0'),
    [80, 104, 760, 786, 806, 1340, 1366].map((x) => cypress(x, near(x), roll(50, 84), '#c4c4ce')),
    fill(under(width, height, near), '#d6d6de'),
  )
  saveSvg('windows.svg', width, height, 1, lights)
}

function woods() {
  const [width, height] = [1300, 220]
  const roll = dice(11)
  const ridge = rolling(width, 178, [2, 12, 1], [5, 6, 0])
  const tree = (x, tall) => {
    const y = ridge(x) - tall
    const crown = [
      [0, 0, 0.42],
      [-0.34, 0.2, 0.3],
      [0.34, 0.22, 0.32],
      [0, 0.3, 0.3],
    ]
      .map(([right, down, size]) => oval(x + right * tall, y + down * tall, size * tall))
      .join('')
    return [
      line(`M${x} ${y}V${height}`, '#bdbdc4', tall / 9),
      fill(crown, '#fff'),
      within(crown, fill(oval(x + tall * 0.42, y + tall * 0.5, tall * 0.66), '#dedee4')),
    ]
  }
  saveSvg(
    'woods.svg',
    width,
    height,
    1.5,
    [
      [90, 96],
      [190, 62],
      [560, 70],
      [930, 104],
      [1030, 68],
      [1180, 54],
    ].map((each) => tree(...each)),
    times(34, (index) => {
      const [x, size] = [index * 38 + roll(0, 30), roll(12, 28)]
      return wrapped(width, x, size, (at) => fill(oval(at, ridge(x) + 4, size), '#e6e6ea'))
    }),
    fill(under(width, height, ridge), '#e6e6ea'),
  )
}

function ground() {
  const width = 720
  const roll = dice(2)
  const fringe = `M0 14H${width}v14${times(30, (index) => `q-12 ${index % 3 ? 14 : 26} -24 0`).join('')}Z`
  const tuft = (x) => fill(`M${x - 6} 15l-2 -8l5 5l3 -11l3 11l5 -6l-2 9Z`, '#fff')
  saveSvg(
    'turf.svg',
    width,
    56,
    2.5,
    moved('translate(0 7)', fill(fringe, '#000', 0.2)),
    fill(fringe, downward('#fff', '#c4c4c4')),
    times(14, (index) => tuft(index * 50 + roll(12, 46))),
  )

  const stratum = (level, color, phase) =>
    fill(under(width, 300, rolling(width, level, [2, 9, phase], [5, 4, phase * 2])), color)
  const pebble = () => {
    const [x, y, size] = [roll(20, width - 20), roll(44, 250), roll(4, 11)]
    return [
      fill(oval(x, y + 2, size * 1.4, size), '#000', 0.12),
      fill(oval(x, y, size * 1.4, size), '#fff', 0.22),
    ]
  }
  const relic = (x, y, size) =>
    moved(
      `translate(${x} ${y}) rotate(${x})`,
      fill(`${cog(8, size, size * 0.76)}${oval(0, 0, size * 0.32)}`, '#fff', 0.2),
    )
  saveSvg(
    'soil.svg',
    width,
    300,
    1.5,
    fill(box(width / 2, 150, width, 300), '#f0f0f0'),
    stratum(70, '#d8d8d8', 1),
    stratum(140, '#c0c0c0', 2.2),
    stratum(215, '#aaa', 4),
    times(22, pebble),
    relic(150, 112, 22),
    relic(182, 136, 14),
    relic(540, 186, 26),
  )
}

function ferns() {
  const [width, height] = [900, 300]
  const roll = dice(8)
  const ridge = rolling(width, 190, [1, 20, 1], [3, 10, 0])
  const frond = (tall, color) => [
    line(`M0 20V${-tall}`, color, 3),
    times(7, (step) => {
      const size = tall * 0.3 * (1 - step / 8.5)
      return [-1, 1].map((side) =>
        fill(
          `M0 ${-tall * (0.16 + step * 0.13)}q${side * size * 0.3} ${-size * 0.8} ${side * size} ${-size * 0.7}q${-side * size * 0.2} ${size * 0.7} ${-side * size} ${size * 0.7}Z`,
          color,
        ),
      )
    }),
  ]
  const blade = (tall, color) =>
    fill(`M-4 20Q${-tall * 0.2} ${-tall * 0.5} 0 ${-tall}Q${tall * 0.2} ${-tall * 0.5} 4 20Z`, color)
  const clump = (x, tall, leaf, color) =>
    wrapped(width, x, tall, (at) =>
      [-44, -16, 12, 40].map((angle) =>
        moved(
          `translate(${at} ${ridge(x)}) rotate(${angle})`,
          leaf(tall * (1 - Math.abs(angle) / 150), color),
        ),
      ),
    )
  saveSvg(
    'ferns.svg',
    width,
    height,
    1.5,
    times(5, (index) => clump(index * 180 + roll(0, 90), roll(110, 160), frond, '#fff')),
    times(9, (index) => clump(index * 100 + roll(0, 70), roll(50, 95), blade, '#d4d4d4')),
    fill(under(width, height, ridge), '#d4d4d4'),
  )
}

function clouds() {
  const cloud = (index, lumps) => {
    const edge = lumps.map(([x, size]) => oval(x, 104 - size * 0.55, size)).join('')
    const shape = box(180, 54, 360, 108)
    return moved(
      `translate(0 ${index * 120})`,
      within(
        shape,
        fill(edge, '#fff'),
        within(
          edge,
          lumps.map(([x, size]) => fill(oval(x + 14, 122, size * 1.15, size * 0.62), '#dfe0f0')),
        ),
      ),
    )
  }
  saveSvg(
    'clouds.svg',
    360,
    360,
    1.5,
    cloud(0, [
      [40, 22],
      [88, 40],
      [160, 62],
      [232, 44],
      [286, 28],
      [324, 16],
    ]),
    cloud(1, [
      [70, 18],
      [112, 34],
      [170, 40],
      [224, 52],
      [280, 24],
    ]),
    cloud(2, [
      [96, 16],
      [134, 30],
      [184, 38],
      [232, 24],
      [264, 14],
    ]),
  )
}

mountains()
village()
woods()
ground()
ferns()
clouds()
