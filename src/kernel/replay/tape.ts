// A recording, opened: what happened in each tick.
import { decodeText } from '../../assets/source.js'
import { fail } from '../../errors.js'
import { MAX_RECORDED_TICKS, MAX_RECORDING_LENGTH } from '../../limits.js'
import type { GameInput } from '../../world/input.js'
import { Pages, type TapeMoment } from './pages.js'
import { ENGINE, VERSION, type Recording } from './recorder.js'
import { fromVersion1 } from './version-1.js'

export interface Tape extends Pick<Recording, 'engine' | 'seed' | 'ticks' | 'hash'> {
  /** A tick in which nothing happened has none. */
  at(tick: number): TapeMoment | undefined
}

/** A recording, or the text or the bytes of its JSON. */
export type RecordingSource = Recording | string | Uint8Array

/** A recorder stops once it is past its limit, and someone may have indented the file. */
export const MAX_FILE_LENGTH = MAX_RECORDING_LENGTH * 2

/** Throws, with the cause, at anything that a recorder would not have written. */
export function readTape(source: RecordingSource): Tape {
  try {
    return decode(parse(source))
  } catch (cause) {
    throw new Error(`This recording cannot be played: ${(cause as Error).message}.`, { cause })
  }
}

/** Every event that the game had been given by the end of a tick. */
export function* inputsUpTo(tape: Tape, last: number): Iterable<GameInput> {
  for (let tick = 0; tick <= last; tick++) yield* tape.at(tick)?.inputs ?? []
}

/** The JSON of a source, which has yet to be checked. */
export function parse(source: RecordingSource): Recording {
  if ('then' in Object(source)) fail('it is a promise. Await it')
  if (source instanceof ArrayBuffer) fail('it is an ArrayBuffer. Wrap it in a Uint8Array')
  if (typeof source !== 'string' && !ArrayBuffer.isView(source)) return source
  if (source.length > MAX_FILE_LENGTH) fail(`it is longer than the limit of ${MAX_FILE_LENGTH} characters`)
  const text = typeof source === 'string' ? source : decodeText(source)
  if (/^[^{]{1,300}\.json$/.test(text)) fail(`'${text}' is the name of a file. Pass what the file holds`)
  if (text.startsWith('\x1f')) fail('it is compressed. Unzip it first')
  try {
    return JSON.parse(text.trim())
  } catch (error) {
    return fail(`it is cut short, or is not the JSON text of one (${(error as Error).message})`)
  }
}

function decode(given: Recording): Tape {
  if (given?.format !== 'kata2d-recording') fail('it is not a kata2d recording')
  const { version, engine, seed, ticks, hash, shapes } = given
  if (!Number.isInteger(version)) fail('its version is not a whole number')
  if (version < 1 || version > VERSION)
    fail(`it is of version ${version}, and this release of kata2d reads versions 1 to ${VERSION}`)
  if (!Number.isInteger(engine)) fail('its engine is not a whole number')
  if (!Number.isInteger(seed)) fail('its seed is not a whole number')
  if (!(Number.isInteger(ticks) && ticks >= 0)) fail('its length is not a whole number of ticks')
  if (ticks > MAX_RECORDED_TICKS) fail(`it has ${ticks} ticks, and the limit is ${MAX_RECORDED_TICKS}`)
  if (hash !== null && typeof hash !== 'string') fail('its hash is missing')
  const isShape = (shape: unknown) => Array.isArray(shape) && shape.every((name) => typeof name === 'string')
  if (!Array.isArray(shapes) || !shapes.every(isShape)) fail('its shapes are not lists of names')

  const pages = new Pages(version === 1 ? fromVersion1(given) : given)
  const opening = pages.at(0)
  if (!opening?.inputs.some(({ type }) => type === 'resize')) fail('it does not start with a screen')
  // As an event, it is recorded again, so the replayed run's own recording keeps those rules too.
  const rules: GameInput[] = engine < ENGINE ? [{ type: 'rules', engine }] : []
  const start = { ...opening!, inputs: [...rules, ...opening!.inputs] }
  return { engine, seed, ticks, hash, at: (tick) => (tick ? pages.at(tick) : start) }
}
