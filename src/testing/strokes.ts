import { fail } from '../errors.js'
import { lerp, type Point, type Direction } from '../maths/geometry.js'
import { cos, sin } from '../maths/trigonometry.js'
import type { PointerOptions } from './hands.js'

/** What the fingers do before one tick. */
export type Step = ({ type: 'down' | 'move' | 'up'; finger: number } & PointerOptions)[]

/** Where a finger that began at `from` is, the share `t` of the way through. */
type Path = (from: Point, t: number) => Point

/** Fingers land, move for `ticks`, rest for `restTicks` and lift. With a rest of -1 they lift as they arrive. */
export function stroke(
  starts: readonly PointerOptions[],
  ticks: number,
  restTicks: number,
  path: Path,
): Step[] {
  if (!(Number.isInteger(ticks + restTicks) && ticks >= 0 && ticks + restTicks >= 0)) {
    fail('A touch takes a whole number of ticks, and at least one.')
  }
  const step = (type: 'down' | 'move' | 'up', t: number): Step =>
    starts.map((start, finger) => ({ ...start, ...path(start, t), type, finger }))
  const steps = [
    step('down', 0),
    ...Array.from({ length: ticks }, (_, tick) => step('move', (tick + 1) / ticks)),
  ]
  for (let tick = 0; tick <= restTicks; tick++) steps.push([])
  steps.at(-1)!.push(...step('up', 1))
  return steps
}

export function toward(end: Point): Path {
  return (from, t) => ({ x: lerp(from.x, end.x, t), y: lerp(from.y, end.y, t) })
}

export function around(centre: Point, scale: number, rotation: number): Path {
  return (from, t) => {
    const reach = (from.x - centre.x) * lerp(1, scale, t)
    return { x: centre.x + reach * cos(rotation * t), y: centre.y + reach * sin(rotation * t) }
  }
}

export function along({ x, y }: Point, direction: Direction, distance: number): Point {
  const [right, down] =
    { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] }[direction] ??
    fail(`A swipe goes left, right, up or down, not '${direction}'.`)
  return { x: x + right * distance, y: y + down * distance }
}
