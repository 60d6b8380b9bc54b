import { Parent } from '../src/ecs/family.js'
import type { Part } from '../src/world/types.js'

/** A part that spawns one child for each argument: `world.spawn(ship, children(flame, shield))`. */
export function children(...parts: Part[]): Part {
  return (world, entity) => {
    for (const part of parts) if (part) world.spawn(Parent({ entity }), part)
  }
}
