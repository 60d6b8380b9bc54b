import { CameraBounds, Collider, findLayer, TileCollider, tilemap, tileNavGrid } from 'kata2d'
import type { Entity, World } from 'kata2d'
import { garden } from './art.js'
import { WALL } from './rules.js'

/** The garden is a square. */
export function gardenSize(world: World): number {
  const { width, tileWidth } = world.data(garden)
  return width * tileWidth
}

/** Spawns the map with solid walls, and returns its navigation grid. */
export function plantGarden(world: World): Entity {
  const size = gardenSize(world)
  const walls = findLayer(world, world.spawn(tilemap({ map: garden })), 'Walls')
  world.add(walls, TileCollider(), Collider({ layer: WALL }))
  world.spawn(CameraBounds({ left: 0, top: 0, right: size, bottom: size }))
  return world.spawn(tileNavGrid({ layer: walls }))
}
