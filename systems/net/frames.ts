// A frame is one confirmed tick, as short text: what changed in the inputs, and now and then the server's hash.
import { BASE, DIGITS, writeDigits } from '../../src/kernel/replay/digits.js'
import { carriedOn, playing, type Codes, type Inputs, type TimedCodes } from './inputs.js'

/** The kinds of entry. Each starts with its seat times four, plus its kind. */
const ON_TIME = 0
const LATE = 1
const JOINED = 2
const LEFT = 3

const HASH_MARK = '#'

export interface Frame {
  readonly inputs: Inputs
  /** By seat, for those whose input is in it: how many ticks after the one that was asked for. */
  readonly lateBy: readonly (number | undefined)[]
  readonly hash: string | undefined
}

export function presenceEntry(seat: number, present: boolean): string {
  return DIGITS[seat * 4 + (present ? JOINED : LEFT)]
}

/** It lists only the actions that differ from `before`. A choice counts as one more action. */
export function inputEntry(
  seat: number,
  before: Codes,
  { codes, choice }: TimedCodes,
  lateBy: number,
): string {
  const characters = [DIGITS[seat * 4 + (lateBy ? LATE : ON_TIME)]]
  if (lateBy) writeDigits(characters, lateBy)
  const changed = codes.reduce((bits, code, action) => bits | (+(code !== before[action]) << action), 0)
  writeDigits(characters, changed | (+(choice !== undefined) << codes.length))
  codes.forEach((code, action) => code !== before[action] && writeDigits(characters, code))
  if (choice !== undefined) writeDigits(characters, choice)
  return characters.join('')
}

export function withHash(frame: string, hash: string): string {
  return frame + HASH_MARK + hash
}

/** `previous` is the inputs of the tick before. */
export function readFrame(text: string, previous: Inputs): Frame {
  const [entries, hash] = text.split(HASH_MARK)
  const lateBy: number[] = []
  let inputs = carriedOn(previous)
  let at = 0
  const next = () => {
    let number = 0
    for (let unit = 1, digit = BASE; digit >= BASE; unit *= BASE) {
      digit = DIGITS.indexOf(entries[at++])
      number += (digit % BASE) * unit
    }
    return number
  }
  while (at < entries.length) {
    const head = next()
    const [seat, kind] = [head >> 2, head & 3]
    const { codes } = inputs[seat]
    if (kind >= JOINED) inputs = inputs.with(seat, { present: kind === JOINED, codes: codes.map(() => 0) })
    else {
      lateBy[seat] = kind === LATE ? next() : 0
      const changed = next()
      const now = codes.map((code, i) => ((changed >> i) & 1 ? next() : code))
      inputs = inputs.with(seat, playing(now, (changed >> codes.length) & 1 ? next() : undefined))
    }
  }
  return { inputs, lateBy, hash }
}
