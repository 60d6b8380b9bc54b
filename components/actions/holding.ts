import { component } from '../../core.js'
import { fail } from '../../src/extend/index.js'

/** The actions that an on-screen control is holding, each with a strength from 0 to 1. */
export const Holding = /* @__PURE__ */ component(
  'Holding',
  { strengths: {} as Readonly<Record<string, number>>, seat: 0 },
  { feature: 'actions' },
)

export function checkSeat(seat: number): number {
  return Number.isInteger(seat) && seat >= 0 ? seat : fail(`A seat is a whole number from 0, not ${seat}.`)
}
