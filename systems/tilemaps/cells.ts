// Reading and changing a map in play.
import { mapData, nameOf } from '../../components/tilemaps/levels/map-data.js'
import { gridDataOf, MapLayer, Tilemap } from '../../components/tilemaps/map-layer.js'
import {
  DIAGONAL,
  FLIP_X,
  FLIP_Y,
  GID_MASK,
  readCell,
  TURN_120,
  withinReach,
  writeCell,
  type Edits,
} from '../../components/tilemaps/tiles/cells.js'
import { Lattice } from '../../components/tilemaps/tiles/lattice.js'
import { MAX_CELL_REACH } from '../../components/tilemaps/tiles/limits.js'
import type { Chunks, Tile, TiledMapData } from '../../components/tilemaps/tiles/types.js'
import type { Entity, Point, World } from '../../core.js'
import {
  apply,
  checkOptions,
  didYouMean,
  EVERY_FIELD,
  fail,
  listOf,
  Placement,
  rawWorld,
  unapply,
  type RawWorld,
} from '../../src/extend/index.js'

/** Tiled's flags for a cell. */
export interface Flips {
  readonly flipX?: boolean
  readonly flipY?: boolean
  /** Swaps x and y before the flips. On a hexagonal map it turns the tile 60 degrees clockwise after them. */
  readonly diagonal?: boolean
  /** On a hexagonal map, turns the tile 120 degrees clockwise. */
  readonly turn120?: boolean
}

const FLAGS = { flipX: FLIP_X, flipY: FLIP_Y, diagonal: DIAGONAL, turn120: TURN_120 }

/** Finds a tile layer's cells. `of` overwrites this object's fields and allocates nothing. */
export class LayerCells {
  row = 0
  map!: TiledMapData
  chunks!: Chunks
  edits: Edits = null
  readonly #world: RawWorld
  readonly #layers

  constructor(world: RawWorld) {
    this.#world = world
    this.#layers = world.table.store(MapLayer)
  }

