// What joins a widget's component to the rest of its entity, and takes that away again.
import { Accessible } from '../../components/accessible.js'
import { ButtonState } from '../../components/button-state.js'
import { HitArea } from '../../components/hit-area.js'
import { OnClick } from '../../components/on-click.js'
import { OnPointer } from '../../components/on-pointer.js'
import { findParts, WidgetPart } from '../../components/widgets/widget-part.js'
import type { AnyComponent } from '../../src/ecs/component.js'
import type { Entity } from '../../src/ecs/entity.js'
import { Parent } from '../../src/ecs/family.js'
import { fail } from '../../src/errors.js'
import type { World } from '../../src/world/types.js'
import { releaseListener } from '../claim-listener.js'

/** Throws if the component came without its bundle. */
export function partsOf(world: World, entity: Entity, widget: AnyComponent): Entity[] {
  const found = findParts(world, entity, widget)
  if (found.length) return found
  const { name } = widget
  return fail(`Entity ${entity} has a bare ${name}. Make it with ${name[0].toLowerCase() + name.slice(1)}().`)
}

/** Undoes each widget whose component has been removed. Only the role and the handlers named here are its own. */
export function retire(
  world: World,
  widget: AnyComponent,
  { role, onClick, onPointer }: { role?: string; onClick?: unknown; onPointer?: unknown },
): void {
  world.each([WidgetPart, Parent], ({ of }, { entity }, piece) => {
    if (of !== widget.name || world.has(entity, widget)) return
    world.despawn(piece)
    if (world.has(entity, Accessible) && world.get(entity, Accessible).role === role)
      world.remove(entity, Accessible)
    releaseListener(world, entity, onClick, OnClick)
    releaseListener(world, entity, onPointer)
    if (!world.has(entity, OnClick) && !world.has(entity, OnPointer))
      world.remove(entity, HitArea, ButtonState)
  })
}
