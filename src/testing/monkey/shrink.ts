// Cuts a failing script down for as long as it fails in the same way.
import type { Move, Script } from './script.js'
import { runScript, type Failure, type Rig } from './trial.js'

/** What a launch counts for against the budget, since it reads the game's files again. */
const LAUNCH_TICKS = 50

export const headOf = ({ message }: Error) => message.split('\n')[0]

/** A shorter run has other handles, ticks and scores, so numbers do not tell two failures apart. */
const kindOf = (error: Error) => headOf(error).replace(/-?\d[\d.e+-]*/g, '#')

/** Resolves with nothing if the failure does not happen a second time. */
export async function shrink(rig: Rig, failure: Failure, budgetTicks: number): Promise<Failure | undefined> {
  const shrinker = new Shrinker(rig, failure, budgetTicks)
  if (budgetTicks > 0 && !(await shrinker.attempt(failure.script))) return undefined
  await shrinker.run()
  return shrinker.best
}

class Shrinker {
  best: Failure
  readonly #rig: Rig
  #ticksLeft: number

  constructor(rig: Rig, failure: Failure, budgetTicks: number) {
    this.best = failure
    this.#rig = rig
    this.#ticksLeft = budgetTicks
  }

  get #moves(): readonly Move[] {
    return this.best.script.moves
  }

  async run(): Promise<void> {
    for (let size = Infinity; this.#ticksLeft > 0 && sizeOf(this.best.script) < size;) {
      size = sizeOf(this.best.script)
      await this.#cutDetours()
      await this.#cutMoves()
      await this.#cutWaits()
      await this.#cutActs()
    }
  }

  /** Keeps the script if it fails as the first did. */
  async attempt(script: Script): Promise<boolean> {
    if (this.#ticksLeft <= 0) return false
    const outcome = await runScript(this.#rig, script)
    this.#ticksLeft -= LAUNCH_TICKS + (outcome.error ? outcome.script : script).ticks
    if (!outcome.error || kindOf(outcome.error) !== kindOf(this.best.error)) return false
    this.best = outcome
    return true
  }

  /** Most of a run leaves a scene only to come back to it. */
  async #cutDetours(): Promise<void> {
    for (let from = 0; from < this.#moves.length; from++) {
      const { scenes } = this.#moves[from]
      if (scenes === this.#moves[from - 1]?.scenes) continue
      const last = this.#moves.findLastIndex((move) => move.scenes === scenes)
      const lastVisit = this.#moves.findLastIndex((move, at) => at < last && move.scenes !== scenes) + 1
      for (const to of new Set([last, lastVisit]))
        if (to > from && (await this.attempt(skipping(this.best.script, from, to)))) break
    }
  }

  /** In ever shorter stretches: with the time that they took, or else leaving that time empty. */
  async #cutMoves(): Promise<void> {
    for (let count = this.#moves.length; count >= 1; count = count === 3 ? 2 : count >> 1) {
      for (let from = 0; from < this.#moves.length && this.#ticksLeft > 0;) {
        const { script } = this.best
        const cut =
          (from + count < script.moves.length &&
            (await this.attempt(skipping(script, from, from + count)))) ||
          (await this.attempt({ ...script, moves: script.moves.toSpliced(from, count) }))
        // Two moves that undo each other may lie at any place.
        if (!cut) from += count === 2 ? 1 : count
      }
    }
  }

  async #cutWaits(): Promise<void> {
    for (let index = 0; index < this.#moves.length; index++) {
      const gap = () => (this.#moves[index]?.tick ?? 0) - (this.#moves[index - 1]?.tick ?? 0)
      for (let by = gap(); by >= 1; by >>= 1)
        if (by <= gap()) await this.attempt(sooner(this.best.script, index, by))
    }
  }

  /** A stroke's inner points first, and then any one act. */
  async #cutActs(): Promise<void> {
    const without = (index: number, unwanted: (type: string, at: number) => boolean) => {
      const { moves, ticks } = this.best.script
      const acts = moves[index]?.acts.filter(({ type }, at) => !unwanted(type, at)) ?? []
      const fewer = acts.length > 0 && acts.length < moves[index].acts.length
      return fewer && this.attempt({ ticks, moves: moves.with(index, { ...moves[index], acts }) })
    }
    for (let index = 0; index < this.#moves.length; index++) {
      await without(index, (type) => type === 'move')
      for (let act = this.#moves[index]?.acts.length ?? 0; act--;) await without(index, (_, at) => at === act)
    }
  }
}

function sizeOf({ moves, ticks }: Script): number {
  return moves.reduce((sum, { acts }) => sum + acts.length, ticks)
}

/** With the moves from `index` on brought forward. It is no shorter, so a late failure has time to come. */
function sooner({ moves, ticks }: Script, index: number, by: number): Script {
  return { ticks, moves: moves.map((move, at) => (at < index ? move : { ...move, tick: move.tick - by })) }
}

/** With the move at `to` in the place of the one at `from`, and none of those between. */
function skipping(script: Script, from: number, to: number): Script {
  const by = script.moves[to].tick - script.moves[from].tick
  return { ticks: script.ticks - by, moves: sooner(script, to, by).moves.toSpliced(from, to - from) }
}
