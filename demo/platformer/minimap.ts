// A map in the corner: a second camera, which sees only the ground and a marker on each thing worth finding.
import {
  Box,
  children,
  Circle,
  findLayer,
  Layer,
  MainView,
  ScreenFixed,
  tilemap,
  Transform,
  View,
  type Entity,
  type Part,
  type TiledMap,
  type World,
} from 'kata2d'
import { INK } from './art.js'
import { enlarged } from './upright.js'

const MARKED = 1
const [WIDTH, HEIGHT] = [168, 48]

export const marker = (color: number, radius = 16): Part =>
  children([Transform({ y: -10, z: 9 }), Circle({ radius, color }), Layer({ order: MARKED })])

export function spawnMinimap(world: World, map: TiledMap, follow: Entity): void {
  const { width, height, tileWidth, tileHeight } = world.data(map)
  const copy = world.spawn(tilemap({ map }), Layer({ order: MARKED }))
  const ground = findLayer(world, copy, 'Ground')
  for (const layer of world.children(copy)) if (layer !== ground) world.despawn(layer)

  const bounds = { x: 0, y: 0, width: width * tileWidth, height: height * tileHeight }
  const view = View({
    width: WIDTH,
    height: HEIGHT,
    follow,
    bounds,
    zoom: Math.max(HEIGHT / bounds.height, 0.14),
    layers: [MARKED],
    lit: false,
    backgroundAlpha: 0,
  })
  const frame = Box({
    width: WIDTH + 8,
    height: HEIGHT + 8,
    radius: 4,
    color: INK,
    alpha: 0.72,
    outline: 2,
    outlineColor: 0x5f4099,
  })
  world.spawn(
    ScreenFixed({ anchor: 'top-right' }),
    enlarged({ x: 110, y: 120 }),
    children([Transform({ x: -172, y: 38 }), frame, view]),
  )
  world.local(MainView).layers = [0]
}
