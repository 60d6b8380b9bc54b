// The entry `kata2d/server`.
export { serve } from './serve.js'
export type { Account, GameServer, MatchResult, ServedModule, ServeOptions, ServerLimits } from './options.js'

/** @internal */
export { serveLoaded } from './serve.js'
/** @internal */
export { work } from './jobs.js'
