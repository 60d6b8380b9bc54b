// The entry `kata2d/net`.
export { match } from './match.js'
export type { Match, MatchOptions, MatchParams, MatchRules } from './rules.js'
export { choiceOf, choose } from './choices.js'
export { isPresent } from './match-world.js'
export {
  joinMatch,
  leaveMatch,
  playLocally,
  setName,
  setReady,
  shareRoom,
  type JoinOptions,
} from './peer/rooms.js'
export { Room, type RoomStatus } from './peer/link.js'
export type { RoomPlayer } from './protocol.js'
export { matchOf, type MatchView } from './peer/match-view.js'

// Trusted scores
export { leaderboard } from './scores/leaderboard.js'
export type { Leaderboard, LeaderboardOptions, LeaderboardRules } from './scores/rules.js'
export { isRun, leaveRun, loadBoard, startRun, submitScore, watchRun } from './scores/errands.js'
export { Board, type RunStatus } from './scores/state.js'
export type { BoardEntry } from './scores/protocol.js'
