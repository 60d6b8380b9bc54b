// Writes the garden as a Tiled map. One quarter is planned, and mirrored into the other three.
import { writeFileSync } from 'node:fs'
import { dice } from './paint.js'

const SIZE = 56
const roll = dice(3)

/** `[x, y, width, height]` in cells from the centre. Every gap is wide enough for the boss. */
const WALLS = [
  [2, 4, 3, 1],
  [4, 2, 1, 3],
  [0, 10, 3, 1],
  [10, 0, 1, 3],
  [8, 8, 2, 2],
  [6, 14, 5, 1],
  [14, 6, 1, 5],
  [15, 15, 4, 1],
  [15, 15, 1, 4],
  [2, 19, 2, 2],
  [19, 2, 2, 2],
  [8, 21, 4, 1],
  [21, 8, 1, 4],
  [22, 22, 2, 2],
  [27, 0, 1, 28],
  [0, 27, 28, 1],
]

const fromCentre = (cell) => Math.abs(cell - (SIZE - 1) / 2) - 0.5
const inside =
  (x, y) =>
  ([left, top, width, height]) =>
    x >= left && x < left + width && y >= top && y < top + height
const isWall = (x, y) => WALLS.some(inside(fromCentre(x), fromCentre(y)))

function wallAt(x, y) {
  if (!isWall(x, y)) return 0
  return 1 + isWall(x, y - 1) + isWall(x + 1, y) * 2 + isWall(x, y + 1) * 4 + isWall(x - 1, y) * 8
}

function groundAt(x, y) {
  const [across, down] = [x, y].map(fromCentre)
  const reach = Math.hypot(across, down)
  if (isWall(x, y)) return 0
  if (reach < 2.5 || !across || !down || Math.abs(reach - 17.5) < 0.8) return 17 + Math.floor(roll() * 4)
  return roll() < 0.55 ? 21 + Math.floor(roll() * 12) : 0
}

function layer(id, name, tileAt) {
  const cells = Array.from({ length: SIZE }, (_, index) => index)
  return ` <layer id="${id}" name="${name}" width="${SIZE}" height="${SIZE}">
  <data encoding="csv">
${cells.map((y) => cells.map((x) => tileAt(x, y))).join(',\n')}
  </data>
 </layer>`
}

// The tiles are painted at twice the size of a cell, and drawn at the grid's.
writeFileSync(
  new URL('../map/garden.tmx', import.meta.url),
  `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="${SIZE}" height="${SIZE}" tilewidth="48" tileheight="48" infinite="0" nextlayerid="3" nextobjectid="1">
 <tileset firstgid="1" name="garden" tilewidth="96" tileheight="96" tilecount="32" columns="8" tilerendersize="grid">
  <image source="tiles.png" width="768" height="384"/>
 </tileset>
${layer(1, 'Ground', groundAt)}
${layer(2, 'Walls', wallAt)}
</map>
`,
)
