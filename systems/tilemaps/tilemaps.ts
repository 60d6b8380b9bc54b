import { LevelLoads, MapLayer, MapObject, Tilemap } from '../../components/tilemaps/map-layer.js'
import { feature } from '../../core.js'
import { parallax } from '../camera/parallax.js'
import { LayerPasses } from './layer-passes.js'

/** Draws the maps that `tilemap()` spawns. */
export const tilemaps = /* @__PURE__ */ feature('tilemaps', {
  definitions: [LevelLoads, MapLayer, MapObject, Tilemap],
  prefix: '@',
  uses: [parallax],
  draws: [{ components: [MapLayer], passes: (world, row, base) => world.cached(LayerPasses).of(row, base) }],
})
