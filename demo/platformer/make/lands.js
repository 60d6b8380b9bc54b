// A tileset and a backdrop for each land. The tilesets share one layout, and differ in colours and plants.
import { chance, Picture, write } from './picture.js'
import { draw, PALETTE } from './sprites.js'

/** Each list of colours runs from light to dark, apart from the sky's, which runs downward. */
export const LANDS = {
  meadow: {
    turf: ['#c2e85c', '#6cc24a', '#35894a'],
    rock: ['#b9784c', '#96583f', '#7a4439', '#4d2c36'],
    leaf: ['#a5dc58', '#5cb14c', '#38874c', '#26604a'],
    water: ['#e4fbff', '#48b4e0', '#1d3f72'],
    sky: ['#58b0f0', '#6cbff4', '#86cff6', '#a5e0f6', '#c8f0f4', '#e6f8e6'],
    far: ['#e8f6fb', '#9cc8e6', '#88b5dc'],
    near: ['#8fd3a8', '#74bf9e', '#5aa892'],
    cloud: ['#ffffff', '#d8eefa'],
    sun: '#fff8d0',
  },
  cave: {
    turf: ['#9af5d8', '#3fb8ac', '#27708a'],
    rock: ['#7668a6', '#574a85', '#463a70', '#1f1838'],
    leaf: ['#ffd6f6', '#e487e0', '#a354c4', '#683a9c'],
    water: ['#c5fff0', '#2fb5b0', '#10263f'],
    sky: ['#120e24', '#15122c', '#181836', '#1a2042', '#1b2b4e', '#1d3a5a'],
    far: ['#22305a', '#22305a', '#1e2850'],
    near: ['#2c3868', '#262c58', '#20224a'],
  },
  peak: {
    turf: ['#ffffff', '#dfe6fb', '#9ea8dc'],
    rock: ['#8287b0', '#62648f', '#504f7a', '#2c2848'],
    leaf: ['#f4f4ff', '#3f8c86', '#2e6672', '#254660'],
    water: ['#f4f0ff', '#7c8fe0', '#262457'],
    sky: ['#2f2a63', '#503a7e', '#80498f', '#bd5f92', '#ee838a', '#ffb68c'],
    far: ['#ffd9d4', '#a670a6', '#86609c'],
    near: ['#7b6aa8', '#62548f', '#4f467e'],
    cloud: ['#f7a9a8', '#c875a0'],
    sun: '#ffe9b8',
  },
}

/** Tile ids. The first 16 are blocks, by which sides are open: 1 top, 2 right, 4 bottom, 8 left. */
export const TILE = {
  fill: 16,
  steep: 20,
  underSteep: 21,
  low: 22,
  high: 23,
  underLow: 24,
  plank: 25,
  spikes: 28,
  deep: 29,
  top: 30,
  water: 32,
  plants: 36,
  tree: 40,
  bush: 43,
}
export const COLUMNS = 8

const STONES = [
  [3, 3],
  [11, 5],
  [6, 10],
  [14, 13],
  [0, 14],
]

/** Rounded stones that repeat in every tile. */
function rockAt({ rock }, x, y, variant) {
  const wrap = (value) => ((value + 24) % 16) - 8
  const [near, next] = STONES.map(([cx, cy], stone) => ({
    stone,
    dy: wrap(y - cy),
    far: Math.hypot(wrap(x - cx), wrap(y - cy) * 1.2),
  })).toSorted((a, b) => a.far - b.far)
  if (next.far - near.far < 0.9) return rock[2]
  return variant && near.stone === variant % 3 && near.dy < 0 && near.far < 3.2 ? rock[0] : rock[1]
}

/** `surface(x)` is the height at which the turf starts, which may be above the tile. */
function ground(land, { open = 0, surface = () => (open & 1 ? 0 : -16), variant = 0 }) {
  return new Picture(16, 16, (x, y) => {
    const depth = y - surface(x)
    const side = Math.min(open & 8 ? x : 9, open & 2 ? 15 - x : 9)
    const under = open & 4 ? 15 - y : 9
    if (depth < 0 || side + depth < 1 || side + under < 2) return undefined
    const fringe = [4, 5, 5, 4, 3, 4, 6, 5, 4, 3, 3, 4, 5, 6, 5, 3][(x + variant * 5) % 16]
    if (depth <= fringe) return land.turf[depth === fringe || !side ? 2 : depth < 2 ? 0 : 1]
    if (depth === fringe + 1 || !side || !under || side + under === 2) return land.rock[3]
    if (under < 3 || (open & 2 && x > 13)) return land.rock[2]
    return open & 8 && x === 1 ? land.rock[0] : rockAt(land, x, y, variant)
  })
}

