import { TileCollider, type KnowsSolids } from '../../components/tile-physics/tile-collider.js'
import { gridDataOf, MapLayer } from '../../components/tilemaps/map-layer.js'
import { CHUNK, patchesIn, readPatch, withinReach } from '../../components/tilemaps/tiles/cells.js'
import type { Entity, Feature } from '../../core.js'
import type { Matrix } from '../../src/extend/index.js'
import type { Colliders, Terrain, TerrainFeature } from '../physics/colliders.js'
import { Area } from '../physics/geometry/piece.js'
import { LayerCells } from '../tilemaps/cells.js'
import { shapesOf, type TileShapes } from './tile-shapes.js'

/** An area of more cells than this is read by chunks, which passes over empty space. */
const MANY_CELLS = 1024

/** Turns one layer's tiles near an area into pieces. No tile is ever an entity or in the grid. */
class Tiles implements Terrain {
  hasTriggers = false
  readonly #colliders: Colliders
  readonly #cells: LayerCells
  readonly #options
  /** The area, in the layer's own pixels. */
  readonly #local = new Area()
  /** From the layer to the world, and from the cell in hand. */
  readonly #layer: Matrix = { a: 1, b: 0, c: 0, d: 1, x: 0, y: 0 }
  readonly #cell: Matrix = { ...this.#layer }
  #shapes: TileShapes | undefined
  #tileWidth = 0
  #tileHeight = 0

  constructor(colliders: Colliders) {
    this.#colliders = colliders
    this.#cells = new LayerCells(colliders.world)
    this.#options = colliders.world.table.store(TileCollider)
  }

  place(row: number): void {
    const colliders = this.#colliders
    const { map } = this.#cells.of(colliders.world.table.ids[row] as Entity)
    const { a, b, c, d, x, y } = colliders.placement.of(row)
    if (map.orientation !== 'orthogonal' || b || c || !(a > 0 && d > 0))
      colliders.refuse(row, 'has a TileCollider, which needs an orthogonal map that is not turned or flipped')
    if (this.#shapes?.map !== map) this.#shapes = shapesOf(map)
    this.hasTriggers = this.#shapes.hasTriggers
    this.#tileWidth = map.tileWidth
    this.#tileHeight = map.tileHeight
    const layer = this.#layer
    layer.a = this.#cell.a = a
    layer.d = this.#cell.d = d
    layer.x = x + colliders.shapes.columns.offsetX[row] * a
    layer.y = y + colliders.shapes.columns.offsetY[row] * d
  }

  gather(area: Area): void {
    const cells = this.#cells
    const { row } = cells
    const { a, d, x, y } = this.#layer
    const { dx, dy } = this.#colliders
    const { overhang } = this.#shapes!
    // A layer that has moved is also looked at where it was.
    const local = this.#local
    local.left = (area.left + Math.min(dx[row], 0) - x) / a
    local.right = (area.right + Math.max(dx[row], 0) - x) / a
    local.top = (area.top + Math.min(dy[row], 0) - y) / d
    local.bottom = (area.bottom + Math.max(dy[row], 0) - y) / d
    const left = Math.floor((local.left - overhang) / this.#tileWidth)
    const right = Math.floor((local.right + overhang) / this.#tileWidth)
    const top = Math.floor((local.top - overhang) / this.#tileHeight)
    const bottom = Math.floor((local.bottom + overhang) / this.#tileHeight)
    if ((right - left + 1) * (bottom - top + 1) <= MANY_CELLS && withinReach(left / 2, top / 2)) {
      for (let j = top | 0; j <= bottom; j++)
        for (let i = left | 0; i <= right; i++) this.#add(i, j, cells.read(i, j) | 0)
      return
    }
    for (const patch of patchesIn(cells.chunks, cells.edits, { left, top, right, bottom })) {
      for (let j = Math.max(top, patch.y); j <= Math.min(bottom, patch.y + CHUNK - 1); j++)
        for (let i = Math.max(left, patch.x); i <= Math.min(right, patch.x + CHUNK - 1); i++)
          this.#add(i, j, readPatch(patch, i, j) | 0)
    }
  }

  #add(cellX: number, cellY: number, value: number): void {
    if (!value) return
    const { row } = this.#cells
    const local = this.#local
    const cell = this.#cell
    const left = cellX * this.#tileWidth
    const top = cellY * this.#tileHeight
    const shapes = this.#shapes!.of(value)
    cell.x = this.#layer.x + left * cell.a
    cell.y = this.#layer.y + top * cell.d
    for (let i = 0; i < shapes.length; i++) {
      const { x, y, width, height, points, round, oneWay, trigger, marked } = shapes[i]
      if (!marked && this.#options.columns.markedOnly[row]) continue
      if (left + x > local.right || left + x + width < local.left) continue
      if (top + y > local.bottom || top + y + height < local.top) continue
      const piece = this.#colliders.add(row)
      piece.isTile = true
      piece.cellX = cellX
      piece.cellY = cellY
      piece.oneWay ||= oneWay
      piece.trigger ||= trigger
      if (points) piece.setPolygon(points, cell)
      else {
        piece.x = cell.x + (x + width / 2) * cell.a
        piece.y = cell.y + (y + height / 2) * cell.d
        piece.radius = round ? (width / 2) * cell.a : 0
        piece.halfWidth = round ? 0 : (width / 2) * cell.a
        piece.halfHeight = round ? 0 : (height / 2) * cell.d
      }
    }
  }
}

const withTerrain: TerrainFeature & KnowsSolids = {
  name: 'tilePhysics',
  definitions: [TileCollider],
  prefix: '@',
  terrain: { components: [TileCollider, MapLayer], Source: Tiles },
  solidsOf(world, row) {
    const shapes = shapesOf(gridDataOf(world, row))
    const markedOnly = world.table.store(TileCollider).columns.markedOnly[row]
    return {
      sources: [shapes, markedOnly],
      of: (cell, triggers) =>
        shapes.of(cell).filter(({ trigger, marked }) => (triggers || !trigger) && (marked || !markedOnly)),
    }
  },
}

/** Lets a `TileCollider` make the tiles of a layer solid. The game needs `physics` and `tilemaps` too. */
export const tilePhysics: Feature = /* @__PURE__ */ Object.freeze(withTerrain)
