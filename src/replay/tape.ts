// A recording, opened: what happened in each tick.
import { textOf } from '../assets/source.js'
import { freeze } from '../ecs/freeze.js'
import { fail } from '../errors.js'
import { MAX_RECORDED_TICKS, MAX_RECORDING_LENGTH } from '../limits.js'
import type { GameInput } from '../world/input.js'
import { checkEvent } from './check-event.js'
import { ENGINE, GRAIN, guess, learn, type Arrival, type Recorded, type Recording } from './recorder.js'

export interface Moment {
  /** For tick 0, what the game knew before its first scene. */
  readonly inputs: GameInput[]
  /** Of the state after the tick, and before the arrivals. */
  checkpoint?: string
  readonly arrivals: Arrival[]
  /** Whether a scene change was still waiting after the arrivals. The last tick does not say. */
  waited?: boolean
}

export interface Tape extends Pick<Recording, 'engine' | 'seed' | 'ticks' | 'hash'> {
  /** By tick. A tick in which nothing happened has none. */
  readonly moments: ReadonlyMap<number, Moment>
}

/** A recording, or the text or the bytes of its JSON. */
export type RecordingSource = Recording | string | Uint8Array

/** A recorder stops once it is past its limit, and someone may have indented the file. */
export const MAX_FILE_LENGTH = MAX_RECORDING_LENGTH * 8

/** Throws, with the cause, at anything that a recorder would not have written. */
export function readTape(source: RecordingSource): Tape {
  try {
    return decode(parse(source))
  } catch (cause) {
    throw new Error(`This recording cannot be played: ${(cause as Error).message}.`, { cause })
  }
}

/** The JSON of a source, which has yet to be checked. */
export function parse(source: RecordingSource): Recording {
  if ('then' in Object(source)) fail('it is a promise. Await it')
  if (source instanceof ArrayBuffer) fail('it is an ArrayBuffer. Wrap it in a Uint8Array')
  if (typeof source !== 'string' && !ArrayBuffer.isView(source)) return source
  if (source.length > MAX_FILE_LENGTH) fail(`it is longer than the limit of ${MAX_FILE_LENGTH} characters`)
  const text = typeof source === 'string' ? source : textOf(source)
  if (/^[^{]{1,300}\.json$/.test(text)) fail(`'${text}' is the name of a file. Pass what the file holds`)
  if (text.startsWith('\x1f')) fail('it is compressed. Unzip it first')
  try {
    return JSON.parse(text.trim())
  } catch (error) {
    return fail(`it is cut short, or is not the JSON text of one (${(error as Error).message})`)
  }
}

function decode(recording: Recording): Tape {
  if (recording?.format !== 'kata2d-recording') fail('it is not a kata2d recording')
  const { version, engine, seed, ticks, hash, shapes, events } = recording
  if (!Number.isInteger(version)) fail('its version is not a whole number')
  if (version !== 1) fail(`it is of version ${version}, and this release of kata2d reads version 1`)
  if (!Number.isInteger(engine)) fail('its engine is not a whole number')
  if (!Number.isInteger(seed)) fail('its seed is not a whole number')
  if (!(Number.isInteger(ticks) && ticks >= 0)) fail('its length is not a whole number of ticks')
  if (ticks > MAX_RECORDED_TICKS) fail(`it has ${ticks} ticks, and the limit is ${MAX_RECORDED_TICKS}`)
  if (hash !== null && typeof hash !== 'string') fail('its hash is missing')
  if (!Array.isArray(events)) fail('its events are missing')
  if (events.length > MAX_RECORDING_LENGTH / 2) fail(`it has more than ${MAX_RECORDING_LENGTH / 2} events`)
  const isShape = (shape: unknown) => Array.isArray(shape) && shape.every((name) => typeof name === 'string')
  if (!Array.isArray(shapes) || !shapes.every(isShape)) fail('its shapes are not lists of names')

  const moments = new Map<number, Moment>()
  const lasts = shapes.map((): number[] => [])
  let tick = 0
  for (const [index, row] of events.entries()) {
    const damaged = (cause: string) => fail(`event ${index}, in tick ${tick}, ${cause}`)
    if (!Array.isArray(row)) {
      if (!(Number.isInteger(row) && row > 0)) damaged('is neither a list nor a number of ticks')
      if ((tick += row) > ticks) damaged(`is past the end, at ${ticks}`)
      continue
    }
    const shape: string[] = (Number.isInteger(row[0]) && shapes[row[0]]) || damaged('has no shape')
    if (row.length !== shape.length) damaged('does not fit its shape')
    const last = lasts[row[0]]
    const entries = shape.map((name, at) => {
      if (!at) return ['type', name]
      if (Array.isArray(row[at])) return [name, freeze(row[at][0], `event ${index}`)]
      if (!Number.isInteger(row[at])) damaged(`has a damaged ${name}`)
      const grains = guess(last, at) + row[at]
      learn(last, at, grains)
      return [name, grains / GRAIN]
    })
    const event = Object.fromEntries(entries) as Recorded
    checkEvent(event, damaged)
    if (event.type === 'rules' && tick) damaged('changes the rules after the start')
    if (!moments.has(tick)) moments.set(tick, { inputs: [], arrivals: [] })
    const moment = moments.get(tick)!
    if (event.type === 'check') moment.checkpoint = event.hash
    else if (event.type === 'asset') moment.arrivals.push(event)
    else if (event.type === 'wait') moment.waited = true
    else moment.inputs.push(event)
  }
  if (!moments.get(0)?.inputs.some(({ type }) => type === 'resize')) fail('it does not start with a screen')
  // As an event, it is recorded again, so the replayed run's own recording keeps those rules too.
  if (engine < ENGINE) moments.get(0)!.inputs.unshift({ type: 'rules', engine })
  return { engine, seed, ticks, hash, moments }
}