function plank(end) {
  return new Picture(16, 16, (x, y) => {
    const edge = end === 0 ? x : end === 2 ? 15 - x : 9
    if (y > 5) return y < 9 && edge > 2 && edge < 7 && PALETTE[y === 8 || edge % 3 === 0 ? 'k' : 'b']
    if (!edge) return y % 5 > 0 && PALETTE.k
    return PALETTE[y === 2 && x % 8 === 4 ? 'b' : x % 8 === 0 && y < 5 ? 'b' : 'NNnnbk'[y]]
  })
}

/** Balls of leaves, each `[x, y, radius]`, lit from the top left. */
function foliage(picture, { leaf }, balls) {
  for (const [cx, cy, radius] of balls) {
    picture.paint((x, y) => {
      const rough = chance(x >> 1, y >> 1, 3)
      if (Math.hypot(x - cx, y - cy) > radius - rough * 1.5) return undefined
      return leaf[
        Math.min(
          Math.floor((Math.hypot(x - cx + radius * 0.3, y - cy + radius * 0.6) / radius) * 2 + rough * 0.6),
          3,
        )
      ]
    })
  }
  return picture
}

function crystals(picture, { leaf }, shards) {
  for (const [foot, height, half, lean] of shards) {
    picture.paint((x, y) => {
      const up = picture.height - 1 - y
      const across = x - foot - Math.round(up * lean)
      const reach = Math.min(half, (height - up) * 0.7)
      return (
        Math.abs(across) <= reach &&
        leaf[Math.abs(across) > reach - 1 ? 3 : across === -1 ? 0 : across < 0 ? 1 : 2]
      )
    })
  }
  return picture
}

function tree(name, land) {
  const picture = new Picture(48, 64)
  if (name === 'cave')
    return crystals(picture, land, [
      [16, 26, 4, -0.35],
      [31, 32, 5, 0.3],
      [23, 46, 6, 0],
      [28, 13, 3, 0.5],
    ])
  picture.paint(
    (x, y) => y > 30 && Math.abs(x - 23.5) < 3 + Math.max(y - 59, 0) * 0.7 && PALETTE[x < 23 ? 'n' : 'b'],
  )
  if (name === 'meadow')
    return foliage(picture, land, [
      [24, 15, 14],
      [12, 27, 12],
      [36, 27, 12],
      [24, 31, 12],
    ])
  for (const tier of [3, 2, 1, 0]) {
    picture.paint((x, y) => {
      const down = y - 2 - tier * 10
      const across = Math.abs(x - 23.5)
      if (down < 0 || down > 17 + tier * 2 - (x % 4 > 1) || across > down * (0.55 + tier * 0.1) + 0.5)
        return undefined
      return land.leaf[
        down < 11 + tier * 2 + Math.sin(x * 1.1) * 1.5 - (x > 24) * 2 ? 0 : x < 21 ? 1 : x < 30 ? 2 : 3
      ]
    })
  }
  return picture
}

function plants(name, { turf, rock, leaf }) {
  const colors = { ...PALETTE, 1: turf[0], 2: turf[1], 3: turf[2], 4: rock[0], 5: rock[1], 6: leaf[1] }
  const blooms = {
    meadow: ['.w. wyw .w. .3. 23. .3.', '.p..... prp..y. .p..yoy .3...y. .32..3. .3..23.'],
    cave: ['.sss. scsss ttttt ..c.. ..c..', '..6... .66... .6p..6 .6p.66 66p.6p'],
    peak: ['b...b .b.b. .bb.r r.b.. ..b..', '..111... .111112. 11112222'],
  }[name]
  return ['..1..... 1.2...1. 2.2.1.2. .32.2.3.', '..444.. .44455. 4445555 4555555', ...blooms].map((text) =>
    Picture.of(text, colors).framed(16, 16, 0),
  )
}

