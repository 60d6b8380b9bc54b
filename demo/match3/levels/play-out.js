import { deal, fall, hasMove, legalMoves, pick, shuffle, swap } from '../rules/board.js'
import { clear } from '../rules/clearing.js'
import { bestMove, isWon, pointsFor, SPARE_MOVE_POINTS, spendSpareMoves, tally } from '../rules/goals.js'

export function seeded(seed) {
  let state = Math.imul(seed, 0x9e3779b1)
  return () => (state = (Math.imul(state, 1664525) + 1013904223) | 0) / 2 ** 32 + 0.5
}

/** Plays a level on the rules alone. It follows the hint, apart from a share of `careless` moves. */
export function playOut(level, random, careless = 0) {
  let board = deal(level, random)
  let { goals } = level
  let [used, score] = [0, 0]
  const cascade = (first) => {
    for (let clearing = first, chain = 1; clearing; clearing = clear(board), chain++) {
      score += pointsFor(clearing, chain)
      goals = tally(goals, clearing, chain)
      board = fall(clearing.board, random).board
    }
  }
  for (; used < level.moves && !isWon(goals); used++) {
    if (!hasMove(board)) board = shuffle(board, random)
    const move = random() < careless ? pick(legalMoves(board), random) : bestMove(board, goals)
    cascade(clear(swap(board, move), move))
  }
  if (isWon(goals)) {
    const finale = spendSpareMoves(board, level.moves - used, random)
    score += (level.moves - used) * SPARE_MOVE_POINTS
    cascade(clear(finale.board, null, finale.lit))
  }
  return { won: isWon(goals), used, score }
}
