// The server's playing of a match. The order that it gives to inputs is the truth.
import type { GameSettings } from '../../../src/world/feature.js'
import { inputEntry, presenceEntry, readFrame, withHash } from '../frames.js'
import { settled, takeDue, type Codes, type TimedCodes } from '../inputs.js'
import { MAX_MATCH_SECONDS, MAX_PREDICTED_SECONDS } from '../limits.js'
import { MatchRun, type DataOf } from '../match-run.js'
import type { RoundInfo } from '../protocol.js'
import type { MatchRules } from '../rules.js'
import { stateOf } from '../state.js'

/** The latest of a round's commands, which are kept for peers that skip ahead. */
const KEPT_COMMANDS = 256

export class Round {
  info: RoundInfo
  readonly run: MatchRun
  /** The frame of tick 1 is first. */
  readonly frames: string[] = []
  readonly commands: (readonly [tick: number, command: string])[] = []
  readonly #tickRate: number
  /** By seat, in the order of their ticks. */
  readonly #queues: TimedCodes[][]
  /** By seat, as it is to be in the next tick. */
  readonly #present: boolean[]
  #state: { tick: number; text: string | Error } | undefined

  constructor(game: GameSettings, rules: MatchRules, info: RoundInfo, dataOf: DataOf) {
    this.info = info
    this.run = new MatchRun(game, rules, info, dataOf)
    this.#tickRate = game.tickRate
    this.#queues = info.present.map(() => [])
    this.#present = [...info.present]
  }

  get tick(): number {
    return this.frames.length
  }

  /** Whether any input has yet to be played. */
  get waiting(): boolean {
    return this.#queues.some(({ length }) => length)
  }

  /** An input for a tick that has passed is played in the next. One too far ahead to be honest is dropped. */
  give(seat: number, tick: number, codes: Codes, choice?: number): void {
    const queue = this.#queues[seat]
    if (!this.#present[seat] || tick > this.tick + MAX_PREDICTED_SECONDS * 2 * this.#tickRate) return
    // A peer's ticks only ever go up, unless it has started afresh.
    while (queue.length && queue.at(-1)!.tick >= tick) queue.pop()
    queue.push({ tick, codes, choice })
  }

  setPresent(seat: number, present: boolean): void {
    this.#present[seat] = present
    if (!present) this.#queues[seat].length = 0
  }

  /** Runs a tick, and returns its frame. */
  step(): string {
    const { run } = this
    const tick = this.tick + 1
    const entries = run.inputs.map(({ present, codes }, seat) => {
      if (present !== this.#present[seat]) return presenceEntry(seat, !present)
      const due = takeDue(this.#queues[seat], tick, codes)
      return due ? inputEntry(seat, settled(codes), due, tick - due.tick) : ''
    })
    let frame = entries.join('')
    // It plays what it reads back, as the peers will.
    for (const output of run.step(readFrame(frame, run.inputs).inputs)) {
      if (output.type === 'command' && this.commands.push([tick, output.command]) > KEPT_COMMANDS)
        this.commands.shift()
    }
    run.world.teleported.clear()
    if (tick % run.rules.checkTicks === 0 || run.ending.over) frame = withHash(frame, run.hash())
    this.frames.push(frame)
    if (run.ending.over) this.stop('')
    else if (tick >= MAX_MATCH_SECONDS * this.#tickRate)
      this.stop(`A match lasts at most ${MAX_MATCH_SECONDS / 60} minutes.`)
    return frame
  }

  stop(reason: string): void {
    if (!this.info.over) this.info = { ...this.info, over: true, reason }
  }

  /** Its state now, or why that cannot be written. */
  state(): string | Error {
    if (this.#state?.tick !== this.tick) {
      let text: string | Error
      try {
        text = stateOf(this.run)
      } catch (error) {
        text = error as Error
      }
      this.#state = { tick: this.tick, text }
    }
    return this.#state.text
  }
}