function saveTileset(name, land) {
  const sheet = new Picture(COLUMNS * 16, 9 * 16)
  const put = (first, ...tiles) =>
    tiles.forEach((tile, at) =>
      sheet.put(tile, ((first + at) % COLUMNS) * 16, Math.floor((first + at) / COLUMNS) * 16),
    )
  const [foam, shallow, deep] = land.water
  put(0, ...Array.from({ length: 16 }, (_, open) => ground(land, { open })))
  put(TILE.fill, ...[1, 2, 3, 0].map((variant) => ground(land, { variant })))
  const slopes = [
    (x) => 15 - x,
    (x) => -1 - x,
    (x) => 15 - (x >> 1),
    (x) => 7 - (x >> 1),
    (x) => -1 - (x >> 1),
  ]
  put(TILE.steep, ...slopes.map((surface) => ground(land, { surface })))
  put(TILE.plank, ...[0, 1, 2].map(plank))
  const spike = draw('..w.. ..w.. .wgG. .wgG. .wgG. wggGG wggGG gggGG')
  put(
    TILE.spikes,
    new Picture(16, 16).put(spike, 1, 8).put(spike, 10, 8).put(spike, 5, 7).put(spike, 5, 9).outline(),
  )
  put(
    TILE.deep,
    new Picture(16, 16, (x, y) => (y > 10 ? deep : y + ((x + y) % 2) * 3 > 6 ? `${deep}e0` : `${shallow}c8`)),
  )
  put(TILE.top, ...[1, 2].map((variant) => ground(land, { open: 1, variant })))
  const wave = (frame) =>
    new Picture(16, 16, (x, y) => {
      const depth = y - 5 - Math.round(Math.sin((x / 16 + frame / 4) * Math.PI * 2) * 1.2)
      return depth >= 0 && (depth ? `${shallow}c8` : foam)
    })
  put(TILE.water, ...[0, 1, 2, 3].map(wave))
  put(TILE.plants, ...plants(name, land))
  put(TILE.tree, tree(name, land))
  const bush = new Picture(32, 16)
  if (name === 'cave')
    crystals(bush, land, [
      [11, 10, 3, -0.3],
      [21, 9, 2, 0.4],
      [16, 15, 3, 0],
    ])
  else
    foliage(bush, land, [
      [8, 13, 8],
      [24, 13, 7],
      [16, 11, 10],
    ])
  put(TILE.bush, bush)
  sheet.save(name)

  const shaped = (id, shape, type = '') =>
    ` <tile id="${id}"${type}><objectgroup draworder="index"><object id="1" ${shape}</object></objectgroup></tile>`
  const polygon = (points) => `x="0" y="0"><polygon points="${points}"/>`
  const frames = [0, 1, 2, 3].map((at) => `<frame tileid="${TILE.water + at}" duration="180"/>`).join('')
  write(
    `levels/${name}-tiles.xml`,
    `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="${name}" tilewidth="16" tileheight="16" tilecount="${COLUMNS * 9}" columns="${COLUMNS}">
 <image source="../art/${name}.png" width="${sheet.width}" height="${sheet.height}"/>
${shaped(TILE.steep, polygon('0,16 16,0 16,16'))}
${shaped(TILE.low, polygon('0,16 16,8 16,16'))}
${shaped(TILE.high, polygon('0,16 0,8 16,0 16,16'))}
${[0, 1, 2].map((at) => shaped(TILE.plank + at, 'x="0" y="0" width="16" height="5">', ' type="oneWay"')).join('\n')}
${shaped(TILE.spikes, 'x="3" y="10" width="10" height="6">')}
 <tile id="${TILE.water}"><animation>${frames}</animation></tile>
</tileset>
`,
  )
  return sheet
}

const [WIDTH, HEIGHT] = [384, 352]

/** The distance across a picture that repeats. */
const around = (x, from) => ((x - from + WIDTH * 1.5) % WIDTH) - WIDTH / 2
const swell = (x, waves, phase) => Math.sin((x / WIDTH) * Math.PI * 2 * waves + phase)

function mountains({ far }) {
  const picture = new Picture(WIDTH, HEIGHT)
  for (const [peak, top] of [
    [150, 150],
    [330, 160],
    [60, 128],
    [250, 138],
  ]) {
    picture.paint((x, y) => {
      const across = around(x, peak)
      if (y < top + Math.abs(across) * 0.85 + swell(x, 23, 0) * 1.5 + swell(x, 9, 1) * 2) return undefined
      const lit = across < Math.sin(y / 5) * 3 + (y - top) * 0.2
      return y < top + 20 + swell(x, 37, 0) * 3 + swell(x, 14, 2) * 3 && (lit || (x + y) % 2)
        ? far[0]
        : far[lit ? 1 : 2]
    })
  }
  return picture
}

