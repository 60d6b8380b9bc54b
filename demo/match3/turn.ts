// A turn, from the swap to the board at rest. Every step is a named handler, so it can be saved at any tick.
import { handler, timeline, wait, type Step, type World } from 'kata2d'
import { shout } from './effects.js'
import { hideHint, scheduleHint } from './hint.js'
import { showClearing, showFall, showRefusal, showSwap, showChanges } from './motion.js'
import { Round } from './round.js'
import { fall, hasMove, isLegal, isMovable, shuffle, swap, type Move } from './rules/board.js'
import { clear } from './rules/clearing.js'
import { isWon, pointsFor, SPARE_MOVE_POINTS, spendSpareMoves, tally } from './rules/goals.js'
import { playNote } from './sounds.js'

export function takeTurn(world: World, move: Move): void {
  const round = world.local(Round)
  if (round.phase !== 'ready' || !move.every((cell) => isMovable(round.board, cell))) return
  round.phase = 'busy'
  hideHint(world)
  if (!isLegal(round.board, move)) {
    timeline(world, [playNote('refuse'), showRefusal(world, move), awaitPlayer()])
    return
  }
  round.moves--
  round.board = swap(round.board, move)
  timeline(world, [playNote('swap'), showSwap(world, move), cascade(1, move), endTurn()])
}

/** Clear, let the rest fall, and go round again until nothing matches. */
export const cascade = handler(
  'cascade',
  (chain: number, move: Move | null = null, lit: readonly number[] = []) =>
    (world): Step => {
      const round = world.local(Round)
      const clearing = clear(round.board, move, lit)
      if (!clearing)
        return chain > 3 && !isWon(round.goals) && shout(chain > 6 ? 'superb' : chain > 4 ? 'great' : 'good')
      const wanted = round.goals
      round.board = clearing.board
      round.goals = tally(wanted, clearing, chain)
      round.score += pointsFor(clearing, chain)
      return [
        playNote('match', chain - 1),
        showClearing(world, clearing, wanted, chain),
        refill(),
        cascade(chain + 1),
      ]
    },
)

export const refill = handler('refill', () => (world): Step => {
  const round = world.local(Round)
  const { board, drops } = fall(round.board, () => world.random())
  round.board = board
  return showFall(world, board, drops)
})

export const endTurn = handler('end-turn', () => (world): Step => {
  const { board, goals, moves } = world.local(Round)
  if (isWon(goals)) return [moves > 0 && [shout('finale'), wait(18)], finale(), wait(12), finish('won')]
  if (moves === 0) return [wait(15), finish('lost')]
  if (!hasMove(board)) return [shout('shuffling'), wait(20), reshuffle(), cascade(1), endTurn()]
  return [moves === 5 && shout('fewMoves', moves), awaitPlayer()]
})

export const reshuffle = handler('reshuffle', () => (world): Step => {
  const round = world.local(Round)
  round.board = shuffle(round.board, () => world.random())
  return showChanges(world, round.board, 0.25)
})

/** The moves that are left become striped gems, and every special gem goes off. */
export const finale = handler('finale', () => (world): Step => {
  const round = world.local(Round)
  const { board, lit } = spendSpareMoves(round.board, round.moves, () => world.random())
  round.board = board
  round.score += round.moves * SPARE_MOVE_POINTS
  round.moves = 0
  return lit.length > 0 && [playNote('pearl'), showChanges(world, board, 1.5), wait(6), cascade(1, null, lit)]
})

export const awaitPlayer = handler('await-player', () => (world) => {
  world.local(Round).phase = 'ready'
  scheduleHint(world)
})

export const finish = handler('finish', (phase: 'won' | 'lost') => (world) => {
  world.local(Round).phase = phase
})
