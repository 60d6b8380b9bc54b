// The entry `kata2d/server`.
export { serve, serveLoaded } from './serve.js'
export { work } from './jobs.js'
export type { Account, GameServer, MatchResult, ServedModule, ServeOptions, ServerLimits } from './options.js'
