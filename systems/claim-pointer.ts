import { OnPointer } from '../components/on-pointer.js'
import type { AnyComponent } from '../src/ecs/component.js'
import type { Entity } from '../src/ecs/entity.js'
import { fail } from '../src/errors.js'
import type { Fields, World } from '../src/world/types.js'

/** Gives an entity the listener that a component of its needs. An entity has room for one. */
export function claimPointer(
  world: World,
  entity: Entity,
  { name }: AnyComponent,
  run: Fields<typeof OnPointer>['run'],
): void {
  const current = world.has(entity, OnPointer) && world.get(entity, OnPointer).run
  if (!current) world.add(entity, OnPointer({ run }))
  else if (current !== run)
    fail(`Entity ${entity} has both ${name} and its own OnPointer. Put the listener on a child.`)
}
