import type { Game } from '../kernel/simulation.js'

/** Where `serve` listens, what it keeps its data in, and its limits. `kata2d serve` reads them from its flags and its environment. */
export interface ServeOptions {
  /** The default is 2567. With 0, it is any free one. */
  readonly port?: number
  /** The default is `127.0.0.1`, which only this machine can reach. */
  readonly host?: string
  /** A folder of files to serve beside the server, such as the built game. */
  readonly site?: string
  /** The folder in which PGlite keeps scores and recordings. The default is `.kata2d/data`. */
  readonly data?: string
  /** A PostgreSQL URL, to keep them there. */
  readonly databaseUrl?: string
  /** A Redis URL, through which several processes share their rooms. It needs `databaseUrl`. */
  readonly redisUrl?: string
  /** With Redis: the host, port and path by which players reach this very process. The default is where it listens. */
  readonly publicAddress?: string
  /** How many proxies stand in front, and so can be believed about a player's address. The default is 0. */
  readonly proxies?: number
  readonly limits?: Partial<ServerLimits>
}

/** Each is for one process. */
export interface ServerLimits {
  /** The default is 500. */
  readonly rooms: number
  /** Places in rooms for one address. The default is 64. */
  readonly placesPerAddress: number
  /** Requests from one address in a minute. The default is 600. */
  readonly requestsPerMinute: number
  /** Replays that wait for the worker. The default is 32. */
  readonly queuedReplays: number
  /** The processor time and the heap that one replay may take. The defaults are 30 and 512. */
  readonly replaySeconds: number
  readonly replayMegabytes: number
  /** How long a stopping server lets its matches go on. The default is 300. */
  readonly drainSeconds: number
}

export const DEFAULT_LIMITS: ServerLimits = {
  rooms: 500,
  placesPerAddress: 64,
  requestsPerMinute: 600,
  queuedReplays: 32,
  replaySeconds: 30,
  replayMegabytes: 512,
  drainSeconds: 300,
}

/** Who a player is, by the game's own accounts. */
export interface Account {
  /** It stays on the server. */
  readonly id: string
  /** It takes the place of the name that the player gave. */
  readonly name?: string
}

/** A match that the game has ended. */
export interface MatchResult {
  readonly match: string
  /** The name of the scene that its `world.go` was given, and the parameters. */
  readonly scene: string | undefined
  readonly params: unknown
  /** By seat, as it ended. A free one is `null`, and `id` comes from `signIn`. */
  readonly players: readonly ({ readonly name: string; readonly id: string | undefined } | null)[]
  /** What its recording is kept under. */
  readonly recording: string
}

/** What a file that `serve` is given exports. */
export interface ServedModule {
  readonly default: Game
  /** Is given what the page's `credential` service answered, whenever someone joins a room or starts a run. With no account, they are refused. */
  signIn?(credential: unknown): Account | undefined | Promise<Account | undefined>
  onMatchEnd?(result: MatchResult): unknown
}

/** A server that is running. */
export interface GameServer {
  readonly url: string
  /** Takes no more players, lets the matches in progress end, and then stops. */
  close(): Promise<void>
}
