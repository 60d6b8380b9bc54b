// Version 1 of the format, which kata2d 0.1 wrote.
import { isPlain } from './format.js'

/** Its colliders' sizes were in the world, whatever their entities' scale. So each is taken as fitted at that scale. */
export function upgradeEntity(parts: unknown): unknown {
  if (!isPlain(parts)) return parts
  const { '@Collider': collider, '@Transform': transform } = parts
  if (!isPlain(collider) || !isPlain(transform)) return parts
  const fitted = { fittedScaleX: transform.scaleX || 1, fittedScaleY: transform.scaleY || 1 }
  return { ...parts, '@Collider': { ...collider, ...fitted } }
}
