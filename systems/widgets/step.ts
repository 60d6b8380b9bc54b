import { inner } from '../../src/kernel/scene-world.js'
import { system, type System } from '../../src/world/system.js'

const WIDGETS = ['widget'] as const

/** A place in the schedule for code that a widget's component brings, so that a game carries only its own widgets. */
/* @__NO_SIDE_EFFECTS__ */
export function widgetStep(name: string): System {
  return system(name, (world) => {
    for (const { component } of inner(world).table.storesOf(WIDGETS)) component.traits.widget![name]?.(world)
  })
}
