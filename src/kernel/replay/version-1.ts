// Version 1 of the format, which kata2d 0.1 wrote. Its `events` is a list, where a number moves the clock and a
// list is a shape's index and its fields. A field is a distance from the guess, or a value in a list of its own.
import { fail } from '../../errors.js'
import { fold, writeDigits } from './digits.js'
import { VERSION, type Recording } from './recorder.js'

const MAX_EVENTS = 4_000_000

/** The same recording in today's format, which guesses in the same way. */
export function fromVersion1(recording: Recording): Recording {
  const rows: unknown = recording.events
  if (!Array.isArray(rows)) return fail('its events are missing')
  if (rows.length > MAX_EVENTS) fail(`it has more than ${MAX_EVENTS} events`)
  const characters: string[] = []
  const values: unknown[] = []
  for (const [index, row] of rows.entries()) {
    const damaged = (cause: string) => fail(`event ${index} ${cause}`)
    if (!Array.isArray(row)) {
      if (!(Number.isSafeInteger(row) && row > 0)) damaged('is neither a list nor a number of ticks')
      writeDigits(characters, row * 2)
      continue
    }
    const shape = (Number.isInteger(row[0]) && recording.shapes[row[0]]) || damaged('has no shape')
    if (row.length !== shape.length) damaged('does not fit its shape')
    writeDigits(characters, row[0] * 2 + 1)
    for (let field = 1; field < row.length; field++) {
      if (Array.isArray(row[field])) writeDigits(characters, (values.push(row[field][0]) - 1) * 2 + 1)
      else if (Number.isSafeInteger(row[field])) writeDigits(characters, fold(row[field]) * 2)
      else damaged(`has a damaged ${shape[field]}`)
    }
  }
  return { ...recording, version: VERSION, values, events: characters.join('') }
}

/** Earlier recordings have a type of event for each of these, where a service now sends news. */
export function asNews({ type, ...data }: Record<string, unknown>): object {
  const service = type === 'storage' ? 'saves' : type === 'resume' && 'resuming'
  return service ? { type: 'news', service, data } : { type, ...data }
}