function hills({ near }, pointed) {
  const picture = new Picture(WIDTH, HEIGHT)
  for (const row of [0, 1]) {
    const crest = (x) => 208 + row * 26 + swell(x, 2, row * 2) * 9 + swell(x, 5, row) * 4
    const trees = Array.from({ length: 26 }, (_, at) => [chance(at, row) * WIDTH, 5 + chance(at, row, 1) * 5])
    picture.paint((x, y) => {
      const wooded = trees.some(([at, size]) => {
        const [across, up] = [Math.abs(around(x, at)), crest(at) - y]
        return pointed
          ? across < (size * 2.6 - up) * 0.33 - (y % 4 < 1) && up > -6
          : Math.hypot(across, up - size * 0.3) < size
      })
      return y > crest(x) ? near[row + (y > crest(x) + 2 + ((x + y) % 2) * 3)] : wooded && near[row + 1]
    })
  }
  return picture
}

/** Stalactites and stalagmites, some of which meet. */
function cavern(colors, seed, reach) {
  const spires = (side) =>
    Array.from({ length: 11 }, (_, at) => [
      (at + chance(at, seed)) * (WIDTH / 11),
      chance(at, seed, side) ** 2 * reach + 14,
    ])
  const [roof, floor] = [spires(1), spires(2)]
  const length = (all, x) =>
    Math.max(...all.map(([at, size]) => size * Math.exp(-Math.abs(around(x, at)) / 9)))
  const inside = (x, y) => y < 105 + length(roof, x) || y > 245 - length(floor, x)
  return new Picture(
    WIDTH,
    HEIGHT,
    (x, y) => y > 32 && inside(x, y) && colors[inside(x - 2, y) ? (inside(x + 3, y) ? 1 : 2) : 0],
  )
}

function clouds({ cloud }) {
  const puffs = [
    [50, 128],
    [170, 84],
    [270, 142],
    [335, 52],
  ].flatMap(([x, y], at) =>
    [-2, -1, 0, 1, 2].map((step) => [x + step * 10, y, 13 - Math.abs(step) * 3.5 + chance(at, step) * 4]),
  )
  return new Picture(WIDTH, HEIGHT, (x, y) => {
    const puff = puffs.find(
      ([cx, foot, radius]) => y <= foot && Math.hypot(around(x, cx), (y - foot + 2) * 1.2) < radius,
    )
    return puff && cloud[+(y > puff[1] - 3)]
  })
}

for (const [name, land] of Object.entries(LANDS)) {
  const { sky, sun } = land
  const sheet = saveTileset(name, land)
  new Picture(
    WIDTH,
    HEIGHT,
    (x, y) => sky[Math.max(0, Math.min(Math.floor((y - 45 + ((x + y) % 2) * 5) / 30), 5))],
  ).save(`${name}-sky`)
  if (name === 'cave') {
    cavern(land.far, 1, 95).save('cave-far')
    cavern(land.near, 5, 60).save('cave-near')
    continue
  }
  mountains(land).save(`${name}-far`)
  hills(land, name === 'peak').save(`${name}-near`)
  clouds(land).save(`${name}-clouds`)
  new Picture(
    56,
    56,
    (x, y) =>
      [sun, `${sun}50`, `${sun}28`][Math.max(Math.floor((Math.hypot(x - 27.5, y - 27.5) - 10) / 6), 0)],
  ).save(`${name}-sun`)
  if (name !== 'meadow') continue
  // The strip of ground that the fox runs along, behind the menu.
  const strip = new Picture(WIDTH, 112)
  const part = (id, width, height) =>
    new Picture(width, height).put(sheet, -(id % COLUMNS) * 16, -Math.floor(id / COLUMNS) * 16)
  strip
    .put(part(TILE.tree, 48, 64), 20, 0)
    .put(part(TILE.bush, 32, 16), 62, 48)
    .put(part(TILE.bush, 32, 16), 250, 48)
  for (let x = 0; x < WIDTH; x += 16) {
    if (chance(x) < 0.6) strip.put(part(TILE.plants + Math.floor(chance(x, 1) * 4), 16, 16), x, 48)
    for (const row of [0, 1, 2])
      strip.put(ground(land, { open: +!row, variant: Math.floor(chance(x, row) * 4) }), x, 64 + row * 16)
  }
  strip.save('trail')
}
