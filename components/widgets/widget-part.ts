import { children, component, type AnyComponent, type Entity, type Part, type World } from '../../core.js'

/** Tells the children that a widget is made of from the game's own, and from another widget's. */
export const WidgetPart = /* @__PURE__ */ component('WidgetPart', {
  /** The name of the widget's component. */
  of: '',
})

/** In spawn order. */
export function findParts(world: World, entity: Entity, { name }: AnyComponent): Entity[] {
  return world
    .children(entity)
    .filter((child) => world.has(child, WidgetPart) && world.get(child, WidgetPart).of === name)
}

/** Spawns a widget's children, in place of any that it had. */
export function pieces(widget: AnyComponent, ...parts: Part[]): Part {
  return (world, entity) => {
    for (const piece of findParts(world, entity, widget)) world.despawn(piece)
    return children(...parts.map((part) => [WidgetPart({ of: widget.name }), part]))
  }
}
