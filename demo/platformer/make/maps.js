// Turns the plans into Tiled maps, choosing each tile from its neighbours.
import { COLUMNS, LANDS, TILE } from './lands.js'
import { chance, write } from './picture.js'
import { PLANS } from './plans.js'

const HEIGHT = 22
const FLIPPED = 0x8000_0000
const SLOPES = {
  '/': [TILE.steep, 0],
  '\\': [TILE.steep, FLIPPED],
  a: [TILE.low, 0],
  b: [TILE.high, 0],
  A: [TILE.low, FLIPPED],
  B: [TILE.high, FLIPPED],
}
const STANDING = { S: 'Start', C: 'Lantern', G: 'Beacon', m: 'Mushroom', e: 'Beetle', u: 'Burr' }
const FLOATING = { o: 'Acorn', '*': 'Gem', h: 'Heart', w: 'Bat' }

/** The whole level, as columns. A stretch's last row is repeated down into the water. */
function columnsOf({ stretches, roof }) {
  const columns = stretches.flatMap((stretch) => {
    const rows = stretch.trim().split(/\s+/)
    if (rows.some((row) => row.length !== rows[0].length))
      throw new Error(`These rows differ in length:${stretch}`)
    rows.push(...Array(3).fill(rows.at(-1)))
    return [...rows[0]].map((_, x) => [
      ...rows
        .map((row) => row[x])
        .join('')
        .padStart(HEIGHT, '.'),
    ])
  })
  if (roof) {
    columns.forEach((column, x) => {
      const nearby = columns.slice(Math.max(x - (x % 3) - 4, 0), x - (x % 3) + 7)
      const highest = Math.min(
        HEIGHT - 6,
        ...nearby.map((other) => other.findIndex((cell) => !'.R'.includes(cell))).filter((y) => y >= 0),
      )
      column.fill('R', 0, Math.max(highest - 5 - Math.floor(chance(Math.floor(x / 3)) * 2), 2))
    })
  }
  return columns.map((column) => column.map((cell) => (cell === 'R' ? '#' : cell)))
}

function groundAt(at, x, y) {
  const cell = at(x, y)
  if (cell in SLOPES) return SLOPES[cell][0] + SLOPES[cell][1]
  if (cell === '=') return TILE.plank + (at(x - 1, y) !== '=' ? 0 : at(x + 1, y) !== '=' ? 2 : 1)
  if (cell !== '#') return -1
  const [above, flip] = SLOPES[at(x, y - 1)] ?? []
  if (above === TILE.steep || above === TILE.low)
    return (above === TILE.steep ? TILE.underSteep : TILE.underLow) + flip
  const open = [at(x, y - 1), at(x + 1, y), at(x, y + 1), at(x - 1, y)].reduce(
    (bits, other, side) => bits | ((other !== '#' && !(other in SLOPES)) << side),
    0,
  )
  const variant = Math.floor(chance(x, y) * 8)
  return open === 0 && variant < 3
    ? TILE.fill + variant
    : open === 1 && variant < 4
      ? TILE.top + (variant % 2)
      : open
}

function plantsOf(at, width) {
  const plants = new Map()
  const bare = (x, y) => at(x, y + 1) === '#' && '.oeu'.includes(at(x, y)) && !plants.has(`${x},${y}`)
  const stamp = (id, left, top, columns, rows) => {
    for (let y = 0; y < rows; y++)
      for (let x = 0; x < columns; x++) plants.set(`${left + x},${top + y}`, id + y * COLUMNS + x)
  }
  for (let x = 0; x < width; x++) {
    for (let y = 0; y < HEIGHT; y++) {
      if (at(x, y) === 'T') stamp(TILE.tree, x - 1, y - 3, 3, 4)
      else if (bare(x, y) && bare(x + 1, y) && at(x + 2, y) !== 'T' && chance(x, 7) < 0.12)
        stamp(TILE.bush, x, y, 2, 1)
      else if (bare(x, y) && chance(x, 8) < 0.45)
        stamp(TILE.plants + Math.floor(chance(x, 9) * 4), x, y, 1, 1)
    }
  }
  return plants
}

