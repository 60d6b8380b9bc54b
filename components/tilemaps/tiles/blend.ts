import type { Blend } from '../../../core.js'
import { BLEND_FLAGS } from '../../../src/extend/index.js'
import type { TiledLayer } from './types.js'

/** The mode that a layer is drawn in. */
export function blendOf({ blendMode, type }: TiledLayer): Blend {
  return Object.hasOwn(BLEND_FLAGS, blendMode) && type !== 'group' ? (blendMode as Blend) : 'normal'
}
