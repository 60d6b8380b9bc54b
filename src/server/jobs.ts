// What the replay worker does. It is a process of its own, so a run that hangs or takes all memory harms nothing else.
import type { MatchLog } from '../../systems/net/referee/referee.js'
import { matchesOf } from '../../systems/net/rules.js'
import type { Ticket } from '../../systems/net/scores/protocol.js'
import { boardNamed } from '../../systems/net/scores/rules.js'
import { recordingOfMatch } from '../testing/match/recording.js'
import { verifyRun } from '../testing/scores/verify-run.js'
import type { Loaded } from './loaded.js'
import { timeLimiter } from './time-limit.js'

export type Job =
  | { readonly type: 'verify'; readonly board: string; readonly ticket: Ticket; readonly recording: string }
  | { readonly type: 'record'; readonly log: MatchLog }

/** The worker's first says only that it is ready. */
export type Reply = { readonly value: unknown } | { readonly cause: string }

/** @internal */
export function work({ modules, assets }: Loaded): void {
  const games = modules.map((each) => each.default)
  const perform = async (job: Job) => {
    if (job.type === 'record') {
      const game = games.find(({ use }) => matchesOf(use).some(({ rules }) => rules.name === job.log.match))!
      return JSON.stringify(await recordingOfMatch(game, job.log, { assets }))
    }
    const game = games.find(({ use }) => boardNamed(use, job.board))!
    return verifyRun(game, boardNamed(game.use, job.board)!.rules, job.ticket, job.recording, assets)
  }
  const reply = (message: Reply) => process.send!(message)
  const within = timeLimiter()
  process.on('message', ({ job, seconds }: { job: Job; seconds: number }) =>
    within(seconds, () => perform(job)).then(
      (value) => reply({ value }),
      (error) => reply({ cause: `${error?.message ?? error}` }),
    ),
  )
  reply({ value: 'ready' })
}
