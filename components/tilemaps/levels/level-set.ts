import type { Asset, Frame, Source } from '../../../core.js'
import {
  silentUntilAwaited,
  Datum,
  defineAsset,
  fail,
  listOf,
  type Files,
} from '../../../src/extend/index.js'
import { CHUNK } from '../tiles/cells.js'
import { MAX_LEVELS, MAX_MAP_CELLS, MAX_SET_TILES } from '../tiles/limits.js'
import type { TiledMap, TiledMapData } from '../tiles/types.js'
import type { Level, LevelSet, LevelSetData, LevelSetOptions } from './types.js'

/** The files of levels that are on their way at once. */
const FETCHED_AHEAD = 16

/** A set whose own file has been read. Levels go by their place in `names`. */
export interface LevelReader {
  readonly names: readonly string[]
  /** It grows as levels are read. */
  readonly frames: readonly Frame[]
  describe(): Promise<Level[]>
  /** Gets a level's file, if it has one, and gives the function that reads the level. */
  fetch(at: number): Promise<() => Promise<TiledMapData>>
}

/** For a count, or a list that is yet to be read. */
export function checkLevelCount(levels: number | Datum): void {
  const count = levels instanceof Datum ? (levels.value as unknown[] | undefined)?.length : levels
  if (count! > MAX_LEVELS) fail(`it has ${count} levels, and the limit is ${MAX_LEVELS}`)
}

/**
 * A level that loads by itself reads the set's file again. So it depends on nothing that a replay or a resumed
 * game might not have loaded, and a save of either file renews it.
 */
export function defineLevelSet(
  kind: string,
  url: string,
  options: LevelSetOptions,
  open: (source: Source, files: Files) => Promise<LevelReader>,
): LevelSet {
  const define = <Data>(as: string, read: (reader: LevelReader) => Promise<Data>): Asset<Data> => {
    const reading = (files?: Files) =>
      defineAsset(as, url, options, async (source) => read(await open(source, files!)))
    return { ...reading(), load: (files) => reading(files).load(files) }
  }
  const parts = new Map<string, TiledMap>()
  function level(name: string): TiledMap {
    if (typeof name !== 'string') fail(`level() takes the name of a level, not '${name}'.`)
    if (!parts.has(name)) {
      // The hash goes by this kind, which tells apart the levels that came with their set.
      const asset = define(`level ${name}`, async ({ names, fetch }) => {
        if (!names.includes(name)) fail(`it has no level '${name}'. It has ${listOf(names)}`)
        return (await fetch(names.indexOf(name)))()
      })
      parts.set(name, Object.freeze({ ...asset, partOf: Object.freeze({ whole, name }) }))
    }
    return parts.get(name)!
  }
  const whole: LevelSet = Object.freeze({
    ...define(kind, (reader) => readSet(reader, !!options.lazy)),
    level,
    part: level,
  })
  return whole
}

async function readSet(reader: LevelReader, lazy: boolean): Promise<LevelSetData> {
  const { names, frames } = reader
  if (!names.length) fail('it has no levels')
  const count = lazy ? 0 : names.length
  const coming = names
    .slice(0, Math.min(count, FETCHED_AHEAD))
    .map((_, at) => silentUntilAwaited(reader.fetch(at)))
  const levels = await reader.describe()
  const maps = new Map<string, TiledMapData>()
  const counted = new Set<TiledMapData['tiles']>()
  let [cells, tiles] = [0, 0]
  // In turn, so that frames are numbered the same whichever file comes first.
  for (let at = 0; at < count; at++) {
    const read = await coming.shift()!
    if (at + FETCHED_AHEAD < count) coming.push(silentUntilAwaited(reader.fetch(at + FETCHED_AHEAD)))
    const map = await read()
    for (const { chunks } of map.layers) cells += chunks.size * CHUNK * CHUNK
    if (!counted.has(map.tiles)) tiles += map.tiles.size
    counted.add(map.tiles)
    if (cells > MAX_MAP_CELLS || tiles > MAX_SET_TILES) {
      const what =
        cells > MAX_MAP_CELLS ? `${MAX_MAP_CELLS} cells` : `${MAX_SET_TILES} tiles in their tilesets`
      fail(`its levels together have more than ${what}, which is the limit without the option lazy`)
    }
    maps.set(names[at], map)
  }
  return { levels: Object.freeze(levels.map(frozen)), maps, frames, names: new Map(), clips: new Map() }
}

function frozen(level: Level): Level {
  level.neighbours.forEach(Object.freeze)
  ;[level.neighbours, level.properties].forEach(Object.freeze)
  return Object.freeze(level)
}
