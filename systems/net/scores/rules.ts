import type { AnyComponent } from '../../../src/ecs/component.js'
import type { Feature } from '../../../src/world/feature.js'
import type { Scene } from '../../../src/world/types.js'

/** What `leaderboard` takes. */
export interface LeaderboardOptions {
  /** Where a run starts. It ends when the game calls `submitScore`. */
  readonly scene: Scene
  /** Where the player goes after a run, or after watching one. The default is the game's first scene. */
  readonly after?: Scene
  /** Everyone gets the same seed on one day, in UTC, and each day has a board of its own. */
  readonly daily?: boolean
  /** Which scores are best. The default is `highest`. */
  readonly order?: 'highest' | 'lowest'
  /**
   * Shared components that go into a run and come out of it again, as `Volume` and `Bindings` always do. The server takes the
   * player's word for them, so list only what cannot help a score.
   */
  readonly carry?: readonly AnyComponent[]
  /** The longest run. The default is 30. */
  readonly maxMinutes?: number
  /** Pages with another version are refused, and each version has boards of its own. */
  readonly version?: string | number
  /** A digest of its code, which the vite plugin gives. @internal */
  readonly sources?: string
  /** The server's URL. The default is the page's own origin. */
  readonly server?: string
}

/** A leaderboard's options, with the defaults filled in. */
export interface LeaderboardRules
  extends
    Required<Omit<LeaderboardOptions, 'after' | 'server'>>,
    Pick<LeaderboardOptions, 'after' | 'server'> {
  readonly name: string
}

/** A scene whose scores the server checks. List it in `game({ use })`. */
export interface Leaderboard extends Feature {
  readonly rules: LeaderboardRules
  /** The scene that a run is played inside. @internal */
  readonly stage: Scene
}

/** Goes before a leaderboard's name, as that of its feature. */
export const BOARD_PREFIX = 'leaderboard '

export function boardsOf(features: readonly { readonly name: string }[]): Leaderboard[] {
  return features.filter((used) => used.name.startsWith(BOARD_PREFIX)) as Leaderboard[]
}

export function boardNamed(
  features: readonly { readonly name: string }[],
  name: string,
): Leaderboard | undefined {
  return boardsOf(features).find(({ rules }) => rules.name === name)
}
