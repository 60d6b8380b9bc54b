import { fail, listOf } from '../errors.js'
import { boundsOf, type Point, type Rect } from '../maths/geometry.js'
import type { Control, Simulation } from '../simulation.js'

/** Places to try across a control, as shares of its size, from the middle outward. */
const SHARES = [0.5, 0.3, 0.7, 0.1, 0.9, 0.02, 0.98]

/** A point on screen where a finger would reach the control with this label. Throws if there is none. */
export function aimAt(simulation: Simulation, label: string, screen: Rect): Point {
  const controls = simulation.controls()
  const refuse = (cause: string) => {
    const scenes = listOf(simulation.worlds.map((world) => world.scene.name))
    return fail(
      `Cannot reach '${label}': ${cause}. Controls: ${listOf(controls.map((control) => control.label))}. Scenes: ${scenes}.`,
    )
  }
  const named = controls.filter((control) => control.label === label)
  if (!named.length) refuse('no control that takes input has that label')
  const enabled = named.filter((control) => !control.disabled)
  if (!enabled.length) refuse('it is disabled')
  const reachable = enabled.flatMap((control) => pointOn(simulation, control, screen) ?? [])
  if (reachable.length > 1)
    refuse(`${reachable.length} controls have that label, so tap a point or label them apart`)
  return reachable[0] ?? refuse('it is covered, or off screen')
}

function pointOn(simulation: Simulation, { shape, entity }: Control, screen: Rect): Point | undefined {
  const box = boundsOf(shape)
  const left = Math.max(box.x, screen.x)
  const top = Math.max(box.y, screen.y)
  const width = Math.min(box.x + box.width, screen.x + screen.width) - left
  const height = Math.min(box.y + box.height, screen.y + screen.height) - top
  if (width <= 0 || height <= 0) return undefined
  return SHARES.flatMap((v) => SHARES.map((u) => ({ x: left + width * u, y: top + height * v }))).find(
    (point) => simulation.targetsAt(point).includes(entity),
  )
}
