// What joins a widget's component to the rest of its entity, and takes that away again.
import { findParts, WidgetPart } from '../../components/widgets/widget-part.js'
import {
  Accessible,
  ButtonState,
  HitArea,
  OnClick,
  OnPointer,
  Parent,
  type AnyComponent,
  type Entity,
  type World,
} from '../../core.js'
import { fail, releaseListener } from '../../src/extend/index.js'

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
