import type { Blend } from '../../../core.js'
import { blendOfQuad, type Pass } from '../../../src/extend/index.js'

/** The blend mode that all that some passes draw has, or else `normal`. */
export function commonBlend(passes: readonly Pass[]): Blend {
  let common: Blend | undefined
  for (let index = 0; index < passes.length; index++) {
    const { quads, from, to, drawer } = passes[index]
    if (drawer && (!drawer.blend || drawer.blend !== (common ??= drawer.blend))) return 'normal'
    for (let quad = from; quad < to; quad++) {
      const blend = blendOfQuad(quads, quad)
      if (blend === 'normal' || blend !== (common ??= blend)) return 'normal'
    }
  }
  return common ?? 'normal'
}
