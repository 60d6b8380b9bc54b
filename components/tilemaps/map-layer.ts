import { component, Transform, Visibility } from '../../core.js'
import { Gridded, type RawWorld, type TileGrid } from '../../src/extend/index.js'
import { mapData } from './levels/map-data.js'
import { CHUNK, patchesIn, readCell, type Edits } from './tiles/cells.js'
import type { TiledMap, TiledMapData } from './tiles/types.js'

/** On the entity that `tilemap()` makes. Its layers are its children. */
export const Tilemap = /* @__PURE__ */ component(
  'Tilemap',
  { map: null as TiledMap | null },
  { requires: [Transform], feature: 'tilemaps', readOnly: ['map'] },
)

/** A layer or a group of a map. */
export const MapLayer = /* @__PURE__ */ component(
  'MapLayer',
  {
    map: null as TiledMap | null,
    /** Its place in the `layers` of its map's data. */
    index: 0,
    /** Multiplies the colours of its tiles or its image. It starts with the tints of its groups in it. */
    tint: 0xffffff,
    /** @internal What `setTile` has changed. */
    edits: null as Edits,
  },
  {
    requires: [Visibility],
    feature: 'tilemaps',
    colors: ['tint'],
    readOnly: ['map', 'index'],
    traits: [/* @__PURE__ */ Gridded(gridOf)],
  },
)

/** On the entity of an LDtk entity, for `findObject`. */
export const MapObject = /* @__PURE__ */ component(
  'MapObject',
  { iid: '' },
  { feature: 'tilemaps', readOnly: ['iid'] },
)

/** The levels that `loadLevel` has asked for in vain so far. `retryTick` is 0 while one is on its way. */
export const LevelLoads = /* @__PURE__ */ component('LevelLoads', {
  asked: [] as readonly { readonly level: TiledMap; readonly retryTick: number }[],
})

/** The map that a layer is in, with the cells and the tiles of that layer. */
export function gridDataOf(world: RawWorld, row: number): TiledMapData {
  const { map, index } = world.table.store(MapLayer).columns
  const data = mapData(world, map[row]!)
  return data.layers[index[row]].grid ?? data
}

function gridOf(world: RawWorld, row: number): TileGrid {
  const { columns } = world.table.store(MapLayer)
  const { layers, tileWidth, tileHeight, orientation } = gridDataOf(world, row)
  const [{ chunks }, edits] = [layers[columns.index[row]], columns.edits[row]]
  return {
    width: tileWidth,
    height: tileHeight,
    orthogonal: orientation === 'orthogonal',
    sources: [chunks, edits],
    read: (x, y) => readCell(chunks, edits, x, y),
    areas: () =>
      patchesIn(chunks, edits, { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity }).map(
        ({ x, y }) => ({ x, y, width: CHUNK, height: CHUNK }),
      ),
  }
}
