import type { Blend } from '../../../core.js'
import { BLEND_FLAGS } from '../../../src/extend/index.js'
import type { TiledLayer } from './types.js'

/** The mode that a layer is drawn in. */
export function blendOf({ blendMode, type }: TiledLayer): Blend {
  return Object.hasOwn(BLEND_FLAGS, blendMode) && type !== 'group' ? (blendMode as Blend) : 'normal'
}

/** One colour tinted by another. */
export function multiplied(a: number, b: number): number {
  const channel = (shift: number) => Math.round((((a >> shift) & 255) * ((b >> shift) & 255)) / 255) << shift
  return channel(16) | channel(8) | channel(0)
}
