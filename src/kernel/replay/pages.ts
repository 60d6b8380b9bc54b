// A recording's events by tick. Hours of them would take gigabytes as objects, so they stay as text, and
// only the pages that were last looked at are open.
import { fail } from '../../errors.js'
import { MAX_RECORDING_LENGTH } from '../../limits.js'
import type { GameInput } from '../../world/input.js'
import { EventReader } from './event-reader.js'
import type { Arrival, Recording } from './recorder.js'

/** What happened in one tick. */
export interface TapeMoment {
  /** For tick 0, what the game knew before its first scene. */
  readonly inputs: GameInput[]
  /** Of the state after the tick, and before the arrivals. */
  checkpoint?: string
  readonly arrivals: Arrival[]
  /** Whether a scene change was still waiting after the arrivals. The last tick does not say. */
  waited?: boolean
}

const PAGE_EVENTS = 4096
const MAX_OPEN_PAGES = 16

/** A tick's events are all open at once. */
const MAX_TICK_EVENTS = 4_000_000

/** A recorder stops a little past its limit. */
const MAX_LENGTH = (MAX_RECORDING_LENGTH * 9) / 8

export class Pages {
  /** A reader at each page's start. A page holds the ticks whose first events are among its share. */
  readonly #starts: { readonly tick: number; readonly reader: EventReader }[] = []
  /** By number, oldest first. */
  readonly #open = new Map<number, Map<number, TapeMoment>>()

  /** Reads all of it once, so damage anywhere is refused before any of it is played. */
  constructor(recording: Recording) {
    if (typeof recording.events !== 'string') fail('its events are missing')
    if (!Array.isArray(recording.values)) fail('its values are missing')
    if (recording.events.length > MAX_LENGTH) fail(`its events take more than ${MAX_LENGTH} characters`)
    const reader = new EventReader(recording)
    let start: EventReader | undefined = reader.copy()
    for (let tick = -1, first = 0; reader.next();) {
      if (reader.tick > tick) {
        tick = reader.tick
        first = reader.count
        if (start) this.#starts.push({ tick, reader: start })
        start = undefined
      }
      if (reader.count - first > MAX_TICK_EVENTS) fail(`tick ${tick} has more than ${MAX_TICK_EVENTS} events`)
      if (reader.count % PAGE_EVENTS === 0) start = reader.copy()
    }
  }

  at(tick: number): TapeMoment | undefined {
    let [low, high] = [-1, this.#starts.length - 1]
    while (low < high) {
      const middle = Math.ceil((low + high) / 2)
      if (this.#starts[middle].tick <= tick) low = middle
      else high = middle - 1
    }
    return low < 0 ? undefined : (this.#open.get(low) ?? this.#read(low)).get(tick)
  }

  #read(page: number): Map<number, TapeMoment> {
    const moments = new Map<number, TapeMoment>()
    const from = this.#starts[page].tick
    const to = this.#starts[page + 1]?.tick ?? Infinity
    const reader = this.#starts[page].reader.copy()
    for (let event; (event = reader.next()) && reader.tick < to;) {
      if (reader.tick < from) continue
      if (!moments.has(reader.tick)) moments.set(reader.tick, { inputs: [], arrivals: [] })
      const moment = moments.get(reader.tick)!
      if (event.type === 'check') moment.checkpoint = event.hash
      else if (event.type === 'asset') moment.arrivals.push(event)
      else if (event.type === 'wait') moment.waited = true
      else moment.inputs.push(event)
    }
    const [oldest] = this.#open.keys()
    if (this.#open.size === MAX_OPEN_PAGES) this.#open.delete(oldest)
    this.#open.set(page, moments)
    return moments
  }
}
