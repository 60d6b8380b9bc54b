import { AXES, axisEvents } from '../world/axes.js'
import type { GameInput } from '../world/input.js'

/** By the name of a button or an axis, and then by seat: its value on that pad. */
export type PadValues = Readonly<Record<string, Readonly<Record<number, number>>>>

/**
 * A change on one pad, as its own event and as those that stand for all pads together. Their axis is that of the
 * pad that is pushed furthest. Their key goes down with any pad's, and comes up with the last.
 */
export function changePad(
  before: PadValues,
  seat: number,
  name: string,
  value: number,
): [PadValues, GameInput[]] {
  const after = { ...before, [name]: { ...before[name], [seat]: value } }
  const values = Object.values(after[name])
  const strongest = values.reduce((best, each) => (Math.abs(each) > Math.abs(best) ? each : best))
  const eventsOf = (each: number): GameInput[] =>
    Object.hasOwn(AXES, name) ? axisEvents(name, each) : [{ type: each ? 'keydown' : 'keyup', code: name }]
  const isUpOnAll = (code: string) =>
    values.every((each) => eventsOf(each).some((event) => event.type === 'keyup' && event.code === code))
  const together = eventsOf(value)
    .filter((event) => event.type !== 'keyup' || isUpOnAll(event.code))
    .map((event) => (event.type === 'axis' ? { ...event, value: strongest } : event))
  return [after, [{ type: 'pad', seat, name, value }, ...together]]
}