  of(entity: Entity): this {
    const { has, columns } = this.#layers
    const row = (this.row = this.#world.rowOf(entity))
    if (!has[this.#world.table.kinds[row]])
      fail(`Entity ${entity} is not a layer of a map. Find one with findLayer(world, map, name).`)
    this.map = gridDataOf(this.#world, row)
    const { type, name, chunks } = this.map.layers[columns.index[row]]
    if (type !== 'tiles') fail(`Layer '${name}' has no cells: its type is '${type}'.`)
    this.chunks = chunks
    this.edits = columns.edits[row]
    return this
  }

  /** A gid with its flags, or 0. */
  read(x: number, y: number): number {
    return readCell(this.chunks, this.edits, x, y)
  }

  write(x: number, y: number, value: number): void {
    // A checked write would walk all the edits to freeze them, and these are frozen as they are made.
    this.#layers.columns.edits[this.row] = this.edits = writeCell(this.chunks, this.edits, x, y, value)
    this.#layers.touch(this.row, EVERY_FIELD)
  }
}

function cellsOf(world: World, layer: Entity, { x, y }: Point): LayerCells {
  if (!Number.isInteger(x) || !Number.isInteger(y))
    fail(`A cell has whole coordinates, not (${x}, ${y}). cellAt() gives the cell at a point.`)
  return rawWorld(world).cached(LayerCells).of(layer)
}

/** The entity of a map's lowest layer or group with a name, or with a path such as `'Town/Walls'`. */
export function findLayer(world: World, map: Entity, name: string): Entity {
  const asset = world.get(map, Tilemap).map!
  const { layers } = mapData(world, asset)
  const below = (parent: Entity, prefix: string): { entity: Entity; own: string; path: string }[] =>
    world.children(parent).flatMap((entity) => {
      if (!world.has(entity, MapLayer)) return []
      const own = layers[world.get(entity, MapLayer).index].name
      return [{ entity, own, path: prefix + own }, ...below(entity, `${prefix}${own}/`)]
    })
  const all = below(map, '')
  const found = all.find(({ path }) => path === name) ?? all.find(({ own }) => own === name)
  if (found) return found.entity
  const paths = all.map(({ path }) => path)
  return fail(
    `${nameOf(asset)} has no layer '${name}'.${didYouMean(name, paths) || ` It has ${listOf(paths)}.`}`,
  )
}

/** Nothing, for a cell that is empty or outside the map. */
export function tileAt(world: World, layer: Entity, cell: Point): Tile | undefined {
  const cells = cellsOf(world, layer, cell)
  return cells.map.tiles.get(cells.read(cell.x, cell.y) & GID_MASK)
}

/** How the tile in a cell is flipped. Apply `diagonal`, which swaps x and y, first. */
export function flipsAt(world: World, layer: Entity, cell: Point): Required<Flips> {
  const value = cellsOf(world, layer, cell).read(cell.x, cell.y)
  return Object.fromEntries(
    Object.entries(FLAGS).map(([name, bit]) => [name, !!(value & bit)]),
  ) as Required<Flips>
}

/** Puts a tile in a cell, by its gid and with any flips. Gid 0 empties the cell. */
export function setTile(
  world: World,
  layer: Entity,
  cell: Point,
  tile: number | (Flips & { readonly gid: number }),
): void {
  const cells = cellsOf(world, layer, cell)
  const { x, y } = cell
  const { infinite, width, height, tiles, tilesets } = cells.map
  if (infinite ? !withinReach(x, y) : x < 0 || y < 0 || x >= width || y >= height) {
    const size = infinite ? `reaches ${MAX_CELL_REACH} cells each way` : `is ${width}×${height}`
    fail(`Cell (${x}, ${y}) is outside the map, which ${size}.`)
  }
  const gid = typeof tile === 'object' ? tile?.gid : tile
  if (gid !== 0 && !tiles.has(gid)) {
    if (!tilesets.length && tiles.size)
      fail(`The layer has no value ${gid}. It has ${listOf([...tiles.keys()].map(String))}.`)
    const starts = listOf(tilesets.map(({ name, firstGid }) => `${name}: ${firstGid}`))
    fail(
      `The map has no tile with gid ${gid}. A gid is a tile's id plus its tileset's first gid (${starts}).`,
    )
  }
  let value = gid
  // One of the map's own tiles, as `tileAt` gives it, has more fields than these.
  if (typeof tile === 'object' && tile !== tiles.get(gid)) {
    checkOptions('The tile for setTile()', tile, 'gid flipX flipY diagonal turn120')
    for (const [name, bit] of Object.entries(FLAGS)) if (gid && tile[name as keyof Flips]) value += bit
  }
  cells.write(x, y, value)
}

/** The data of a layer's map, with the layer's own cells and tiles. In LDtk, these differ from layer to layer. */
export function layerGrid(world: World, layer: Entity): TiledMapData {
  if (!world.has(layer, MapLayer))
    fail(`Entity ${layer} is not a layer of a map. Find one with findLayer(world, map, name).`)
  return gridDataOf(rawWorld(world), rawWorld(world).rowOf(layer))
}

function spaceOf(world: World, entity: Entity) {
  const grid = world.has(entity, MapLayer)
    ? layerGrid(world, entity)
    : mapData(world, world.get(entity, Tilemap).map!)
  const placement = rawWorld(world).cached(Placement).of(rawWorld(world).rowOf(entity))
  return { lattice: new Lattice(grid), placement }
}

/** The cell of a map or of a layer that holds a point in the world. It may be outside the map. */
export function cellAt(world: World, entity: Entity, point: Point): Point {
  const { lattice, placement } = spaceOf(world, entity)
  return lattice.cellAt(unapply(placement, point))
}

/** The point in the world at the centre of a cell of a map or of a layer. */
export function cellCenter(world: World, entity: Entity, cell: Point): Point {
  const { lattice, placement } = spaceOf(world, entity)
  return apply(placement, lattice.centre(cell))
}
