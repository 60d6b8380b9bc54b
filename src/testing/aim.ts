import { fail, listOf } from '../errors.js'
import type { Simulation } from '../kernel/simulation.js'
import type { Point } from '../maths/geometry.js'
import type { Control } from '../world/control.js'

/** Places to try across a control, as shares of its size, from the middle outward. */
const SHARES = [0.5, 0.3, 0.7, 0.1, 0.9, 0.02, 0.98]

function refuse(simulation: Simulation, label: string, cause: string): never {
  const controls = listOf(simulation.controls().map((control) => control.label))
  const scenes = listOf(simulation.worlds.map((world) => world.scene.name))
  return fail(`Cannot reach '${label}': ${cause}. Controls: ${controls}. Scenes: ${scenes}.`)
}

function named(simulation: Simulation, label: string): Control[] {
  if (simulation.inTransition)
    refuse(simulation, label, 'a transition is running, so await player.settle() first')
  const all = simulation.controls().filter((control) => control.label === label)
  if (!all.length) refuse(simulation, label, 'no control that takes input has that label')
  // A dialog or a group may share its name with a button in it.
  const meant = all.some((control) => control.operable) ? all.filter((control) => control.operable) : all
  const enabled = meant.filter((control) => !control.disabled)
  return enabled.length ? enabled : refuse(simulation, label, 'it is disabled')
}

function only<T>(simulation: Simulation, label: string, found: readonly T[]): T {
  if (found.length > 1)
    refuse(simulation, label, `${found.length} controls have that label, so tap a point or label them apart`)
  return found[0] ?? refuse(simulation, label, 'it is covered, or off screen')
}

/** The one enabled control with this label. Throws if there is none. */
export function findControl(simulation: Simulation, label: string): Control {
  return only(simulation, label, named(simulation, label))
}

/** A point on screen where a finger would reach the control with this label. Throws if there is none. */
export function aimAt(simulation: Simulation, label: string): Point {
  return only(
    simulation,
    label,
    named(simulation, label).flatMap((control) => pointOn(simulation, control) ?? []),
  )
}

/** Where a finger would reach a control, if anywhere. */
export function pointOn(simulation: Simulation, { shown, entity, operable }: Control): Point | undefined {
  if (!shown) return undefined
  const { x, y, width, height } = shown
  // A list is reached through its rows.
  return SHARES.flatMap((v) => SHARES.map((u) => ({ x: x + width * u, y: y + height * v }))).find(
    (point) => !operable || simulation.touchedAt(point).entities.includes(entity),
  )
}
