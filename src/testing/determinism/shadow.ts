// A second run of a game, which is given all that the first is given, and is rewound all the time. The first is
// never rewound, so whatever a rewind fails to undo makes the two differ.
import { MAX_REWIND_BYTES } from '../../limits.js'
import { bytesOf } from '../../kernel/replay/keyframes.js'
import type { Simulation } from '../../kernel/simulation.js'
import { rewind, snapshotOf, type Snapshot } from '../../kernel/snapshot.js'
import { differences, type Result } from '../../kernel/differences.js'
import { withOutside, type Slant } from './outside.js'

/** A tick, or the arrival of a file, which may set a scene up. */
type Work = (simulation: Simulation) => void

const MAX_STRETCH_TICKS = 300
const MAX_SHOWN_DIFFERENCES = 5

const OUTSIDE_STATE =
  'Look for state outside components, such as a variable that a handler or a system captures and changes.'

export class Shadow {
  /** The run that the host drives. */
  readonly first: Simulation
  #second!: Simulation
  /** The second run's state now, and as the stretch began. */
  #now!: Snapshot
  #start: Snapshot
  /** What has been done since the scenes last changed, and what it gave in the first run. */
  #stretch: { work: Work; wanted: Result }[] = []
  #bytes = 0
  readonly #calls = new Map<string, string>()

  constructor(begin: () => Simulation) {
    this.first = begin()
    const wanted = { snapshot: snapshotOf(this.first), outputs: this.first.outputs }
    for (const slant of ['low', 'high'] as const)
      this.#compare(wanted, slant, 'was started again', () => (this.#second = begin()))
    this.#start = this.#now
  }

  /** Does the work once in the first run, with `lead`, and twice in the second. */
  repeat(lead: () => void, work: Work): void {
    const { first } = this
    const [scenes, pending] = [first.worlds, first.outputs.length]
    this.#calls.clear()
    withOutside('true', this.#calls, lead)
    const wanted = { snapshot: snapshotOf(first), outputs: first.outputs.slice(pending) }
    const before = this.#now
    this.#compare(wanted, 'low', 'was run again', work)
    this.#rewind(before)
    this.#compare(wanted, 'high', 'was rewound and run again', work)

    this.#stretch.push({ work, wanted })
    this.#bytes += bytesOf(wanted.snapshot)
    const full = this.#stretch.length >= MAX_STRETCH_TICKS || this.#bytes > MAX_REWIND_BYTES
    if (full || first.worlds !== scenes) this.endStretch()
  }

  /** Rewinds further. Setting a captured flag twice is like setting it once, but the ticks before now see it set. */
  endStretch(): void {
    const how = `was run again after a rewind from tick ${this.first.tick} to tick ${this.#start.tick}`
    this.#rewind(this.#start)
    for (const { work, wanted } of this.#stretch.splice(0)) {
      this.#calls.clear()
      this.#compare(wanted, 'true', how, work)
    }
    this.#start = this.#now
    this.#bytes = 0
  }

  #rewind(snapshot: Snapshot): void {
    rewind(this.#second, snapshot)
    this.#second.outputs.length = 0
  }

  #compare(wanted: Result, slant: Slant, how: string, work: Work): void {
    const { tick } = wanted.snapshot
    try {
      withOutside(slant, this.#calls, () => work(this.#second))
    } catch (cause) {
      this.#fail(tick, how, [`only the second run threw: ${(cause as Error).message}`], { cause })
    }
    this.#now = snapshotOf(this.#second)
    const found: string[] = []
    for (const line of differences(wanted, { snapshot: this.#now, outputs: this.#second.outputs.splice(0) }))
      if (found.push(line) === MAX_SHOWN_DIFFERENCES) break
    if (found.length) this.#fail(tick, how, found)
  }

  #fail(tick: number, how: string, found: readonly string[], options?: ErrorOptions): never {
    const lines = [
      // Shrinking goes by the first line, and chance decides which of the repeats differs.
      'The game is not deterministic.',
      `Tick ${tick} differed when it ${how}:`,
      ...found.map((line) => `  ${line}`),
      ...(this.#calls.size ? this.#calls.values() : [OUTSIDE_STATE]),
    ]
    const error = new Error(lines.join('\n'), options)
    throw Object.defineProperty(error, 'recording', { value: { ...this.first.recording(), hash: null } })
  }
}
