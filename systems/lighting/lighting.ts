import { Ambient, Light, Unlit } from '../../components/lighting/light.js'
import { Occluder } from '../../components/lighting/occluder.js'
import { feature } from '../../core.js'
import { LightArranger } from './arranger.js'

/** Draws each scene in its `Ambient` colour and its lights, with shadows and normal maps. */
export const lighting = /* @__PURE__ */ feature('lighting', {
  definitions: [Ambient, Light, Occluder, Unlit],
  prefix: '@',
  arrangers: [LightArranger],
})
