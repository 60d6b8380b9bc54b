// A slow model of a grid, which takes its neighbours from where the tile map puts its cells.
import { cellCenter, findLayer, navigation, tiledMap, tilemap, tilemaps, tileNavGrid } from 'kata2d'
import { oneScene, range } from '../support/games.js'
import { layer, tag, TILES, tileset, tmx } from '../support/tiled.js'

const dataUrl = (type, content) => `data:${type};base64,${Buffer.from(content).toString('base64')}`
const costing = (id, value) =>
  tag('tile', { id }, tag('properties', {}, tag('property', { name: 'cost', type: 'float', value })))

/** By gid. */
export const TILE_COSTS = [1, Infinity, 3, 0.5]

const staggers = ['x', 'y'].flatMap((staggeraxis) =>
  ['odd', 'even'].map((staggerindex) => ({ staggeraxis, staggerindex })),
)
const diamonds = [
  { orientation: 'orthogonal' },
  { orientation: 'isometric' },
  ...staggers.map((each) => ({ orientation: 'staggered', ...each })),
]

export const TOPOLOGIES = [
  ...diamonds.flatMap((map) => [4, 8].map((ways) => ({ map, ways }))),
  ...staggers.map((each) => ({ map: { orientation: 'hexagonal', hexsidelength: 10, ...each }, ways: 6 })),
].map((each) => ({ ...each, name: `${Object.values(each.map).join(' ')}, ${each.ways} ways` }))

export async function tiledWorld({ map: values, ways }, gids, options = { costProperty: 'cost' }) {
  const size = { width: gids[0].length, height: gids.length, tilewidth: 20, tileheight: 20 }
  const text = tmx(
    { ...size, ...values },
    tileset({}, costing(0, 0), costing(1, 3), costing(2, 0.5)),
    layer(gids),
  )
  const map = tiledMap(dataUrl('text/xml', text), { files: { 'tiles.png': dataUrl('image/png', TILES) } })
  const { player, world } = await oneScene({ assets: [map] }, { use: [navigation, tilemaps] })
  const ground = findLayer(world, world.spawn(tilemap({ map, x: 7, y: -3 })), 'ground')
  const grid = world.spawn(tileNavGrid({ layer: ground, ways, ...options }))
  const cells = range(size.width * size.height).map((at) => ({
    x: at % size.width,
    y: Math.floor(at / size.width),
  }))
  const centres = cells.map((cell) => cellCenter(world, ground, cell))
  const side = values.orientation === 'orthogonal' ? 20 : Math.sqrt(200)
  const apart = (a, b) => Math.hypot(centres[a].x - centres[b].x, centres[a].y - centres[b].y)
  const within = (a, near, far) => range(cells.length).filter((b) => apart(a, b) > near && apart(a, b) < far)
  const touching = cells.map((_, a) => within(a, 0, ways === 6 ? 21 : side + 1))
  const steps = cells.map((_, a) => [
    ...touching[a].map((to) => ({ to, length: 1, between: [] })),
    ...(ways === 8 ? within(a, side + 1, side * 1.5) : [])
      .map((to) => ({
        to,
        length: Math.SQRT2,
        between: touching[a].filter((each) => touching[to].includes(each)),
      }))
      .filter(({ between }) => between.length === 2),
  ])
  return { player, world, ground, grid, cells, centres, steps }
}

export const openSteps = (steps, costs, from) =>
  steps[from].filter(({ to, between }) => [from, to, ...between].every((at) => costs[at] < Infinity))

/** The cost from one cell to each. */
export function dijkstra(steps, costs, from) {
  const totals = costs.map((cost, at) => (at === from && cost < Infinity ? 0 : Infinity))
  const waiting = new Set(range(costs.length))
  while (waiting.size) {
    const nearest = [...waiting].reduce((a, b) => (totals[b] < totals[a] ? b : a))
    waiting.delete(nearest)
    for (const { to, length } of openSteps(steps, costs, nearest))
      totals[to] = Math.min(totals[to], totals[nearest] + length * costs[to])
  }
  return totals
}
