import type { FileOptions } from '../../../core.js'
import { silentUntilAwaited, checkOptions, defineAsset, MAX_IMAGE_SIZE } from '../../../src/extend/index.js'
import { FrameList } from '../tiles/frame-list.js'
import { MAX_CELL_REACH } from '../tiles/limits.js'
import type { Grid, TiledMap, TiledMapData } from '../tiles/types.js'
import { Catalogue } from './catalogue.js'
import { choice, colorOf, parseEntry, type Entry } from './entry.js'
import { layersOf, listLayers } from './layers.js'
import { classesOf } from './project.js'
import { describe } from './properties.js'
import type { Context } from './reference.js'

/** For `tiledMap`: where its tilesets and images are, and how they are sampled. */
export interface TiledMapOptions extends FileOptions {
  /** False keeps pixel art crisp. The default is the game's setting. */
  readonly smooth?: boolean
  /** The path from this file to its `.tiled-project`, which holds the default values of custom classes. */
  readonly project?: string
}

/** Defines a map saved by Tiled, as TMX or JSON. List it in a scene's `assets`, and spawn a `tilemap()`. */
/* @__NO_SIDE_EFFECTS__ */
export function tiledMap(url: string, options: TiledMapOptions = {}): TiledMap {
  checkOptions('tiledMap()', options, 'files smooth project')
  return defineAsset('tiledMap', url, options, async (source) => {
    const [bytes, classes] = [
      silentUntilAwaited(source.bytes()),
      silentUntilAwaited(classesOf(source, options.project)),
    ]
    const map = parseEntry(await bytes, 'map')
    const context = { source, smooth: options.smooth, classes: await classes, trail: [url], known: new Map() }
    return readMap(map, context, new FrameList())
  })
}

export async function readMap(map: Entry, context: Context, sheet: FrameList): Promise<TiledMapData> {
  const grid = gridOf(map)
  const listed = listLayers(map, context)
  const catalogue = new Catalogue(sheet)
  await catalogue.addAll(map.all('tilesets', 'tileset'), context)
  const layers = await layersOf(listed, context, catalogue)
  const { tilesets, tiles, frames } = catalogue
  const background = map.get('backgroundcolor')
  return {
    ...grid,
    ...describe(map, context.classes),
    background: background.value ? colorOf(background, 0).color : null,
    parallaxOrigin: { x: map.get('parallaxoriginx').number(0), y: map.get('parallaxoriginy').number(0) },
    tilesets,
    tiles,
    layers,
    frames,
    names: new Map(),
    clips: new Map(),
  }
}

export function gridOf(map: Entry): Grid {
  const orientation = choice(map.get('orientation'), ['orthogonal', 'isometric', 'staggered', 'hexagonal'])
  const least = orientation === 'staggered' || orientation === 'hexagonal' ? 2 : 1
  const [tileWidth, tileHeight] = [map.get('tilewidth'), map.get('tileheight')].map((size) =>
    size.count(MAX_IMAGE_SIZE) < least ? size.refuse(`at least ${least}`) : size.number(),
  )
  return {
    orientation,
    renderOrder: choice(map.get('renderorder'), ['right-down', 'right-up', 'left-down', 'left-up']),
    infinite: map.get('infinite').boolean(),
    width: map.get('width').count(MAX_CELL_REACH),
    height: map.get('height').count(MAX_CELL_REACH),
    tileWidth,
    tileHeight,
    staggerAxis: choice(map.get('staggeraxis'), ['y', 'x']),
    staggerIndex: choice(map.get('staggerindex'), ['odd', 'even']),
    hexSideLength: orientation === 'hexagonal' ? map.get('hexsidelength').count(MAX_IMAGE_SIZE, 0) : 0,
  }
}
