// The levels of an LDtk project or a Tiled world, in play.
import { hasArrived, levelOf, mapData } from '../../components/tilemaps/levels/map-data.js'
import type { Level, LevelSet } from '../../components/tilemaps/levels/types.js'
import { MapObject } from '../../components/tilemaps/map-layer.js'
import type { TiledMapData, TiledProperty } from '../../components/tilemaps/tiles/types.js'
import type { Entity, World } from '../../core.js'
import { fail, rawWorld } from '../../src/extend/index.js'

/** A level's place, fields and neighbours, which are known before it is loaded. */
export function findLevel(world: World, map: LevelSet, name: string): Level {
  const { partOf } = levelOf(world, map, name)
  return world.data(map).levels.find((level) => level.name === partOf!.name)!
}

/** A loaded level's layers, objects and tiles, as `world.data` gives those of a Tiled map. */
export function levelData(world: World, map: LevelSet, name: string): TiledMapData {
  return mapData(world, levelOf(world, map, name))
}

/**
 * Asks for a lazy level while the game goes on, and says how it stands. Call it in each tick until it is `ready`.
 * After `failed`, `world.retry()` asks again.
 */
export function loadLevel(world: World, map: LevelSet, name: string): 'loading' | 'ready' | 'failed' {
  const level = levelOf(world, map, name)
  if (hasArrived(world, level)) return 'ready'
  return rawWorld(world).game.library.request([level]).failed ? 'failed' : 'loading'
}

/** The entity for an LDtk reference or `iid`. Nothing, if the reference is null or its entity is not in this world. */
export function findObject(world: World, reference: TiledProperty): Entity | undefined {
  if (reference === null) return undefined
  const iid = typeof reference === 'object' ? (reference as { iid?: unknown }).iid : reference
  if (typeof iid !== 'string')
    fail(`findObject() takes an EntityRef field or an iid, not ${JSON.stringify(reference)}.`)
  return world.find([MapObject]).find((entity) => world.get(entity, MapObject).iid === iid)
}
