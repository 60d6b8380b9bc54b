import { createHash } from 'node:crypto'
import { MAX_RUN_LENGTH, type RunOpening, type Ticket } from '../../../systems/net/scores/protocol.js'
import type { LeaderboardRules } from '../../../systems/net/scores/rules.js'
import { Run, scoresService } from '../../../systems/net/scores/state.js'
import { fail } from '../../errors.js'
import { ENGINE } from '../../kernel/replay/recorder.js'
import { readTape, type Tape } from '../../kernel/replay/tape.js'
import type { Game } from '../../kernel/simulation.js'
import type { ResizeInput } from '../../world/input.js'
import { rawWorld } from '../../world/raw-world.js'
import { TestHost } from '../test-host.js'
import { unfairness } from './fair-input.js'

/** A page's own queue holds no more. */
const MAX_TICK_EVENTS = 2048

export interface Verdict {
  readonly score: number
  readonly ticks: number
  /** Of the seed and of what the player did, so that a copy of a run is known for one under any ticket. */
  readonly digest: string
}

/** Replays a run, and gives the score that it ends with. It rejects, with the cause, if it is not a fair run for the ticket. */
export async function verifyRun(
  game: Game,
  rules: LeaderboardRules,
  ticket: Ticket,
  recording: string,
  assets?: string,
): Promise<Verdict> {
  if (recording.length > MAX_RUN_LENGTH) fail(`it is longer than the limit of ${MAX_RUN_LENGTH} characters`)
  const tape = readTape(recording)
  if (tape.engine !== ENGINE) fail('it is from another release of kata2d')
  if (tape.seed !== ticket.seed) fail(`it does not start from the server's seed`)
  if (tape.ticks > rules.maxMinutes * 60 * game.tickRate)
    fail(`it is longer than the limit of ${rules.maxMinutes} minutes`)
  if (!tape.hash) fail('it has no hash at its end')
  const digest = checkInput(game, rules, ticket, tape)

  const host = await TestHost.begin(game, { assets }, { tape })
  try {
    await host.follow(tape.ticks)
    const { end, score } = rawWorld(host.simulation.worlds[0]).game.rawShared(Run)
    if (end !== 'scored') fail('it does not reach a score')
    return { score, ticks: tape.ticks, digest }
  } catch (error) {
    throw 'tick' in Object(error)
      ? new Error('it does not play as it says that it did, so it or the game has been changed')
      : error
  } finally {
    host.simulation.withState((runtime) => runtime.worlds().forEach((world) => world.clear()))
  }
}

function checkInput(game: Game, rules: LeaderboardRules, ticket: Ticket, tape: Tape): string {
  const [first, , news, ...rest] = tape.at(0)!.inputs
  const opening =
    news?.type === 'news' && news.service === scoresService.name ? (news.data as RunOpening) : undefined
  if (first.type !== 'resize' || !opening || rest.length)
    fail('it does not start as a run does, with no save and no state')
  if (opening.board !== rules.name || opening.ticket !== ticket.id) fail('it was made for another ticket')

  const digest = createHash('sha256').update(`${ticket.seed}`)
  let screen = first as ResizeInput
  let acted = false
  for (let tick = 0; tick <= tape.ticks; tick++) {
    const inputs = tape.at(tick)?.inputs ?? []
    if (inputs.length > MAX_TICK_EVENTS) fail(`it has more than ${MAX_TICK_EVENTS} events in tick ${tick}`)
    for (const event of inputs) {
      const cause = event === news ? undefined : unfairness(game, screen, event)
      if (cause) fail(`${cause}, at tick ${tick}`)
      if (event.type === 'resize') screen = event
      if (!/^(down|up|keydown|keyup|operate)$/.test(event.type)) continue
      digest.update(
        `${tick} ${event.type} ${'code' in event ? event.code : 'x' in event ? [event.x, event.y] : ''};`,
      )
      acted = true
    }
  }
  // Two players who press nothing have not copied each other.
  return digest.update(acted ? '' : ticket.id).digest('hex')
}
