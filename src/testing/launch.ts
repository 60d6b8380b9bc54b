import { checkOptions, fail } from '../errors.js'
import { readTape, type RecordingSource } from '../kernel/replay/tape.js'
import type { Game } from '../kernel/simulation.js'
import { TestHost } from './test-host.js'
import type { LaunchOptions } from './options.js'
import { Player } from './player.js'

/** How `replay` plays a recording. */
export interface ReplayOptions extends Pick<LaunchOptions, 'assets'> {
  /** Stops at this tick, in place of the last. */
  readonly tick?: number
  /** False plays on, though the game no longer gives the recording's hashes. */
  readonly check?: boolean
}

export const LAUNCH_OPTIONS = 'assets seed loadTicks reducedMotion languages services storage state'

export function checkLaunch(owner: string, game: Game, options: LaunchOptions): void {
  if (!game?.begin) fail(`${owner} takes a game made by game().`)
  checkOptions(owner, options, LAUNCH_OPTIONS)
  if (!Number.isInteger(options.seed ?? 0)) fail(`A seed is a whole number, not ${options.seed}.`)
  const { storage, languages = [] } = options
  if (!Array.isArray(languages) || !languages.every((each) => typeof each === 'string'))
    fail(`languages is a list of tags, such as ['pt-BR', 'en'].`)
  if (
    storage !== undefined &&
    !(typeof storage?.getItem === 'function' && typeof storage.setItem === 'function')
  )
    fail(`A storage is an object with getItem and setItem, such as another player's storage.`)
}

/** Starts a game in Node. It resolves with the first scene set up. */
export async function launch(game: Game, options: LaunchOptions = {}): Promise<Player> {
  checkLaunch('launch()', game, options)
  const host = await TestHost.begin(game, options)
  await host.start()
  return new Player(host)
}

/** Plays a recording, and resolves with a player at its end. It rejects if the game throws, or has changed. */
export async function replay(
  game: Game,
  recording: RecordingSource,
  options: ReplayOptions = {},
): Promise<Player> {
  if (!game?.begin) fail('replay() takes a game made by game(), and then a recording.')
  checkOptions('replay()', options, 'assets tick check')
  const tape = readTape(recording)
  const { assets, check, tick = tape.ticks } = options
  if (!(Number.isInteger(tick) && tick >= 0 && tick <= tape.ticks))
    fail(`This recording has ticks 0 to ${tape.ticks}, and no ${tick}.`)
  const host = await TestHost.begin(game, { assets }, { tape, check })
  await host.follow(tick)
  return new Player(host)
}
