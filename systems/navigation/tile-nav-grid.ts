import { gridState } from '../../components/navigation/grid-state.js'
import {
  checkCost,
  checkedLayout,
  Grounded,
  gridParts,
  type Ground,
} from '../../components/navigation/nav-grid.js'
import { MapLayer } from '../../components/tilemaps/map-layer.js'
import type { Tile } from '../../components/tilemaps/tiles/types.js'
import { component, NO_ENTITY, Parent, type Entity, type Part, type World } from '../../core.js'
import { checkOptions, fail } from '../../src/extend/index.js'
import { cellCenter, layerGrid, tileAt } from '../tilemaps/cells.js'
import { watchTiles } from '../tilemaps/watch-tiles.js'

/** For `tileNavGrid`. */
export interface TileNavGridOptions {
  /** A tile layer, from `findLayer`. */
  readonly layer: Entity
  /**
   * Which cells are walls: those with `tiles`, those that are `empty`, or those whose tile is `marked` with a
   * collision shape or as `collides`. The default is `tiles`, or `marked` if there is a `costProperty`.
   */
  readonly blocked?: 'tiles' | 'marked' | 'empty'
  /** The property that holds a tile's cost. A tile without it costs 1, and a cost of 0 blocks. */
  readonly costProperty?: string
  /** The default is 8, and 4 forbids diagonals. Hexagons have 6. */
  readonly ways?: 4 | 6 | 8
}

const TileNavGrid = /* @__PURE__ */ component(
  'TileNavGrid',
  { layer: NO_ENTITY, blocked: 'tiles', costProperty: '' },
  {
    prefix: '@',
    choices: { blocked: ['tiles', 'marked', 'empty'] },
    traits: [/* @__PURE__ */ Grounded(groundOf)],
  },
)

function isMarked({ class: kind, properties, shapes }: Tile): boolean {
  const name = Object.keys(properties).find((each) => each.toLowerCase() === 'collides')
  if (name) return !!properties[name] && properties[name] !== 'false'
  return kind.toLowerCase() === 'collides' || shapes.length > 0
}

function groundOf(world: World, grid: Entity): Ground {
  const { layer, blocked, costProperty } = world.get(grid, TileNavGrid)
  const remedy = `Give the tile's property '${costProperty}' such a number, or 0 to block it.`
  return {
    changes: watchTiles(world, layer),
    centerOf: (cell) => cellCenter(world, layer, cell),
    costAt(cell) {
      const tile = tileAt(world, layer, cell)
      if (!tile) return blocked === 'empty' ? 0 : 1
      if (blocked === 'tiles' || (blocked === 'marked' && isMarked(tile))) return 0
      const cost = tile.properties[costProperty] ?? 1
      return cost === 0 ? 0 : checkCost(cost, cell.x, cell.y, remedy)
    },
  }
}

/** A grid with the cells and the place of a tile layer. It follows `setTile`, and is despawned with the layer. */
export function tileNavGrid(options: TileNavGridOptions): Part {
  checkOptions('tileNavGrid()', options, 'layer blocked costProperty ways')
  const { layer, costProperty, blocked = costProperty ? 'marked' : 'tiles', ways } = options
  const rules = TileNavGrid({ layer, blocked, costProperty })
  return (world) => {
    if (!world.has(layer, MapLayer))
      fail(
        `The layer for tileNavGrid() is ${layer}, which is no layer. Find one with findLayer(world, map, name).`,
      )
    const { width, height, infinite, orientation, tileWidth, staggerAxis, staggerIndex } = layerGrid(
      world,
      layer,
    )
    if (infinite)
      fail('tileNavGrid() needs a map with edges. Untick Infinite in Tiled, or use navGrid() with tileAt().')
    const shape = orientation === 'orthogonal' ? 'square' : orientation
    const stagger = { columns: staggerAxis === 'x', even: staggerIndex === 'even' }
    const layout = checkedLayout(
      'tileNavGrid()',
      { width, height, shape, cellSize: tileWidth, ...stagger },
      ways,
    )
    return [Parent({ entity: layer }), rules, gridParts(gridState(layout, () => 1))]
  }
}
