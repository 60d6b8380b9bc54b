import { MapLayer } from '../../components/tilemaps/map-layer.js'
import { feature } from '../../src/world/feature.js'
import { parallax } from '../camera/parallax.js'
import { LayerPasses } from './layer-passes.js'

/** Draws the maps that `tilemap()` spawns. */
export const tilemaps = /* @__PURE__ */ feature('tilemaps', {
  uses: [parallax],
  inserter: { component: MapLayer, passes: (world, row, base) => world.cached(LayerPasses).of(row, base) },
})
