import { OnClick } from '../components/on-click.js'
import type { Entity } from '../src/ecs/entity.js'
import { inner, type Runtime } from '../src/kernel/runtime.js'
import type { Point } from '../src/maths/geometry.js'
import type { Touched } from '../src/world/control.js'
import { Input } from '../src/world/input.js'
import { system } from '../src/world/system.js'
import { isDisabled, mayClick, Pressing } from './pressing.js'
import { Targets } from './space/targets.js'

/**
 * Gives each finger to the topmost target under it, fires clicks, and sets every `ButtonState`.
 * What a control takes does not reach `world.input`, and what any target blocks does not reach lower scenes.
 */
export const hitTestSystem = /* @__PURE__ */ system('hit-test', (publicWorld) => {
  const world = inner(publicWorld)
  const input = world.locals.raw(Input)
  const pressing = new Pressing(world)
  input.events = input.events.filter((event) => {
    const reach =
      event.type === 'operate'
        ? pressing.operate(event.entity, event.operation)
        : event.type === 'wheel' || 'pointer' in event
          ? pressing.point(event)
          : undefined
    if (reach?.blocked) world.runtime.take(event)
    return !reach?.taken
  })
  input.touches = pressing.finish()
})

/** What a finger landing here would meet, in any scene. It changes nothing. */
export function touchedAt(runtime: Runtime, point: Point, lifting?: number): Touched {
  const found = { entities: [] as Entity[], taken: false, request: '' as Touched['request'] }
  for (const world of runtime.listening().toReversed()) {
    const targets = world.cached(Targets)
    const hits = targets.at(point)
    found.entities.push(...hits)
    found.taken ||= targets.take(hits)
    for (const entity of hits) {
      if (lifting !== undefined && !mayClick(world, entity, lifting)) continue
      if (world.has(entity, OnClick) && !isDisabled(world, entity))
        found.request ||= world.get(entity, OnClick).request
    }
    if (found.taken || hits.some((entity) => targets.blocks(entity))) break
  }
  return found
}
