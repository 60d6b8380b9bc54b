import { component } from '../../../src/ecs/component.js'
import { service } from '../../../src/world/service.js'
import type { BoardEntry, ScoresRequest, Ticket } from './protocol.js'

export const scoresService = /* @__PURE__ */ service<ScoresRequest>('kata2d/scores', {
  page: () => import('../page/scores.js'),
  node: () => import('../page/scores.js'),
})

/** Where the latest run stands. `failed` has a `reason`. */
export type RunStatus = 'idle' | 'starting' | 'playing' | 'watching' | 'sending' | 'accepted' | 'failed'

/** Shared: the latest run, and the entries that `loadBoard` fetched. Read it with `world.shared(Board)`. */
export const Board = /* @__PURE__ */ component(
  'Board',
  {
    status: 'idle' as RunStatus,
    /** Why the last request failed, in words for the player. */
    reason: '',
    /** Of the latest run. Once it is accepted, these are the server's. */
    score: 0,
    rank: 0,
    /** Best first, with one for each player. They are fetched again when a run is accepted. */
    entries: [] as readonly BoardEntry[],
    day: '',
    /** Whether entries are on their way. */
    loading: false as boolean,
  },
  { readOnly: ['status', 'reason', 'score', 'rank', 'entries', 'day', 'loading'] },
)

/** Shared, in the game round a run. */
export const Errands = /* @__PURE__ */ component('Errands', {
  /** The requests that have yet to be answered. */
  waiting: [] as readonly {
    readonly id: number
    readonly type: ScoresRequest['type']
    readonly board: string
  }[],
  /** What the stage is to play: a run of its own, or the text of another's. */
  ticket: null as Ticket | null,
  recording: '',
})

/** Shared, in the game that is a run. */
export const Run = /* @__PURE__ */ component('Run', {
  board: '',
  ticket: '',
  end: '' as '' | 'scored' | 'left',
  score: 0,
})
