import { service } from '../../core.js'
import type { SavesRequest } from './protocol.js'

export const savesService = /* @__PURE__ */ service<SavesRequest>('saves', {
  page: () => import('./page/install.js'),
  node: () => import('./node/install.js'),
})
