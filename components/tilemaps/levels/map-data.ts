// A level's data came either with its whole set or by itself, and nothing else need know which.
import type { Sheet, World } from '../../../core.js'
import { didYouMean, fail, listOf, rawWorld, shortUrl } from '../../../src/extend/index.js'
import type { TiledMap, TiledMapData } from '../tiles/types.js'
import type { LevelSet } from './types.js'

function cameWithSet(world: World, { partOf }: TiledMap): TiledMapData | undefined {
  if (!partOf || !rawWorld(world).game.isLoaded(partOf.whole)) return undefined
  return world.data(partOf.whole as LevelSet).maps.get(partOf.name)
}

export function hasArrived(world: World, map: TiledMap): boolean {
  return !!cameWithSet(world, map) || rawWorld(world).game.isLoaded(map)
}

/** As `world.data`, for a map or a level. */
export function mapData(world: World, map: TiledMap): TiledMapData {
  const data = cameWithSet(world, map)
  if (!data && map.partOf && !hasArrived(world, map))
    fail(`${nameOf(map)} is not loaded. List map.level(name) in the scene's assets, or wait for loadLevel().`)
  return data ?? world.data(map)
}

/** The asset whose frames a map's tiles are. */
export function sheetOf(world: World, map: TiledMap): Sheet {
  return cameWithSet(world, map) ? (map.partOf!.whole as LevelSet) : map
}

/** For the start of a message. */
export function nameOf({ url, partOf }: TiledMap): string {
  return `${partOf ? `Level '${partOf.name}' of ` : ''}'${shortUrl(url)}'`
}

/** The default is the first. It throws if the set has no such level. */
export function levelOf(world: World, set: LevelSet, name?: string): TiledMap {
  const { levels } = world.data(set)
  if (!levels) fail(`'${shortUrl(set.url)}' has no levels. They come from ldtk() and tiledWorld().`)
  if (name === undefined || levels.some((level) => level.name === name))
    return set.level(name ?? levels[0].name)
  const names = levels.map((level) => level.name)
  return fail(
    `'${shortUrl(set.url)}' has no level '${name}'.${didYouMean(`${name}`, names) || ` It has ${listOf(names)}.`}`,
  )
}
