// Writes a recording as a game runs. docs/replay.md describes the format, and every later release must read it.
import { MAX_RECORDED_TICKS, MAX_RECORDING_LENGTH } from '../../limits.js'
import type { GameInput } from '../../world/input.js'
import { fold, writeDigits } from './digits.js'

/** Pointers come in steps of this share of a pixel, so they are written as small whole numbers. */
export const GRAIN = 16

export const CHECKPOINT_TICKS = 60

/** Of the format. */
export const VERSION = 2

/** Goes up in any release in which the same game and input may give other hashes than in the last. */
export const ENGINE = 2

/** A run, as plain data for `JSON.stringify`. */
export interface Recording {
  readonly format: 'kata2d-recording'
  readonly version: number
  /** Which engine's hashes it holds. A later engine plays it by this one's rules, and only warns if they differ. */
  readonly engine: number
  readonly seed: number
  readonly ticks: number
  /** Of the state at the end. It is `null` if the game threw, or the recording is full. */
  readonly hash: string | null
  readonly shapes: readonly (readonly string[])[]
  readonly values: readonly unknown[]
  readonly events: string
}

/** The answer to a load. `facts` is what only that host could know of it. */
export interface Arrival {
  readonly type: 'asset'
  readonly id: number
  readonly ok: boolean
  readonly facts?: unknown
}

export type Recorded =
  GameInput | Arrival | { readonly type: 'check'; readonly hash: string } | { readonly type: 'wait' }

/** What a recorder has written so far. Its texts and maps never change, so a snapshot keeps them by reference. */
export interface Written {
  events: string
  /** The JSON of each value, with a comma before it. */
  values: string
  valueCount: number
  /** Where short values were last written, by their JSON, so that a key's name is written once. */
  recent: ReadonlyMap<string, number>
  /** Of the latest event. */
  tick: number
  /** The last tick that fits. */
  end: number
}

export interface RecorderSnapshot {
  readonly written: Readonly<Written>
  readonly shapes: Shapes
}

/** By the JSON of a type and its fields' names: that shape's number, and then each field's last value and pace. */
type Shapes = Map<string, number[]>

const MAX_RECENT_VALUES = 512
const MAX_RECENT_LENGTH = 40

export class Recorder {
  readonly #seed: number
  /** They are joined in batches, because an engine keeps each piece that is added to a string. */
  readonly #characters: string[] = []
  written: Written = {
    events: '',
    values: '',
    valueCount: 0,
    recent: new Map(),
    tick: 0,
    end: MAX_RECORDED_TICKS,
  }
  shapes: Shapes = new Map()

  constructor(seed: number) {
    this.#seed = seed
  }

  /** The lowest bit of each number tells ticks from a shape, and a distance from a guess from a value's place. */
  add(tick: number, { type, ...fields }: Recorded): void {
    const { written } = this
    if (tick > written.end) return
    if (tick > written.tick) writeDigits(this.#characters, (tick - written.tick) * 2)
    written.tick = tick
    const key = JSON.stringify([type, ...Object.keys(fields)])
    if (!this.shapes.has(key)) this.shapes.set(key, [this.shapes.size])
    const last = this.shapes.get(key)!
    writeDigits(this.#characters, last[0] * 2 + 1)
    Object.values<unknown>(fields).forEach((value, index) => {
      const grains = typeof value === 'number' ? value * GRAIN : NaN
      if (grains !== (grains | 0)) return writeDigits(this.#characters, this.#placeOf(value) * 2 + 1)
      writeDigits(this.#characters, fold(grains - guess(last, index + 1)) * 2)
      learn(last, index + 1, grains)
    })
    if (type === 'check') this.flush()
  }

  recording(ticks: number, hash: string | null): Recording {
    this.flush()
    const { events, values, end } = this.written
    return {
      format: 'kata2d-recording',
      version: VERSION,
      engine: ENGINE,
      seed: this.#seed,
      ticks: Math.min(ticks, end),
      hash: ticks > end ? null : hash,
      shapes: JSON.parse(`[${[...this.shapes.keys()]}]`),
      values: JSON.parse(`[${values.slice(1)}]`),
      events,
    }
  }

  flush(): void {
    const { written } = this
    written.events += this.#characters.splice(0).join('')
    if (written.events.length + written.values.length > MAX_RECORDING_LENGTH) written.end = written.tick
  }

  #placeOf(value: unknown): number {
    const { written } = this
    const json = JSON.stringify(value) ?? 'null'
    const known = written.recent.get(json)
    if (known !== undefined) return known
    if (json.length <= MAX_RECENT_LENGTH) {
      const kept = written.recent.size < MAX_RECENT_VALUES ? written.recent : []
      written.recent = new Map(kept).set(json, written.valueCount)
    }
    written.values += `,${json}`
    return written.valueCount++
  }
}

/** A moving finger is about where its pace takes it, so only the difference is written. */
export function guess(last: readonly number[], field: number): number {
  return (last[field * 2] ?? 0) + (last[field * 2 + 1] ?? 0)
}

export function learn(last: number[], field: number, grains: number): void {
  last[field * 2 + 1] = Math.trunc(((last[field * 2 + 1] ?? 0) + grains - (last[field * 2] ?? grains)) / 2)
  last[field * 2] = grains
}

export function snapshotRecorder(recorder: Recorder): RecorderSnapshot {
  recorder.flush()
  return { written: { ...recorder.written }, shapes: copyOf(recorder.shapes) }
}

export function restoreRecorder(recorder: Recorder, { written, shapes }: RecorderSnapshot): void {
  recorder.flush()
  recorder.written = { ...written }
  recorder.shapes = copyOf(shapes)
}

function copyOf(shapes: Shapes): Shapes {
  return new Map([...shapes].map(([key, last]) => [key, [...last]]))
}
