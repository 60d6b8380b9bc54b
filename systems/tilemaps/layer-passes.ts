import { mapData } from '../../components/tilemaps/levels/map-data.js'
import { MapLayer } from '../../components/tilemaps/map-layer.js'
import { LayerQuads } from '../../components/tilemaps/tiles/layer-quads.js'
import { Stamps } from '../../components/tilemaps/tiles/stamps.js'
import type { TiledMapData } from '../../components/tilemaps/tiles/types.js'
import {
  posedPasses,
  PerViewpoint,
  Placement,
  sightOf,
  type BasePass,
  type Pass,
  type RawWorld,
} from '../../src/extend/index.js'

/** Gives each layer of tiles, and each image layer, a pass of its own. */
export class LayerPasses {
  readonly #world: RawWorld
  readonly #stamps = new Map<TiledMapData, Stamps>()
  readonly #kept: PerViewpoint<LayerQuads>

  constructor(world: RawWorld) {
    this.#world = world
    this.#kept = new PerViewpoint(world)
  }

  of(row: number, base: BasePass): Pass[] {
    const world = this.#world
    const { visible, alpha } = world.cached(Placement).of(row)
    const kept = visible && alpha > 0 && this.#quadsOf(row, base)
    const sight = kept && sightOf(base, row)
    if (!kept || !sight) return []
    const { edits, tint } = world.table.store(MapLayer).columns
    const { tick, tickRate } = world
    kept.update(sight.area, { edits: edits[row], tint: tint[row], alpha, tick, tickRate })
    return posedPasses(base, row, kept.quads, sight.glides)
  }

  #quadsOf(row: number, { viewpoint }: BasePass): LayerQuads | undefined {
    const world = this.#world
    const { map, index } = world.table.store(MapLayer).columns
    const data = map[row] && mapData(world, map[row])
    const layer = data?.layers[index[row]]
    if (!data || !layer || (layer.type !== 'tiles' && !layer.image && !layer.paint)) return undefined
    const { grid = data } = layer
    if (!this.#stamps.has(grid)) this.#stamps.set(grid, new Stamps(grid))
    const make = () => new LayerQuads(layer, this.#stamps.get(grid)!)
    return this.#kept.of(world.table.ids[row], viewpoint.entity, make, (kept) => kept.layer === layer)
  }
}
