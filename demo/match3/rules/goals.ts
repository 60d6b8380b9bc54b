import { CELLS, columnOf, isSpecial, legalMoves, pick, rowOf, swap } from './board.js'
import type { Board, Color, Move, Random } from './board.js'
import { clear, type Clearing } from './clearing.js'

export type Collectable = Color | 'ice' | 'rock' | 'cake'
export type Target = Collectable | 'score'

/** How many of each are still wanted. */
export type Goals = Readonly<Partial<Record<Target, number>>>

export interface Level {
  readonly layout: string
  readonly colors: readonly Color[]
  readonly moves: number
  readonly goals: Goals
  /** The scores for the second and the third star. A win earns the first. */
  readonly stars: readonly [number, number]
}

export const SPARE_MOVE_POINTS = 300

export const targetsOf = (goals: Goals) => Object.keys(goals) as Target[]
export const isWon = (goals: Goals) => Object.values(goals).every((left) => left === 0)
export const starsFor = ({ stars }: Level, score: number) => 1 + stars.filter((need) => score >= need).length

/** `chain` is 1 for the player's own match, and one more for each step of the cascade. */
export function pointsFor({ pops, blasts, made, thawed }: Clearing, chain: number): number {
  const cakes = pops.filter(({ piece }) => piece.kind === 'cake').length
  const gems = pops.length * 20 * Math.min(chain, 5)
  return gems + (blasts.length + made.length) * 100 + thawed.length * 50 + cakes * 500
}

/** The goals that are left after a clearing. */
export function tally(goals: Goals, clearing: Clearing, chain: number): Goals {
  const gained = (target: Target) => {
    if (target === 'score') return pointsFor(clearing, chain)
    if (target === 'ice') return clearing.thawed.length
    return clearing.pops.filter(({ piece }) => (piece.color ?? piece.kind) === target).length
  }
  return Object.fromEntries(targetsOf(goals).map((key) => [key, Math.max(0, goals[key]! - gained(key))]))
}

/** After a win, each spare move puts stripes on a gem. `lit` is every special gem that the board then has. */
export function spendSpareMoves(board: Board, moves: number, random: Random) {
  const pieces = [...board.pieces]
  for (let move = 0; move < moves; move++) {
    const plain = CELLS.filter((cell) => pieces[cell]?.kind === 'gem')
    if (!plain.length) break
    const cell = pick(plain, random)
    pieces[cell] = { ...pieces[cell]!, kind: move % 2 ? 'row' : 'column' }
  }
  return { board: { ...board, pieces }, lit: CELLS.filter((cell) => isSpecial(pieces[cell])) }
}

/** The move that does most for the goals at once. It does not look at what may fall in. */
export function bestMove(board: Board, goals: Goals): Move {
  const cakes = CELLS.filter((cell) => board.pieces[cell]?.kind === 'cake')
  const worth = (move: Move) => {
    const clearing = clear(swap(board, move), move)!
    const left = tally(goals, clearing, 1)
    let total = clearing.pops.length + clearing.made.length * 6 + rowOf(move[0]) / 8
    for (const target of targetsOf(goals))
      if (target !== 'score') total += (goals[target]! - left[target]!) * 4
    for (const { cell } of clearing.pops)
      total += cakes.filter((cake) => cake < cell && columnOf(cake) === columnOf(cell)).length * 5
    return total
  }
  const ranked = legalMoves(board).map((move) => ({ move, worth: worth(move) }))
  return ranked.reduce((best, next) => (next.worth > best.worth ? next : best)).move
}
