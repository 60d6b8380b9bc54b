import type { Rect, Size, Source } from '../../../core.js'
import {
  silentUntilAwaited,
  baseName,
  checkOptions,
  fail,
  parseJson,
  type Datum,
} from '../../../src/extend/index.js'
import { checkLevelCount, defineLevelSet, type LevelReader } from '../levels/level-set.js'
import { neighboursOf } from '../levels/neighbours.js'
import type { LevelSet, LevelSetOptions } from '../levels/types.js'
import { FrameList } from '../tiles/frame-list.js'
import { Lattice } from '../tiles/lattice.js'
import type { Grid } from '../tiles/types.js'
import { parseEntry } from './entry.js'
import { classesOf } from './project.js'
import { gridOf, readMap, type TiledMapOptions } from './tiled-map.js'

/** For `tiledWorld`. */
export interface TiledWorldOptions extends TiledMapOptions, LevelSetOptions {
  /** The names of the files beside a world that has patterns. The default is those in `files`. */
  readonly maps?: readonly string[]
}

/** Its size is 0 if the world does not give one. */
interface PlacedMap extends Rect {
  readonly path: string
}

/** Defines a Tiled `.world`, whose maps are its levels. Spawn one with `tilemap({ map, level })`. */
/* @__NO_SIDE_EFFECTS__ */
export function tiledWorld(url: string, options: TiledWorldOptions = {}): LevelSet {
  checkOptions('tiledWorld()', options, 'files smooth project lazy maps')
  return defineLevelSet('tiledWorld', url, options, (source) => open(source, options))
}

async function open(source: Source, options: TiledWorldOptions): Promise<LevelReader> {
  const project = silentUntilAwaited(classesOf(source, options.project))
  const placed = mapsOf(await source.text(), options)
  const shared = { smooth: options.smooth, classes: await project, known: new Map() }
  const sheet = new FrameList()
  const unsized = placed.filter(({ width, height }) => !width || !height)
  const names = placed.map(({ path }) => baseName(path).replace(/\.[^.]*$/, ''))
  const isShared = (name: string) => names.indexOf(name) !== names.lastIndexOf(name)
  const levelNames = names.map((name, at) => (isShared(name) ? placed[at].path : name))
  return {
    names: levelNames,
    frames: sheet.frames,
    async describe() {
      unsized.forEach(({ path }) => source.prefetch(path))
      const areas: (Rect & { name: string })[] = []
      for (const [at, { path, x, y, width, height }] of placed.entries()) {
        const size =
          width && height
            ? { width, height }
            : await source.include(path, (_, bytes) => sizeOf(gridOf(parseEntry(bytes, 'map'))))
        areas.push({ name: levelNames[at], x, y, ...size })
      }
      return areas.map((area) => ({
        ...area,
        world: '',
        depth: 0,
        properties: {},
        neighbours: neighboursOf(area, areas),
      }))
    },
    fetch: (at) =>
      source.include(placed[at].path, (file, bytes) => {
        const context = { ...shared, source: file, trail: [file.url] }
        return () => file.reading(() => readMap(parseEntry(bytes, 'map'), context, sheet))
      }),
  }
}

function mapsOf(text: string, options: TiledWorldOptions): PlacedMap[] {
  if (/^\s*</.test(text)) fail('it is not a Tiled world, which is JSON. Load one map with tiledMap()')
  const root = parseJson(text)
  const [maps, patterns] = [root.get('maps'), root.get('patterns')]
  if (!maps.exists && !patterns.exists) fail('it is not a Tiled world, which lists maps or patterns')
  checkLevelCount(maps)
  checkLevelCount(patterns)
  const listed = maps.list().map((map) => {
    const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((key) =>
      Math.round(map.get(key).number(0)),
    )
    return {
      path: map.get('fileName').string(),
      x,
      y,
      width: Math.max(width, 0),
      height: Math.max(height, 0),
    }
  })
  const names = options.maps ?? Object.keys(options.files ?? {}).map(baseName)
  const matched = patterns.list().flatMap((pattern) => matchesOf(pattern, names))
  if (patterns.list().length && !matched.length && !options.maps)
    fail(
      `it finds its maps by a pattern, and a page cannot list a folder. Name them in the option maps: ['a.tmx', …]`,
    )
  // A map is where the world first puts it.
  const byPath = new Map<string, PlacedMap>()
  for (const map of [...listed, ...matched]) if (!byPath.has(map.path)) byPath.set(map.path, map)
  checkLevelCount(byPath.size)
  return [...byPath.values()]
}

/** The first two groups of a pattern are a map's column and row. */
function matchesOf(pattern: Datum, names: readonly string[]): PlacedMap[] {
  const written = pattern.get('regexp')
  let regexp: RegExp
  try {
    // Qt also names a group as Python does.
    regexp = new RegExp(written.string().replaceAll('(?P<', '(?<'))
  } catch {
    return written.refuse('a regular expression')
  }
  const [stepX, stepY] = ['multiplierX', 'multiplierY'].map((key) => pattern.get(key).number(1))
  const width = Math.abs(pattern.get('mapWidth').number(stepX))
  const height = Math.abs(pattern.get('mapHeight').number(stepY))
  return names.flatMap((path) => {
    const match = regexp.exec(path)
    if (!match) return []
    const x = Number(match[1]) * stepX + pattern.get('offsetX').number(0)
    const y = Number(match[2]) * stepY + pattern.get('offsetY').number(0)
    return Number.isFinite(x + y)
      ? { path, x, y, width, height }
      : written.refuse('a pattern that captures two numbers')
  })
}

/** The box round a map's cells, some of whose last two rows and columns reach furthest. */
function sizeOf(grid: Grid): Size {
  const lattice = new Lattice(grid)
  const ends = (count: number) => [0, 1, count - 2, count - 1].filter((at) => at >= 0 && at < count)
  const cells = ends(grid.width).flatMap((x) => ends(grid.height).map((y) => [x, y] as const))
  return {
    width: Math.max(0, ...cells.map(([x, y]) => lattice.left(x, y) + lattice.width)),
    height: Math.max(0, ...cells.map(([x, y]) => lattice.top(x, y) + lattice.height)),
  }
}
