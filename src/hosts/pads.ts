import { AXES, axisEvents } from '../world/axes.js'
import type { GameInput } from '../world/input.js'

/** By the name of a button or an axis: its value on each seat's pad. */
export type PadValues = Readonly<Record<string, readonly number[]>>

/** A change on one pad, as its own event and as that of the key or the axis that stands for all pads together. */
export function changePad(
  before: PadValues,
  seat: number,
  name: string,
  value: number,
): [PadValues, GameInput[]] {
  const values = Object.assign([...(before[name] ?? [])], { [seat]: value })
  const strongest = values.reduce((best, each) => (Math.abs(each ?? 0) > Math.abs(best) ? each : best), 0)
  const together: GameInput[] = Object.hasOwn(AXES, name)
    ? axisEvents(name, strongest)
    : [{ type: strongest ? 'keydown' : 'keyup', code: name }]
  return [{ ...before, [name]: values }, [{ type: 'pad', seat, name, value }, ...together]]
}
