// This player's input, from when it is sampled until the server has played it.
import {
  carriedOn,
  merged,
  playing,
  sameCodes,
  settled,
  takeDue,
  type Codes,
  type Inputs,
  type TimedCodes,
} from '../inputs.js'

/** Nothing in it is ever edited. */
export interface OwnInput {
  /** Sent, and not yet in a frame. */
  readonly pending: readonly TimedCodes[]
  /** Sampled in ticks in which the match did not move on. */
  readonly unsent: Codes | undefined
  /** The tick of the last that was sent. */
  readonly lastTick: number
}

export const NO_INPUT: OwnInput = { pending: [], unsent: undefined, lastTick: 0 }

/**
 * Takes a sample. If there is a `tick` for it, and it differs from what the server will have by then, it is to be sent. That
 * rule also makes up for any input that was lost with a connection.
 */
export function sampled(
  own: OwnInput,
  codes: Codes,
  confirmed: Codes,
  tick?: number,
  choice?: number,
): [own: OwnInput, toSend?: TimedCodes] {
  const expected = settled(own.pending.at(-1)?.codes ?? confirmed)
  const unsent = merged(expected, own.unsent, codes)
  if (tick === undefined || tick <= own.lastTick) return [{ ...own, unsent }]
  if (sameCodes(unsent, expected) && choice === undefined)
    return [own.unsent ? { ...own, unsent: undefined } : own]
  const toSend = { tick, codes: unsent, choice }
  return [{ pending: [...own.pending, toSend], unsent: undefined, lastTick: tick }, toSend]
}

/** What was sent may have been lost. */
export function forgotten({ unsent }: OwnInput): OwnInput {
  return { ...NO_INPUT, unsent }
}

/** The server has played, or has given up, what was for the ticks up to this one. */
export function played(own: OwnInput, tick: number): OwnInput {
  return own.pending[0]?.tick <= tick
    ? { ...own, pending: own.pending.filter((each) => each.tick > tick) }
    : own
}

/** The inputs of the ticks after a confirmed one: the others' as they were, and this seat's as it has sent them. */
export function predict(
  { pending }: OwnInput,
  seat: number,
  confirmed: Inputs,
  from: number,
  to: number,
): Inputs[] {
  const queue = [...pending]
  const all: Inputs[] = []
  for (let tick = from + 1, inputs = confirmed; tick <= to; tick++) {
    const due = inputs[seat]?.present ? takeDue(queue, tick, inputs[seat].codes) : undefined
    inputs = carriedOn(inputs)
    if (due) inputs = inputs.with(seat, playing(due.codes, due.choice))
    all.push(inputs)
  }
  return all
}
