// One world's values of resources. Each is made when it is first asked for.
import type { Resource } from '../world/resource.js'

export type Resources = Map<Resource, unknown>

export type ResourcesSnapshot = ReadonlyMap<Resource, unknown>

export function snapshotResources(resources: Resources): ResourcesSnapshot {
  return new Map(
    [...resources].map(([each, value]) => [each, each[each.snapshot ? 'snapshot' : 'serialize']!(value)]),
  )
}

export function restoreResources(resources: Resources, snapshot: ResourcesSnapshot): void {
  for (const [each, value] of resources) {
    if (snapshot.has(each) && each.restore) continue
    resources.delete(each)
    each.dispose?.(value)
  }
  for (const [each, copy] of snapshot) {
    if (!resources.has(each)) resources.set(each, each.create(each.restore ? undefined : copy))
    each.restore?.(resources.get(each), copy)
  }
}
