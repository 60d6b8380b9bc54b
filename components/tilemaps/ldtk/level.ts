import type { Rect } from '../../../core.js'
import type { Datum } from '../../../src/extend/index.js'
import { CHUNK } from '../tiles/cells.js'
import { MAX_CELL_REACH, MAX_LAYERS, MAX_MAP_CELLS } from '../tiles/limits.js'
import type { TiledLayer, TiledMapData } from '../tiles/types.js'
import { backgroundOf } from './background.js'
import { entityOf } from './entities.js'
import { fieldsOf } from './fields.js'
import { intGridCells } from './int-grid.js'
import { paintLayer, PlacedTiles } from './placed-tiles.js'
import { gridSizeOf } from './tilesets.js'
import type { Project } from './types.js'
import {
  checkLimit,
  colorOf,
  lengthOf,
  MAX_ENTITIES,
  MAX_PIXELS,
  MAX_PLACED_TILES,
  pixelsOf,
} from './values.js'

/** What Tiled has and LDtk has not. */
const PLAIN: Omit<TiledLayer, 'name' | 'type'> = {
  id: 0,
  class: '',
  properties: /* @__PURE__ */ Object.freeze({}),
  parent: -1,
  visible: true,
  opacity: 1,
  offset: { x: 0, y: 0 },
  parallax: { x: 1, y: 1 },
  tint: 0xffffff,
  tintAlpha: 1,
  blendMode: 'normal',
  chunks: /* @__PURE__ */ new Map(),
  objects: [],
  topDown: false,
  repeatX: false,
  repeatY: false,
}

export async function readLevel(json: Datum, project: Project): Promise<TiledMapData> {
  checkLimit(lengthOf(json.get('layerInstances')), MAX_LAYERS, 'layers in a level')
  // LDtk lists the top layer first.
  const instances = json.get('layerInstances').list().toReversed()
  checkSizes(instances)
  const [width, height] = ['pxWid', 'pxHei'].map((key) => json.get(key).count(MAX_PIXELS))
  const bounds = { x: 0, y: 0, width, height }
  const background = colorOf(json.get('__bgColor'))
  const { gridSize, tiles, atlases, sheet } = project
  const layers: TiledLayer[] = [
    {
      ...PLAIN,
      name: '__background',
      type: 'image',
      paint: await backgroundOf(json, background, bounds, project),
    },
  ]
  const map: TiledMapData = {
    orientation: 'orthogonal',
    renderOrder: 'right-down',
    infinite: false,
    width: Math.ceil(width / gridSize),
    height: Math.ceil(height / gridSize),
    tileWidth: gridSize,
    tileHeight: gridSize,
    staggerAxis: 'y',
    staggerIndex: 'odd',
    hexSideLength: 0,
    class: '',
    properties: fieldsOf(json, gridSize, project),
    background,
    parallaxOrigin: { x: 0, y: 0 },
    tilesets: [...atlases.values()].flatMap(({ tileset, texture }) => (texture ? tileset : [])),
    tiles,
    layers,
    frames: sheet.frames,
    names: new Map(),
    clips: new Map(),
  }
  const ids = { next: 1 }
  for (const instance of instances) layers.push(layerOf(instance, map, bounds, project, ids))
  return map
}

/** Before anything is made of them. */
function checkSizes(instances: readonly Datum[]): void {
  const sum = (count: (instance: Datum) => number) =>
    instances.reduce((total, each) => total + count(each), 0)
  const side = (cells: Datum) => Math.ceil(cells.count(MAX_CELL_REACH) / CHUNK) * CHUNK
  checkLimit(
    sum((each) => side(each.get('__cWid')) * side(each.get('__cHei'))),
    MAX_MAP_CELLS,
    'cells in a level',
  )
  checkLimit(
    sum((each) => lengthOf(each.get('gridTiles')) + lengthOf(each.get('autoLayerTiles'))),
    MAX_PLACED_TILES,
    'tiles in a level',
  )
  checkLimit(
    sum((each) => lengthOf(each.get('entityInstances'))),
    MAX_ENTITIES,
    'entities in a level',
  )
}

function layerOf(
  json: Datum,
  map: TiledMapData,
  level: Rect,
  project: Project,
  ids: { next: number },
): TiledLayer {
  const kind = json.get('__type').string()
  if (!/^(IntGrid|AutoLayer|Tiles|Entities)$/.test(kind))
    json.get('__type').refuse('a type of layer that this release of kata2d knows')
  const id = json.get('layerDefUid').number()
  const def =
    project.layers.get(id) ?? json.get('layerDefUid').refuse(`the uid of one of the project's layers`)
  const size = gridSizeOf(json.get('__gridSize'))
  const [width, height] = ['__cWid', '__cHei'].map((key) => json.get(key).number())
  const [offsetX, offsetY] = ['__pxTotalOffsetX', '__pxTotalOffsetY'].map((key) => pixelsOf(json.get(key), 0))
  const [factorX, factorY, pivotX, pivotY] = [
    'parallaxFactorX',
    'parallaxFactorY',
    'tilePivotX',
    'tilePivotY',
  ].map((key) => pixelsOf(def.get(key), 0))
  // As in the editor: a layer that shrinks scrolls from the level's corner, and any other from its centre.
  const shrinks = def.get('parallaxScaling').boolean(true)
  const scale = shrinks ? Math.max(1 - factorX, 0.01) : 1
  const hasValues = kind === 'IntGrid'
  const grid: TiledMapData = {
    ...map,
    width,
    height,
    tileWidth: size,
    tileHeight: size,
    tilePivot: { x: pivotX, y: pivotY },
    ...(hasValues && { tiles: project.values.get(id), tilesets: [] }),
  }
  const layer = {
    ...PLAIN,
    id,
    name: json.get('__identifier').string(),
    class: kind,
    visible: json.get('visible').boolean(true),
    opacity: json.get('__opacity').number(1),
    offset: { x: offsetX * scale, y: offsetY * scale },
    parallax: { x: 1 - factorX, y: 1 - factorY },
    parallaxOrigin: shrinks ? undefined : { x: level.width / 2, y: level.height / 2 },
    scale,
    grid,
  }
  if (kind === 'Entities') {
    const objects = json
      .get('entityInstances')
      .list()
      .map((entity) => entityOf(entity, ids.next++, size, project))
    return { ...layer, type: 'objects', objects }
  }
  const atlas = project.atlases.get(json.get('__tilesetDefUid').number(-1))
  const placed = new PlacedTiles(json.get(kind === 'Tiles' ? 'gridTiles' : 'autoLayerTiles'), atlas, size)
  const chunks = hasValues
    ? intGridCells(json.get('intGridCsv'), width, height, grid.tiles)
    : placed.cells(width, height)
  const bounds = { x: -offsetX, y: -offsetY, width: level.width / scale, height: level.height / scale }
  const picture = { placed, atlas, tiles: project.tiles, grid, chunks, hasValues, bounds }
  return { ...layer, type: 'tiles', chunks, paint: (brush, request) => paintLayer(brush, picture, request) }
}