function objectAt(at, x, y, hints) {
  const cell = at(x, y)
  const point = (type, down, properties = {}) => {
    const list = Object.entries(properties).map(
      ([name, value]) =>
        `<property name="${name}"${typeof value === 'number' ? ' type="int"' : ''} value="${`${value}`.replace('\n', '&#10;')}"/>`,
    )
    return `type="${type}" x="${x * 16 + 8}" y="${y * 16 + down}">${list.length ? `<properties>${list.join('')}</properties>` : ''}<point/>`
  }
  const run = (mark, dx, dy, steps = 1) =>
    at(x + dx * steps, y + dy * steps) === mark ? run(mark, dx, dy, steps + 1) : steps - 1
  if (cell in STANDING) return point(STANDING[cell], 16)
  if (cell in FLOATING) return point(FLOATING[cell], 8)
  if (cell === 'M') return point('Raft', 4, { travelX: run('-', 1, 0) * 16, travelY: run('|', 0, -1) * -16 })
  return hints[cell - 1] && point('Hint', 0, { text: hints[cell - 1] })
}

for (const [name, plan] of Object.entries(PLANS)) {
  const columns = columnsOf(plan)
  const { length: width } = columns
  const within = (value, length) => Math.min(Math.max(value, 0), length - 1)
  const at = (x, y) => columns[within(x, width)][within(y, HEIGHT)]
  const plants = plantsOf(at, width)
  const objects = columns.flatMap((column, x) =>
    column.flatMap((_, y) => objectAt(at, x, y, plan.hints) || []),
  )
  let id = 0
  const picture = (layer, file, [x, y], { size = [384, 352], place = 'offsety="32" repeatx="1"' } = {}) =>
    ` <imagelayer id="${++id}" name="${layer}" ${place} parallaxx="${x}" parallaxy="${y}">
  <image source="../art/${name}-${file}.png" width="${size[0]}" height="${size[1]}"/>
 </imagelayer>`
  const tiles = (layer, tileAt) => {
    const rows = columns[0].map((_, y) => columns.map((__, x) => tileAt(x, y) + 1).join())
    return ` <layer id="${++id}" name="${layer}" width="${width}" height="${HEIGHT}">\n  <data encoding="csv">\n${rows.join(',\n')}\n</data>\n </layer>`
  }
  const layers = [
    picture('Sky', 'sky', [0, 0.5]),
    !plan.roof &&
      picture('Sun', 'sun', [0.02, 0.5], {
        size: [56, 56],
        place: `offsetx="280" offsety="${name === 'peak' ? 160 : 128}"`,
      }),
    !plan.roof && picture('Clouds', 'clouds', [0.1, 0.5]),
    picture('Far', 'far', [0.2, 0.55]),
    picture('Near', 'near', [0.45, 0.7]),
    tiles('Plants', (x, y) => plants.get(`${x},${y}`) ?? -1),
    tiles('Spikes', (x, y) => (at(x, y) === '^' ? TILE.spikes : -1)),
    tiles('Ground', (x, y) => groundAt(at, x, y)),
    ` <objectgroup id="${++id}" name="Things">\n${objects.map((object, index) => `  <object id="${index + 1}" ${object}</object>`).join('\n')}\n </objectgroup>`,
    tiles('Water', (_, y) => [TILE.deep, TILE.water][HEIGHT - 1 - y] ?? -1),
  ]
  write(
    `levels/${name}.tmx`,
    `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="${width}" height="${HEIGHT}" tilewidth="16" tileheight="16" infinite="0" parallaxoriginx="200" parallaxoriginy="240" backgroundcolor="${LANDS[name].sky[0]}" nextlayerid="${id + 1}" nextobjectid="${objects.length + 1}">
 <tileset firstgid="1" source="${name}-tiles.xml"/>
${layers.filter(Boolean).join('\n')}
</map>
`,
  )
}
