import { system, type System, type World } from '../../core.js'
import { rawWorld, trait, traitOf } from '../../src/extend/index.js'

/** By name, the steps of the `widgets` feature that a component brings. */
export const WidgetSteps =
  /* @__PURE__ */ trait<Readonly<Record<string, (world: World) => void>>>('WidgetSteps')

const WITH_STEPS = [WidgetSteps]

/** A place in the schedule for code that a widget's component brings, so that a game carries only its own widgets. */
/* @__NO_SIDE_EFFECTS__ */
export function widgetStep(name: string): System {
  return system(name, (world) => {
    for (const { component } of rawWorld(world).table.storesOf(WITH_STEPS))
      traitOf(component, WidgetSteps)![name]?.(world)
  })
}
