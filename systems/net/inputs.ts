// What a match is given in each tick: who is there, a whole number for each of their actions, and any choice that they made.
import type { World } from '../../src/world/types.js'
import type { ActionMap } from '../actions/action-map.js'

/** The steps from 0 to 1. A power of two, so that a half is exact. */
export const LEVELS = 64

const HELD = 2
/** It went both down and up. Only this bit lasts a single tick. */
const BOUNCED = 1
const LEVEL_SHIFT = 2

export const MAX_CODE = (LEVELS << LEVEL_SHIFT) | HELD | BOUNCED

/** By action. */
export type Codes = readonly number[]

export interface SeatInput {
  readonly present: boolean
  readonly codes: Codes
  /** It lasts one tick. */
  readonly choice?: number
}

/** The inputs are hashed, so one with no choice has no such key. */
export function playing(codes: Codes, choice?: number): SeatInput {
  return choice === undefined ? { present: true, codes } : { present: true, codes, choice }
}

/** By seat. */
export type Inputs = readonly SeatInput[]

/** A player's actions from a tick on. */
export interface TimedCodes {
  readonly tick: number
  readonly codes: Codes
  readonly choice?: number
}

export function idleInputs(present: readonly boolean[], actions: number): Inputs {
  return present.map((each) => ({ present: each, codes: Array<number>(actions).fill(0) }))
}

/** What this device's keys, pads and on-screen controls give in a world. */
export function sample(world: World, map: ActionMap<string>): Codes {
  return map.actions.map((action) => {
    const level = Math.round(Math.min(map.value(world, action), 1) * LEVELS)
    const bounced = map.pressed(world, action) && map.released(world, action)
    return (level << LEVEL_SHIFT) | (map.held(world, action) ? HELD : 0) | +bounced
  })
}

export function read(what: 'value' | 'held' | 'pressed' | 'released', code: number, before: number): number {
  if (what === 'value') return (code >> LEVEL_SHIFT) / LEVELS
  if (what === 'held') return code & HELD
  return code & BOUNCED || (what === 'pressed' ? code & ~before : before & ~code) & HELD
}

/** Two inputs that have to share a tick, after `base`. The later stands, and no press is lost. */
export function merged(base: Codes, earlier: Codes | undefined, later: Codes): Codes {
  if (!earlier) return later
  return later.map((code, action) => {
    const turned = (base[action] ^ earlier[action]) & (earlier[action] ^ code) & HELD
    return code | (earlier[action] & BOUNCED) | +(turned > 0)
  })
}

/** What an input is in the next tick, if no other comes. */
export function settled(codes: Codes): Codes {
  return codes.some((code) => code & BOUNCED) ? codes.map((code) => code & ~BOUNCED) : codes
}

/** The next tick's inputs, if nothing changes. It is also every peer's guess at the others. */
export function carriedOn(inputs: Inputs): Inputs {
  if (inputs.every(({ codes, choice }) => settled(codes) === codes && choice === undefined)) return inputs
  return inputs.map(({ present, codes }) => ({ present, codes: settled(codes) }))
}

export function sameCodes(a: Codes, b: Codes): boolean {
  return a === b || a.every((code, action) => code === b[action])
}

export function sameInputs(a: Inputs, b: Inputs): boolean {
  return (
    a === b ||
    a.every(
      ({ present, codes, choice }, seat) =>
        present === b[seat].present && choice === b[seat].choice && sameCodes(codes, b[seat].codes),
    )
  )
}

/** Takes from the front of a queue all that is due by a tick, as one input, but never a second choice. The server and a peer's guess share this rule. */
export function takeDue(queue: TimedCodes[], tick: number, base: Codes): TimedCodes | undefined {
  let due: TimedCodes | undefined
  while (queue.length && queue[0].tick <= tick && due?.choice === undefined) {
    const next = queue.shift()!
    due = { ...next, codes: merged(base, due?.codes, next.codes) }
  }
  return due
}
