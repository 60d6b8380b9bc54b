import { didYouMean, fail, listOf } from '../../errors.js'
import type { Layer } from './document.js'

/**
 * The layers and groups that are drawn. With `wanted`, those are the ones of these names or paths, even if they are
 * hidden, with what is visible inside them and the groups around them.
 */
export function shownLayers(layers: readonly Layer[], wanted?: readonly string[]): Set<Layer> {
  const picked = new Set(wanted?.flatMap((name) => named(layers, name.normalize())))
  const shown = new Set<Layer>()
  for (const layer of layers) {
    const inherits = layer.parent ? shown.has(layer.parent) : !wanted
    if (!layer.isReference && (picked.has(layer) || (inherits && layer.isVisible))) shown.add(layer)
  }
  for (const { parent } of shown) if (parent) shown.add(parent)
  return shown
}

function named(layers: readonly Layer[], wanted: string): Layer[] {
  const atPath = layers.filter(({ path }) => path === wanted)
  const found = atPath.length ? atPath : layers.filter(({ name }) => name === wanted)
  if (found.length) return found
  const paths = layers.map(({ path }) => path)
  return fail(`it has no layer '${wanted}'.${didYouMean(wanted, paths)} It has ${listOf(paths)}`)
}
