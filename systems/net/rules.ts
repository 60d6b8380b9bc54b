import type { Feature } from '../../src/world/feature.js'
import type { Scene } from '../../src/world/types.js'
import type { ActionMap } from '../actions/action-map.js'

/** What a match's scene is given. */
export interface MatchParams {
  /** How many seats there are, whether or not each has a player. */
  readonly seats: number
}

/** What `match` takes. */
export interface MatchOptions {
  /** The scene that every peer and the server play. */
  readonly scene: Scene<MatchParams> | Scene
  /** Its only input. It reads a player's with `actions.of(seat)`. */
  readonly actions: ActionMap<string>
  /** From 2 to 8. */
  readonly seats: number
  /** How many players it takes to start. The default is 2. */
  readonly minPlayers?: number
  /** How long a quick match that has enough players waits for more. The default is 10. */
  readonly waitSeconds?: number
  /** Whether a player can take a free seat once it has begun. The default is true. */
  readonly joinLate?: boolean
  /** Each device's own scene, above the match: its HUD and its on-screen controls. */
  readonly local?: Scene
  /** Shown while players gather, and when a connection fails. The default lists them, with Ready and Leave. */
  readonly lobby?: Scene
  /** With `local`, the local scene's camera says what is seen. By default the match's own does. */
  readonly camera?: 'match' | 'local'
  /** The most that a player's own input is held back on a slow connection. The default is 3. */
  readonly maxInputDelayTicks?: number
  /** How often peers check their state against the server's. The default is 30. */
  readonly checkTicks?: number
  /** Pages with another version are refused. With none, the vite plugin has any change to the match's code count as one. */
  readonly version?: string | number
  /** A digest of its code, which the vite plugin gives. @internal */
  readonly sources?: string
  /** The server's URL. The default is the page's own origin. */
  readonly server?: string
}

type Optional = 'local' | 'lobby' | 'server'

/** A match's options, with the defaults filled in. */
export interface MatchRules extends Required<Omit<MatchOptions, Optional>>, Pick<MatchOptions, Optional> {
  readonly name: string
}

/** A scene that can be played online. List it in `game({ use })`. */
export interface Match extends Feature {
  readonly rules: MatchRules
  /** The scene that stands for it in a peer's stack, and draws it. @internal */
  readonly stage: Scene
  /** @internal */
  readonly lobby: Scene
}

/** Goes before a match's name, as that of its feature. */
export const MATCH_PREFIX = 'match '

/** The matches among a game's features. */
export function matchesOf(features: readonly { readonly name: string }[]): Match[] {
  return features.filter((used) => used.name.startsWith(MATCH_PREFIX)) as Match[]
}
