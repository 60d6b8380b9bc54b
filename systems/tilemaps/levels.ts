// The levels of an LDtk project or a Tiled world, in play.
import { hasArrived, levelOf, mapData } from '../../components/tilemaps/levels/map-data.js'
import type { Level, LevelSet } from '../../components/tilemaps/levels/types.js'
import { LevelLoads, MapObject } from '../../components/tilemaps/map-layer.js'
import type { TiledMapData, TiledProperty } from '../../components/tilemaps/tiles/types.js'
import type { Entity, World } from '../../core.js'
import { fail, rawWorld } from '../../src/extend/index.js'

/** Without a pause, a player who is offline would ask for a level in every tick. */
const RETRY_SECONDS = 2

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
 * One that has `failed` is asked for again two seconds later.
 */
export function loadLevel(world: World, map: LevelSet, name: string): 'loading' | 'ready' | 'failed' {
  const level = levelOf(world, map, name)
  const { library, ticks } = rawWorld(world).game
  const loads = world.local(LevelLoads)
  const asked = loads.asked.find((each) => each.level === level)
  const note = (...retryTicks: number[]) =>
    (loads.asked = [
      ...loads.asked.filter((each) => each !== asked),
      ...retryTicks.map((retryTick) => ({ level, retryTick })),
    ])
  if (hasArrived(world, level)) {
    if (asked) note()
    return 'ready'
  }
  if (!library.isAwaited(level)) {
    if (asked && ticks < asked.retryTick) return 'failed'
    const hasJustFailed = asked?.retryTick === 0
    note(hasJustFailed ? ticks + RETRY_SECONDS * world.tickRate : 0)
    if (hasJustFailed) return 'failed'
  }
  return library.request([level]).failed ? 'failed' : 'loading'
}

/** The entity for an LDtk reference or `iid`. Nothing, if the reference is null or its entity is not in this world. */
export function findObject(world: World, reference: TiledProperty): Entity | undefined {
  if (reference === null) return undefined
  const iid = typeof reference === 'object' ? (reference as { iid?: unknown }).iid : reference
  if (typeof iid !== 'string')
    fail(`findObject() takes an EntityRef field or an iid, not ${JSON.stringify(reference)}.`)
  return world.find([MapObject]).find((entity) => world.get(entity, MapObject).iid === iid)
}
