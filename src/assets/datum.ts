import { fail } from '../errors.js'

/** A value from a file, with its place in that file. Asking it for what it is not throws, and says where. */
export class Datum {
  readonly value: unknown
  readonly place: string

  constructor(value: unknown, place = '') {
    this.value = value
    this.place = place
  }

  get exists(): boolean {
    return this.value !== undefined && this.value !== null
  }

  /** A field of an object. A field of something that is missing is missing too. */
  get(name: string): Datum {
    const { value, place } = this
    if (this.exists && (typeof value !== 'object' || Array.isArray(value))) this.refuse('an object')
    const field =
      this.exists && Object.hasOwn(value as object, name)
        ? (value as Record<string, unknown>)[name]
        : undefined
    return new Datum(field, place ? `${place}.${name}` : name)
  }

  /** The items of a list. A missing list is empty. */
  list(): Datum[] {
    const { value = [], place } = this
    if (value !== null && !Array.isArray(value)) this.refuse('a list')
    return ((value ?? []) as unknown[]).map((item, index) => new Datum(item, `${place}[${index}]`))
  }

  /** The fields of an object. A missing object is empty. */
  entries(): [string, Datum][] {
    if (this.exists && (typeof this.value !== 'object' || Array.isArray(this.value))) this.refuse('an object')
    return Object.keys(this.value ?? {}).map((name) => [name, this.get(name)])
  }

  /** Tools write numbers as strings too. */
  number(fallback?: number): number {
    const { value } = this
    if ((!this.exists || value === '') && fallback !== undefined) return fallback
    const number = typeof value === 'string' && value.trim() ? Number(value) : value
    return Number.isFinite(number) ? (number as number) : this.refuse('a number')
  }

  /** A whole number from 0 to `max`. */
  count(max: number, fallback?: number): number {
    const number = this.number(fallback)
    return Number.isInteger(number) && number >= 0 && number <= max
      ? number
      : this.refuse(`a whole number from 0 to ${max}`)
  }

  string(fallback?: string): string {
    const { value } = this
    if (!this.exists && fallback !== undefined) return fallback
    return typeof value === 'string' || typeof value === 'number' ? `${value}` : this.refuse('text')
  }

  boolean(fallback = false): boolean {
    const { value } = this
    if (!this.exists) return fallback
    const text = typeof value === 'object' ? '' : `${value}`
    return /^(true|false|1|0)$/i.test(text) ? /^(true|1)$/i.test(text) : this.refuse('true or false')
  }

  refuse(wanted: string): never {
    const { value } = this
    const shown =
      typeof value === 'object'
        ? Array.isArray(value)
          ? 'a list'
          : 'an object'
        : `'${`${value}`.slice(0, 40)}'`
    return fail(
      `${this.place || 'its content'} should be ${wanted}, but is ${this.exists ? shown : 'missing'}`,
    )
  }
}

/** Reads JSON as a `Datum`, whose errors say where in the file they are. */
export function parseJson(text: string): Datum {
  try {
    return new Datum(JSON.parse(text))
  } catch (error) {
    if (/^(.PNG|RIFF|\ufffd{3})/.test(text))
      fail('it is not text. Give the data file that was exported with it')
    // The engine quotes the text, line breaks and all.
    const cause = (error as Error).message.replace(/\s+/g, ' ')
    return fail(text.trim() ? `it is not valid JSON (${cause})` : 'it is empty')
  }
}
