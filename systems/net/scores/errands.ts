// A game's requests about its leaderboards. They belong to no scene, so a score is sent whatever the player does next.
import { checkOptions, fail } from '../../../src/errors.js'
import { requestChange } from '../../../src/kernel/change-queue.js'
import { inner, type Runtime } from '../../../src/kernel/runtime.js'
import type { AnswerInput } from '../../../src/world/input.js'
import { rawWorld } from '../../../src/world/raw-world.js'
import type { World } from '../../../src/world/types.js'
import { buildOf } from '../build.js'
import type { BoardEntries, BoardEntry, ScoresRequest, Ticket } from './protocol.js'
import { boardNamed, type Leaderboard } from './rules.js'
import { Board, Errands, Run, scoresService } from './state.js'

type Errand = ScoresRequest extends infer Each
  ? Each extends ScoresRequest
    ? Omit<Each, 'server' | 'board'>
    : never
  : never

/** Asks the server for a seed, and then plays the board's scene with it, as a new player with no save would. */
export function startRun(world: World, board: Leaderboard, options: { readonly name?: string } = {}): void {
  const runtime = runtimeFor('startRun()', world, board)
  checkOptions('startRun()', options, 'name')
  const { name = '' } = options
  if (typeof name !== 'string') fail(`startRun() takes a name as text, not ${name}.`)
  begin(runtime, board, { type: 'ticket', name, build: buildOf(runtime.settings, board.rules) })
}

/** Fetches the recording of an entry, and plays it. */
export function watchRun(world: World, board: Leaderboard, id: string): void {
  const runtime = runtimeFor('watchRun()', world, board)
  if (typeof id !== 'string' || !id) fail(`watchRun() takes the id of an entry, not ${id}.`)
  begin(runtime, board, { type: 'recording', id })
}

/** Fetches a board's best entries into `Board`. A daily one's `day` is as `2027-01-31`, and is today by default. */
export function loadBoard(world: World, board: Leaderboard, options: { readonly day?: string } = {}): void {
  const runtime = runtimeFor('loadBoard()', world, board)
  checkOptions('loadBoard()', options, 'day')
  load(runtime, board, options.day ?? '')
}

/** Whether this is a run for a leaderboard, played or watched, and not an ordinary game. */
export function isRun(world: World): boolean {
  return !!rawWorld(world).game.rawShared(Run).board
}

/** Ends a run with its score. The server gets that by replaying the run up to this call. Outside a run, it does nothing. */
export function submitScore(world: World, score: number): void {
  if (!Number.isFinite(score)) fail(`A score is a number, not ${score}.`)
  const run = rawWorld(world).game.rawShared(Run)
  if (run.board && !run.end) Object.assign(run, { end: 'scored', score })
}

/** Ends a run with no score, as going to the game's first scene does. */
export function leaveRun(world: World): void {
  const run = rawWorld(world).game.rawShared(Run)
  if (run.board) run.end ||= 'left'
}

function runtimeFor(caller: string, world: World, board: Leaderboard): Runtime {
  const { runtime } = inner(rawWorld(world))
  if (!board?.rules) fail(`${caller} takes the world, and then what leaderboard() made.`)
  if (!runtime.features.includes(board))
    fail(`Leaderboard '${board.rules.name}' is not in this game. Add it to game({ use }).`)
  if (isRun(world)) fail(`${caller} cannot be called inside a run. Call it from the scene that comes after.`)
  return runtime
}

/** A second tap, while the first is being answered, does nothing. */
function begin(runtime: Runtime, board: Leaderboard, errand: Errand): void {
  const shown = runtime.rawShared(Board)
  if (shown.status === 'starting') return
  Object.assign(shown, { status: 'starting', reason: '' })
  send(runtime, board, errand)
}

function load(runtime: Runtime, board: Leaderboard, day: string): void {
  const errands = runtime.rawShared(Errands)
  errands.waiting = errands.waiting.filter(({ type }) => type !== 'entries')
  runtime.rawShared(Board).loading = true
  send(runtime, board, { type: 'entries', day })
}

export function send(runtime: Runtime, { rules }: Leaderboard, errand: Errand): void {
  const errands = runtime.rawShared(Errands)
  // A handle that no entity will have tells its answer from any other.
  const id = ++runtime.counters.entities
  errands.waiting = [...errands.waiting, { id, type: errand.type, board: rules.name }]
  const request = { ...errand, board: rules.name, server: rules.server }
  runtime.outputs.push({ type: 'call', service: scoresService, request, id: id as never })
}

export function takeAnswer(runtime: Runtime, event: AnswerInput): void {
  const errands = runtime.rawShared(Errands)
  const shown = runtime.rawShared(Board)
  const errand = errands.waiting.find(({ id }) => id === event.id)
  if (!errand) return
  const { value, reason } = event
  const board = boardNamed(runtime.features, errand.board)!
  errands.waiting = errands.waiting.filter((other) => other !== errand)
  runtime.given = runtime.given.filter((other) => other !== event)
  if (errand.type === 'entries')
    Object.assign(shown, { loading: false }, reason ? { reason } : (value as BoardEntries))
  else if (errand.type === 'submit') {
    if (!reason) load(runtime, board, '')
    // The player may have begun another run meanwhile.
    if (shown.status !== 'sending') return
    const { score, rank } = (value ?? shown) as BoardEntry
    Object.assign(shown, { status: reason ? 'failed' : 'accepted', reason: reason ?? '', score, rank })
  } else if (reason) Object.assign(shown, { status: 'failed', reason })
  else {
    const plays = errand.type === 'ticket'
    Object.assign(errands, { ticket: plays ? (value as Ticket) : null, recording: plays ? '' : value })
    shown.status = plays ? 'playing' : 'watching'
    requestChange(runtime, { type: 'go', scene: board.stage })
  }
}
