import { checkOptions, fail } from '../../errors.js'
import type { Game } from '../../kernel/simulation.js'
import { isKeyCode } from '../../world/key-codes.js'
import { checkLaunch, LAUNCH_OPTIONS } from '../launch.js'
import type { LaunchOptions } from '../options.js'
import type { Player } from '../player.js'
import { Mind } from './mind.js'
import { headOf, shrink } from './shrink.js'
import { runTrial, type Failure, type Invariant, type Rig } from './trial.js'

/** How long `monkey` plays, where it begins, and what must hold meanwhile. */
export interface MonkeyOptions extends LaunchOptions {
  /** How long to play. The default is 1,000. */
  readonly ticks?: number
  /** Checked after every tick: one, a list, or an object that names them. */
  readonly invariants?: Invariant | readonly Invariant[] | Readonly<Record<string, Invariant>>
  /** The only keys to press. By default it presses letters, digits, arrows, a pad's buttons and more. */
  readonly keys?: readonly string[]
  /** Plays the game to where the monkey is to begin. It runs again for each attempt at shrinking. */
  readonly before?: (player: Player) => unknown
  /** How many ticks it may spend on shrinking a failure. The default is 100,000. */
  readonly shrinkTicks?: number
}

/** How much of the game a `monkey` reached without failing. */
export interface MonkeyReport {
  /** The scenes that it reached, in the order that it did. */
  readonly scenes: string[]
  /** The labels of the controls that it touched or operated. */
  readonly controls: string[]
  /** The labels of the enabled controls that it saw, and did not get to. */
  readonly untried: string[]
  /** The game, as the monkey left it. */
  readonly player: Player
}

/** An error shows the last acts of a longer script. */
const MAX_SHOWN_ACTS = 20

/** Plays at random. If the game throws or an invariant fails, it rejects with an error that has a `recording`. */
export function monkey(game: Game, options: MonkeyOptions = {}): Promise<MonkeyReport> {
  return playAtRandom('monkey()', game, options)
}

/** `after` is a last check of each run. */
export async function playAtRandom(
  owner: string,
  game: Game,
  options: MonkeyOptions,
  after?: Rig['after'],
): Promise<MonkeyReport> {
  checkOptions(owner, options, `${LAUNCH_OPTIONS} ticks invariants keys before shrinkTicks`)
  const { ticks = 1000, invariants = [], keys, before, shrinkTicks = 100_000, ...launch } = options
  checkLaunch(owner, game, launch)
  if (!(Number.isInteger(ticks) && ticks > 0))
    fail(`${owner} plays a whole number of ticks above 0, not ${ticks}.`)
  if (!(shrinkTicks >= 0)) fail(`shrinkTicks is a number of ticks, not ${shrinkTicks}.`)
  if (keys && !(Array.isArray(keys) && keys.every(isKeyCode)))
    fail(`keys is a list of codes, such as ['KeyA', 'Space'], not ${JSON.stringify(keys)}.`)

  const { seed = 1 } = launch
  const rig: Rig = { game, launch, invariants: named(invariants), before, after }
  let mind: Mind | undefined
  const outcome = await runTrial(rig, ticks, (tick, eyes) => [
    (mind ??= new Mind(eyes, { seed, keys })).choose(tick),
  ])
  if (outcome.error) throw errorOf(seed, outcome, await shrink(rig, outcome, shrinkTicks))
  const { player, scenes, used } = outcome
  const untried = [...mind!.explorer.seen].filter((label) => !used.has(label))
  return { scenes: [...scenes], controls: [...used], untried, player }
}

function named(invariants: NonNullable<MonkeyOptions['invariants']>): Rig['invariants'] {
  const all = typeof invariants === 'object' ? invariants : [invariants]
  return Object.entries(all).map(([key, invariant]) => {
    if (typeof invariant !== 'function') fail(`An invariant is a function of the player, not ${invariant}.`)
    // A function that is written in place takes the option's name.
    const own = invariant.name.replace(/^invariants$/, '') || String(invariant)
    return [Array.isArray(all) ? own : key, invariant]
  })
}

function errorOf(seed: number, first: Failure, shrunk: Failure | undefined): Error {
  const { error, recording, log } = shrunk ?? first
  const count = (number: number, unit: string) => `${number} ${unit}${number === 1 ? '' : 's'}`
  const lines = [
    first.error.message,
    '',
    `The monkey met this with seed ${seed}, after ${count(first.script.ticks, 'tick')} and ${count(first.log.length, 'event')}.`,
    shrunk
      ? `error.recording gets there in ${count(recording?.ticks ?? 0, 'tick')}, with ${count(log.length, 'event')}${log.length ? ':' : '.'}`
      : 'The same input did not fail in that way again, so error.recording is the whole run. Is the game deterministic?',
    ...(log.length > MAX_SHOWN_ACTS ? ['  …'] : []),
    ...log.slice(-MAX_SHOWN_ACTS).map((line) => `  ${line}`),
    ...(headOf(error) === headOf(first.error) ? [] : [`It ends with: ${headOf(error)}`]),
  ]
  // It is not enumerable, or a test runner would print all of it.
  return Object.defineProperty(new Error(lines.join('\n'), { cause: error }), 'recording', {
    value: recording,
  })
}
