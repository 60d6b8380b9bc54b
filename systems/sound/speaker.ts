import type { SoundRequest } from '../../components/sound/types.js'
import { service } from '../../core.js'

/** Decodes sounds and plays them. Its code comes with the first sound that a game loads. */
export const speaker = /* @__PURE__ */ service<SoundRequest>('kata2d/sound', {
  replayed: true,
  page: () => import('./page/install.js'),
  node: () => import('./node/install.js'),
})
