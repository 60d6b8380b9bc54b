import { cleanName } from '../../../systems/net/referee/member.js'
import {
  MAX_ENTRIES,
  type BoardEntry,
  type ScoresRequest,
  type Ticket,
} from '../../../systems/net/scores/protocol.js'
import { boardNamed } from '../../../systems/net/scores/rules.js'
import { scoresService } from '../../../systems/net/scores/state.js'
import { checkOptions, fail } from '../../errors.js'
import type { Game } from '../../kernel/simulation.js'
import type { Services } from '../../world/service.js'
import { verifyRun } from './verify-run.js'

/** Leaderboards in memory, which check each run as the server does. */
export interface LocalScores {
  /** For the option `services` of any number of launches. */
  readonly services: Services
  /** Resolves once every run that has been sent has been judged. The game hears in its next tick. */
  judged(): Promise<void>
}

interface Stored extends Omit<BoardEntry, 'rank'> {
  readonly board: string
  readonly recording: string
}

/** Stands in for the server's leaderboards in a test. Players are told apart by their names, and every run has the same seed. */
export function localScores(
  game: Game,
  options: { assets?: string; seed?: number; day?: string } = {},
): LocalScores {
  if (!game?.begin) fail('localScores() takes a game made by game().')
  checkOptions('localScores()', options, 'assets seed day')
  const { assets, seed = 1, day = '2000-01-01' } = options
  const tickets = new Map<string, Ticket & { name: string }>()
  const runs: Stored[] = []
  const judging: Promise<unknown>[] = []
  const digests = new Set<string>()
  let issued = 0

  const serve = (request: ScoresRequest): unknown => {
    const { rules } =
      boardNamed(game.use, request.board) ?? fail(`The game has no leaderboard '${request.board}'.`)
    const better = (a: Stored, b: Stored) =>
      rules.order === 'highest' ? b.score - a.score : a.score - b.score
    const best = () =>
      runs
        .filter(({ board }) => board === rules.name)
        .toSorted(better)
        .filter((run, at, all) => all.findIndex(({ name }) => name === run.name) === at)
    if (request.type === 'ticket') {
      const ticket = { id: `ticket ${++issued}`, seed }
      tickets.set(ticket.id, { ...ticket, name: cleanName(request.name) })
      return ticket
    }
    if (request.type === 'entries') {
      const entries = best().map(({ id, name, score }, at) => ({ id, name, score, rank: at + 1 }))
      return { day: rules.daily ? day : '', entries: entries.slice(0, MAX_ENTRIES) }
    }
    if (request.type === 'recording')
      return runs.find(({ id }) => id === request.id)?.recording ?? fail('There is no such run.')
    const ticket = tickets.get(request.ticket) ?? fail('This run has been sent already.')
    tickets.delete(ticket.id)
    const entry = verifyRun(game, rules, ticket, request.recording, assets).then(
      ({ score, digest }) => {
        // On the server, only a daily board gives two runs one seed.
        if (rules.daily && digests.has(rules.name + digest))
          fail('The run was refused: it is a copy of another.')
        digests.add(rules.name + digest)
        const run = {
          id: `${runs.length + 1}`,
          name: ticket.name,
          score,
          board: rules.name,
          recording: request.recording,
        }
        const rank = best().filter((other) => other.name !== run.name && better(other, run) <= 0).length + 1
        runs.push(run)
        return { id: run.id, name: run.name, score, rank }
      },
      (error) => fail(`The run was refused: ${error.message}.`),
    )
    judging.push(entry)
    return entry
  }
  return {
    services: { [scoresService.name]: serve },
    judged: async () => void (await Promise.allSettled(judging.splice(0))),
  }
}
