import { Cloud } from '../../components/particles/cloud.js'
import { Emitter } from '../../components/particles/emitter.js'
import { feature } from '../../core.js'
import { CloudPasses } from './cloud-passes.js'
import { emit } from './emit.js'

/** Runs and draws `burst()` and `Emitter`. */
export const particles = /* @__PURE__ */ feature('particles', {
  definitions: [Cloud, Emitter],
  prefix: '@',
  // After whatever moves an emitter.
  order: 200,
  beforeRender: [emit],
  draws: [{ components: [Cloud], passes: (world, ...rest) => world.cached(CloudPasses).of(...rest) }],
})
