import type { Asset, Frame, Source } from '../../../core.js'
import { Datum, defineAsset, fail, type Files } from '../../../src/extend/index.js'
import { CHUNK } from '../tiles/cells.js'
import { MAX_LEVELS, MAX_MAP_CELLS } from '../tiles/limits.js'
import type { TiledMap, TiledMapData } from '../tiles/types.js'
import { noLevel } from './map-data.js'
import type { Level, LevelSet, LevelSetData, LevelSetOptions } from './types.js'

/** A set whose own file has been read. Levels go by their place in `names`. */
export interface LevelReader {
  readonly names: readonly string[]
  /** It grows as levels are read. */
  readonly frames: readonly Frame[]
  describe(): Promise<Level[]>
  /** Begins to fetch a level's file. */
  prefetch(at: number): void
  read(at: number): Promise<TiledMapData>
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
      const asset = define('tiledMap', ({ names, read }) =>
        names.includes(name)
          ? read(names.indexOf(name))
          : fail(`it has ${noLevel(name, names).replace(/\.$/, '')}`),
      )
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
  const wanted = lazy ? [] : [...names.keys()]
  wanted.forEach((at) => reader.prefetch(at))
  const levels = await reader.describe()
  const maps = new Map<string, TiledMapData>()
  let cells = 0
  // In turn, so that frames are numbered the same whichever file comes first.
  for (const at of wanted) {
    const map = await reader.read(at)
    for (const { chunks } of map.layers) cells += chunks.size * CHUNK * CHUNK
    if (cells > MAX_MAP_CELLS)
      fail(
        `its levels have more than ${MAX_MAP_CELLS} cells in all, which is the limit without the option lazy`,
      )
    maps.set(names[at], map)
  }
  return { levels: Object.freeze(levels.map(frozen)), maps, frames, names: new Map(), clips: new Map() }
}

function frozen(level: Level): Level {
  level.neighbours.forEach(Object.freeze)
  ;[level.neighbours, level.properties].forEach(Object.freeze)
  return Object.freeze(level)
}
