import { OnPointer } from '../components/on-pointer.js'
import type { AnyComponent, Component } from '../src/ecs/component.js'
import type { Entity } from '../src/ecs/entity.js'
import { fail } from '../src/errors.js'
import type { World } from '../src/world/types.js'

/** Gives an entity the handler that a component of its needs. An `OnPointer` or an `OnClick` has room for one. */
export function claimListener(
  world: World,
  entity: Entity,
  { name }: AnyComponent,
  run: unknown,
  listener: AnyComponent = OnPointer,
): void {
  if (!world.has(entity, listener)) world.add(entity, listener)
  if ((world.get(entity, listener as Component<{ run: unknown }>).run ??= run) !== run)
    fail(
      `Entity ${entity} has both ${name} and its own ${listener.name}. Use ${name}'s handlers, or listen on another entity.`,
    )
}

/** Undoes `claimListener`, once the component has gone. A handler that has since taken its place stays. */
export function releaseListener(
  world: World,
  entity: Entity,
  run: unknown,
  listener: AnyComponent = OnPointer,
): void {
  if (world.has(entity, listener) && world.get(entity, listener as Component<{ run: unknown }>).run === run)
    world.remove(entity, listener)
}
