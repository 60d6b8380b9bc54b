import { feature } from '../../src/world/feature.js'
import { service } from '../../src/world/service.js'

/** Lets drawables return passes with an `effect`. A feature that has such a drawable `uses` this. */
export const effectPasses = /* @__PURE__ */ feature('effectPasses', {
  services: [/* @__PURE__ */ service('kata2d/effects', { page: () => import('./page/install.js') })],
})
