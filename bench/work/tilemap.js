// A Tiled map of three layers, under a camera that sweeps to and fro across it.
import { paint, seeded } from './screen.js'

export const TILE = 16
/** The share of each layer's cells that hold a tile. */
export const LAYERS = { ground: 1, plants: 1 / 3, roofs: 1 / 10 }
const KINDS = 64
const SWEEP_STEPS = 1800

/** The top left corner of the view. It moves 300 pixels a second. */
export function scrollAt(step) {
  const along = SWEEP_STEPS - Math.abs((step % (SWEEP_STEPS * 2)) - SWEEP_STEPS)
  return { x: along * 8, y: along * 6 }
}

/** Each layer has tiles of its own, which are smaller than those below, so that all three show. */
export const tilesUrl = () =>
  paint(TILE * 16, TILE * 16, (context) => {
    const random = seeded(3)
    for (let tile = 0; tile < KINDS * 3; tile++) {
      const inset = Math.floor(tile / KINDS) * 2
      const side = TILE - inset * 2
      context.fillStyle = `hsl(${random() * 360} 90% 50%)`
      context.fillRect((tile % 16) * TILE + inset, (tile >> 4) * TILE + inset, side, side)
    }
  })

export function mapUrl(size) {
  const random = seeded()
  const tile = { tilewidth: TILE, tileheight: TILE }
  const extent = { width: size, height: size }
  const layers = Object.entries(LAYERS).map(([name, share], layer) => ({
    type: 'tilelayer',
    name,
    x: 0,
    y: 0,
    opacity: 1,
    visible: true,
    ...extent,
    data: Array.from({ length: size * size }, () =>
      random() < share ? 1 + layer * KINDS + Math.floor(random() * KINDS) : 0,
    ),
  }))
  const image = { image: tilesUrl(), imagewidth: TILE * 16, imageheight: TILE * 16 }
  const tilesets = [
    { name: 'tiles', firstgid: 1, columns: 16, tilecount: 256, margin: 0, spacing: 0, ...image, ...tile },
  ]
  const map = { type: 'map', orientation: 'orthogonal', ...extent, ...tile, tilesets, layers }
  return URL.createObjectURL(new Blob([JSON.stringify(map)], { type: 'application/json' }))
}
