// One run of a game from its start, under a monkey or under a script that a monkey wrote.
import { fail } from '../../errors.js'
import type { Recording } from '../../kernel/replay/recorder.js'
import type { Game } from '../../kernel/simulation.js'
import { TestHost } from '../test-host.js'
import type { LaunchOptions } from '../options.js'
import { Player } from '../player.js'
import { memoryStorage } from '../storage.js'
import { Eyes } from './eyes.js'
import { Performer } from './performer.js'
import type { Act, Move, Script } from './script.js'

/** Something that must always hold. It fails by throwing, or by returning `false` or another falsy value but `undefined`. */
export type Invariant = (player: Player) => unknown

/** What stays the same from trial to trial. */
export interface Rig {
  readonly game: Game
  readonly launch: LaunchOptions
  readonly invariants: readonly (readonly [name: string, invariant: Invariant])[]
  readonly before?: (player: Player) => unknown
  readonly after?: (player: Player) => unknown
}

export interface Failure {
  readonly error: Error
  readonly recording: Recording | undefined
  /** As far as it was played. */
  readonly script: Script
  readonly log: readonly string[]
}

export interface Success {
  readonly error?: undefined
  readonly player: Player
  readonly scenes: ReadonlySet<string>
  readonly used: ReadonlySet<string>
}

/** `choose` gives the moves that begin in a tick, each as its acts. */
export async function runTrial(
  rig: Rig,
  ticks: number,
  choose: (tick: number, eyes: Eyes) => (readonly Act[])[],
): Promise<Failure | Success> {
  const moves: Move[] = []
  const scenes = new Set<string>()
  const due = new Map<number, Act[]>()
  let player: Player | undefined
  let performer: Performer | undefined
  let tick = 0
  try {
    const host = await TestHost.begin(rig.game, { ...rig.launch, storage: memoryStorage(rig.launch.storage) })
    player = new Player(host)
    const eyes = new Eyes(host.simulation)
    performer = new Performer(player, host.hands, eyes)
    await host.start()
    await rig.before?.(player)
    for (;;) {
      for (const name of player.scenes) scenes.add(name)
      for (const [name, invariant] of rig.invariants) {
        const holds = await invariant(player)
        if (!holds && holds !== undefined) fail(`The invariant '${name}' does not hold.`)
      }
      if (tick === ticks) break
      for (const acts of choose(tick, eyes)) {
        if (acts.length) moves.push({ tick, scenes: player.scenes.join(), acts })
        for (const act of acts)
          due.set(tick + act.afterTicks, [...(due.get(tick + act.afterTicks) ?? []), act])
      }
      for (const act of due.get(tick) ?? []) performer.perform(act)
      due.delete(tick++)
      await player.step()
    }
    await rig.after?.(player)
    return { player, scenes, used: performer.used }
  } catch (thrown) {
    const error: Error & { recording?: Recording } =
      thrown instanceof Error ? thrown : new Error(String(thrown), { cause: thrown })
    const played = moves.map((move) => ({
      ...move,
      acts: move.acts.filter((act) => move.tick + act.afterTicks < tick),
    }))
    return {
      error,
      recording: error.recording ?? player?.recording(),
      script: { moves: played, ticks: tick },
      log: performer?.log ?? [],
    }
  }
}

export function runScript(rig: Rig, { moves, ticks }: Script): Promise<Failure | Success> {
  let next = 0
  return runTrial(rig, ticks, (tick) => {
    const begun = []
    while (moves[next]?.tick <= tick) begun.push(moves[next++].acts)
    return begun
  })
}
