import { Cloud } from '../../components/particles/cloud.js'
import { feature } from '../../src/world/feature.js'
import { CloudPasses } from './cloud-passes.js'
import { emit } from './emit.js'

/** Runs and draws `burst()` and `Emitter`. */
export const particles = /* @__PURE__ */ feature('particles', {
  // After whatever moves an emitter.
  order: 200,
  beforeRender: [emit],
  inserter: { component: Cloud, passes: (world, ...rest) => world.cached(CloudPasses).of(...rest) },
})
