import { MapLayer } from '../../components/tilemaps/map-layer.js'
import { feature } from '../../src/world/feature.js'
import { LayerPasses } from './layer-passes.js'
import { scrollLayers } from './parallax.js'

/** Draws the maps that `tilemap()` spawns. */
export const tilemaps = /* @__PURE__ */ feature('tilemaps', {
  // After whatever moves the camera.
  order: 100,
  beforeRender: [scrollLayers],
  inserter: { component: MapLayer, passes: (world, row, base) => world.cached(LayerPasses).of(row, base) },
})
