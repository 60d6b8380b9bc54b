// Rollback. It is told what every tick since the last confirmed one should be given, and plays again from the first that was given something else.
import type { Output } from '../../../src/kernel/output.js'
import { sameInputs, type Inputs } from '../inputs.js'
import type { MatchRun, RunSnapshot } from '../match-run.js'

/** New ticks are copied this often. A copy costs more than the few ticks that it saves. */
const SNAPSHOT_TICKS = 4

/** One tick, as it was last played. */
export interface Moment {
  readonly tick: number
  readonly inputs: Inputs
  readonly outputs: readonly Output[]
  /** Of a tick that the server checks. One that lacks it is played again when it is confirmed. */
  readonly hash: string | undefined
  /** Whether the match was over after it. */
  readonly over: boolean
}

/** Hears what a `play` does, in this order. */
export interface Witness {
  /** The ticks after this one are about to be played again. It gives what `restore` takes for the picture. */
  rewinding(tick: number): Int32Array | undefined
  played(moment: Moment): void
  /** The world is back at the tick that it had reached, as it should have been. */
  corrected(): void
}

interface Copy {
  readonly tick: number
  readonly snapshot: RunSnapshot
}

/** All of a timeline but its run. Nothing in it is ever edited. */
export interface History {
  readonly confirmed: number
  /** In order. The first is at or before the confirmed tick. */
  readonly copies: readonly Copy[]
  /** Every tick after the first copy. */
  readonly moments: readonly Moment[]
}

export class Timeline {
  readonly run: MatchRun
  history: History

  /** It takes the run as it stands to be confirmed. */
  constructor(run: MatchRun, history?: History) {
    const { tick } = run.world
    this.run = run
    this.history = history ?? { confirmed: tick, copies: [{ tick, snapshot: run.snapshot() }], moments: [] }
  }

  /** The tick that the run has reached. */
  get head(): number {
    return this.history.copies[0].tick + this.history.moments.length
  }

  /** `wanted` starts after the confirmed tick, and its first `sure` are now confirmed too. Returns those. */
  play(wanted: readonly Inputs[], sure: number, witness: Witness): Moment[] {
    const { run, head } = this
    const { confirmed } = this.history
    const base = this.history.copies[0].tick
    const settled = confirmed + sure
    const isChecked = (tick: number) => tick % run.rules.checkTicks === 0
    const stands = ({ tick, inputs, hash }: Moment) =>
      sameInputs(inputs, wanted[tick - confirmed - 1]) && !(tick <= settled && isChecked(tick) && !hash)
    let agreed = confirmed
    const last = Math.min(head, confirmed + wanted.length)
    while (agreed < last && stands(this.history.moments[agreed - base])) agreed++

    const copies = this.history.copies.filter(({ tick }) => tick <= agreed)
    const moments = this.history.moments.slice(0, agreed - base)
    const copy = (tick: number) => copies.push({ tick, snapshot: run.snapshot(copies.at(-1)!.snapshot) })
    if (agreed < head) {
      const from = copies.at(-1)!
      run.restore(from.snapshot, witness.rewinding(agreed))
      for (let tick = from.tick + 1; tick <= agreed; tick++) {
        run.step(moments[tick - base - 1].inputs)
        if (tick === settled) copy(tick)
      }
    }
    for (let tick = agreed + 1; tick <= confirmed + wanted.length; tick++) {
      const inputs = wanted[tick - confirmed - 1]
      const outputs = run.step(inputs)
      const { over } = run.ending
      const moment = {
        tick,
        inputs,
        outputs,
        over,
        // A guess that has been wrong once is not hashed each time that it is made again.
        hash: over || (isChecked(tick) && (tick <= settled || tick > head)) ? run.hash() : undefined,
      }
      moments.push(moment)
      witness.played(moment)
      if (tick === head) witness.corrected()
      // After one rollback comes another, as a rule, which would throw a copy of a guess away.
      if (tick === settled || (agreed === head && tick > settled && tick % SNAPSHOT_TICKS === 0)) copy(tick)
    }

    const kept = copies.slice(copies.findLastIndex(({ tick }) => tick <= settled))
    this.history = { confirmed: settled, copies: kept, moments: moments.slice(kept[0].tick - base) }
    return moments.slice(confirmed - base, settled - base)
  }
}
