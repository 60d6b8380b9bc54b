// Reads what a recorder wrote, one event at a time. docs/replay.md describes the format.
import { freeze } from '../../ecs/freeze.js'
import { fail } from '../../errors.js'
import { checkEvent } from './check-event.js'
import { BASE, DIGITS, unfold } from './digits.js'
import { GRAIN, guess, learn, type Recorded, type Recording } from './recorder.js'
import { asNews } from './version-1.js'

/** No number that a recorder writes takes more characters. */
const MAX_DIGITS = 8

const digitByCode: number[] = /* @__PURE__ */ Array.from({ length: 128 }, (_, code) =>
  DIGITS.indexOf(String.fromCharCode(code)),
)

export class EventReader {
  /** Of the event that was last read. */
  tick = 0
  /** Events that have been read. */
  count = 0
  readonly #recording: Recording
  #position = 0
  /** For each shape, its fields' last values and paces. */
  #lasts: number[][]

  constructor(recording: Recording) {
    this.#recording = recording
    this.#lasts = recording.shapes.map(() => [])
  }

  /** A reader that goes on from the same place. */
  copy(): EventReader {
    const copy = new EventReader(this.#recording)
    copy.tick = this.tick
    copy.count = this.count
    copy.#position = this.#position
    copy.#lasts = this.#lasts.map((last) => [...last])
    return copy
  }

  /** Nothing, at the end. It throws at what no recorder would have written. */
  next(): Recorded | undefined {
    const { events, ticks } = this.#recording
    while (this.#position < events.length) {
      const number = this.#number()
      if (number % 2) return this.#event((number - 1) / 2)
      if ((this.tick += number / 2) > ticks) this.#damaged(`is past the end, at ${ticks}`)
    }
  }

  #event(shapeIndex: number): Recorded {
    const { shapes, values } = this.#recording
    const shape = shapes[shapeIndex] ?? this.#damaged('has no shape')
    const last = this.#lasts[shapeIndex]
    const fields: Record<string, unknown> = { type: shape[0] }
    for (let field = 1; field < shape.length; field++) {
      const name = shape[field]
      const number = this.#number()
      const place = (number - 1) / 2
      if (name === '__proto__' || (number % 2 && place >= values.length))
        this.#damaged(`has a damaged ${name}`)
      if (number % 2) fields[name] = freeze(values[place], 'an event')
      else {
        const grains = guess(last, field) + unfold(number / 2)
        learn(last, field, grains)
        fields[name] = grains / GRAIN
      }
    }
    const event = asNews(fields) as Recorded
    checkEvent(event, this.#damaged)
    if (event.type === 'rules' && this.tick) this.#damaged('changes the rules after the start')
    this.count++
    return event
  }

  #number(): number {
    const { events } = this.#recording
    let number = 0
    for (let length = 0, unit = 1; length < MAX_DIGITS; length++, unit *= BASE) {
      if (this.#position === events.length) this.#damaged('is cut short')
      const digit = digitByCode[events.charCodeAt(this.#position++)] ?? -1
      if (digit < 0) this.#damaged(`holds the character '${events[this.#position - 1]}'`)
      number += (digit % BASE) * unit
      if (digit < BASE) return number
    }
    return this.#damaged('holds a number that is too large')
  }

  readonly #damaged = (cause: string): never => fail(`event ${this.count}, in tick ${this.tick}, ${cause}`)
}
