// Writes a recording as a game runs. docs/replay.md describes the format, and every later release must read it.
import { MAX_RECORDED_TICKS, MAX_RECORDING_LENGTH } from '../limits.js'
import type { GameInput } from '../world/input.js'

/** Pointers come in steps of this share of a pixel, so they are written as small whole numbers. */
export const GRAIN = 16

export const CHECKPOINT_TICKS = 60

/** Goes up in any release in which the same game and input may give other hashes than in the last. */
export const ENGINE = 2

/** A run, as plain data for `JSON.stringify`. */
export interface Recording {
  readonly format: 'kata2d-recording'
  readonly version: number
  /** Which engine's hashes it holds. Another engine plays it, and only warns if they differ. */
  readonly engine: number
  readonly seed: number
  readonly ticks: number
  /** Of the state at the end. It is `null` if the game threw, or the recording is full. */
  readonly hash: string | null
  readonly shapes: readonly (readonly string[])[]
  readonly events: readonly unknown[]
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

export interface RecorderSnapshot {
  readonly text: string
  readonly tick: number
  readonly shapes: Shapes
  readonly end: number
}

/** By the JSON of a type and its fields' names: that shape's number, and then each field's last value and pace. */
type Shapes = Map<string, number[]>

export class Recorder {
  readonly #seed: number
  /** A string, so that a snapshot can keep the run so far by reference. */
  text = ''
  /** Rows are joined in batches, because an engine keeps each piece that is added to a string. */
  #rows: unknown[] = []
  tick = 0
  shapes: Shapes = new Map()
  /** The last tick that fits. */
  end = MAX_RECORDED_TICKS

  constructor(seed: number) {
    this.#seed = seed
  }

  add(tick: number, { type, ...fields }: Recorded): void {
    if (tick > this.end) return
    if (tick > this.tick) this.#rows.push(tick - this.tick)
    this.tick = tick
    const key = JSON.stringify([type, ...Object.keys(fields)])
    if (!this.shapes.has(key)) this.shapes.set(key, [this.shapes.size])
    const last = this.shapes.get(key)!
    const values = Object.values<unknown>(fields).map((value, index) => {
      const grains = typeof value === 'number' ? value * GRAIN : NaN
      if (grains !== (grains | 0)) return [value]
      const miss = grains - guess(last, index + 1)
      learn(last, index + 1, grains)
      return miss
    })
    this.#rows.push([last[0], ...values])
    if (type === 'check') this.flush()
  }

  recording(ticks: number, hash: string | null): Recording {
    this.flush()
    return {
      format: 'kata2d-recording',
      version: 1,
      engine: ENGINE,
      seed: this.#seed,
      ticks: Math.min(ticks, this.end),
      hash: ticks > this.end ? null : hash,
      shapes: JSON.parse(`[${[...this.shapes.keys()]}]`),
      events: JSON.parse(`[${this.text.slice(1)}]`),
    }
  }

  flush(): void {
    if (this.#rows.length) this.text += `,${JSON.stringify(this.#rows.splice(0)).slice(1, -1)}`
    if (this.text.length > MAX_RECORDING_LENGTH) this.end = this.tick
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
  const { text, tick, shapes, end } = recorder
  return { text, tick, shapes: copyOf(shapes), end }
}

export function restoreRecorder(recorder: Recorder, snapshot: RecorderSnapshot): void {
  recorder.flush()
  Object.assign(recorder, snapshot, { shapes: copyOf(snapshot.shapes) })
}

function copyOf(shapes: Shapes): Shapes {
  return new Map([...shapes].map(([key, last]) => [key, [...last]]))
}
