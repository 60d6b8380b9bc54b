import { checkComponent, component, type Component, type ComponentOptions } from '../src/ecs/component.js'
import { checkOptions, checkSynchronous } from '../src/errors.js'
import { Drawn, type Drawing } from '../src/world/drawable.js'
import { Transform } from './transform.js'

/**
 * Returns a component like the one given, which is drawn wherever an entity has it. Use only the one that is
 * returned. It needs no feature, and brings a `Transform`.
 */
/* @__NO_SIDE_EFFECTS__ */
export function drawable<T extends object>(plain: Component<T>, drawing: Drawing<NoInfer<T>>): Component<T> {
  checkComponent(plain)
  const owner = `Drawable '${plain.name}'`
  checkOptions(owner, drawing, 'paint paintRows passes shape reads order')
  for (const [name, run] of Object.entries(drawing)) checkSynchronous(`${owner}: ${name}`, run)
  const options: ComponentOptions<T> = plain.options
  return component<T>(plain.name, plain.defaults, {
    ...options,
    requires: [...new Set([Transform, ...plain.requires])],
    traits: [...(options.traits ?? []), Drawn(drawing as Drawing<object>)],
  })
}
