import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { playOut, seeded } from '../../demo/match3/levels/play-out.js'
import { CELLS, COLORS, deal, fall, hasMove, isLegal, shuffle, swap } from '../../demo/match3/rules/board.js'
import { clear } from '../../demo/match3/rules/clearing.js'
import { tally } from '../../demo/match3/rules/goals.js'

const levels = JSON.parse(
  readFileSync(new URL('../../demo/match3/levels/levels.json', import.meta.url), 'utf8'),
)

const red = (kind = 'gem') => ({ kind, color: 'red' })
const [PEARL, CAKE, ROCK] = ['pearl', 'cake', 'rock'].map((kind) => ({ kind, color: null }))
const reds = (...cells) => Object.fromEntries(cells.map((cell) => [cell, red()]))

/** Four colours in a pattern that has no move, and no red, with these pieces put on it. */
function boardWith(placed = {}) {
  const colorAt = (cell) => COLORS[1 + (cell % 2) + (Math.floor(cell / 8) % 2) * 2]
  const pieces = CELLS.map((cell) => (cell in placed ? placed[cell] : { kind: 'gem', color: colorAt(cell) }))
  return { colors: COLORS, open: pieces.map(Boolean), ice: CELLS.map(() => 0), pieces }
}

function play(placed, move) {
  const board = boardWith(placed)
  expect(isLegal(board, move)).toBe(true)
  return clear(swap(board, move), move)
}

describe('matches', () => {
  test.each([
    ['three', reds(25, 26, 19), 3, []],
    ['four across', reds(25, 26, 28, 19), 4, [red('column')]],
    ['a corner', reds(25, 26, 35, 43, 19), 5, [red('bomb')]],
    ['five', reds(25, 26, 28, 29, 19), 5, [PEARL]],
  ])('%s', (_, placed, count, prizes) => {
    const { pops, made } = play(placed, [19, 27])
    expect(pops).toHaveLength(count)
    expect(made.map(({ cell, piece }) => [cell, piece])).toEqual(prizes.map((prize) => [27, prize]))
  })

  test('do not run round the edge of the board', () => {
    expect(clear(boardWith(reds(22, 23, 24)))).toBe(null)
  })

  test('break the rocks beside them and one layer of the ice under them', () => {
    const board = boardWith({ ...reds(25, 26, 27), 28: ROCK, 36: ROCK })
    const clearing = clear({ ...board, ice: board.ice.with(25, 2).with(26, 1).with(0, 1) })
    expect(tally({ ice: 4, rock: 2, red: 2, blue: 1 }, clearing, 1)).toEqual({
      ice: 2,
      rock: 1,
      red: 0,
      blue: 1,
    })
    expect([25, 26, 0].map((cell) => clearing.board.ice[cell])).toEqual([1, 0, 1])
  })
})

describe('special gems', () => {
  test.each([
    ['two stripes clear a cross', red('row'), red('row'), 15],
    ['stripes and a bomb clear a wide cross', red('column'), red('bomb'), 39],
    ['two bombs clear five by five', red('bomb'), red('bomb'), 25],
    ['a pearl clears a colour', PEARL, red(), 4],
    ['a pearl makes bombs of a colour', red('bomb'), PEARL, 2 + 4 + 4],
    ['a pearl makes stripes of a colour', PEARL, red('row'), 2 + 15],
    ['two pearls clear the board', PEARL, PEARL, 64],
  ])('%s', (_, first, second, count) => {
    expect(play({ ...reds(0, 63), 27: first, 28: second }, [27, 28]).pops).toHaveLength(count)
  })

  test('set each other off in turn, and spare a cake', () => {
    const { blasts, board } = clear(boardWith({ ...reds(24, 25), 26: red('row'), 31: red('bomb'), 29: CAKE }))
    expect(blasts.map(({ kind, wave }) => `${kind} ${wave}`)).toEqual(['row 0', 'bomb 1'])
    expect([board.pieces[29], board.pieces[38]]).toEqual([CAKE, null])
  })
})

test('a cake falls past a hole, and leaves from the lowest cell that its column has', () => {
  const board = boardWith({ 32: CAKE, 40: null, 56: null })
  expect(clear(board)).toBe(null)
  const fallen = fall({ ...board, pieces: board.pieces.with(48, null) }, seeded(1))
  expect([fallen.drops.at(0), fallen.drops.at(-1)]).toEqual([
    [32, 48],
    [-8, 0],
  ])
  expect(clear(fallen.board).pops).toEqual([{ cell: 48, piece: CAKE, wave: 0 }])
})

test('a shuffle revives a dead board, even one with no room for a line', () => {
  const cramped = boardWith(Object.fromEntries(CELLS.filter((cell) => cell > 1).map((cell) => [cell, ROCK])))
  for (const board of [boardWith(), cramped]) {
    const shuffled = shuffle(board, seeded(1))
    expect([hasMove(board), hasMove(shuffled), clear(shuffled)]).toEqual([false, true, null])
  }
})

describe('the 200 levels', () => {
  test('differ, and each is dealt with a move and no match', () => {
    expect(new Set(levels.map((level) => JSON.stringify(level))).size).toBe(200)
    for (const [index, level] of levels.entries()) {
      const board = deal(level, seeded(index))
      expect([hasMove(board), clear(board)], `level ${index + 1}`).toEqual([true, null])
    }
  })

  test('can each be won by following the hints, and the later ones take more tries', () => {
    const tries = levels.map((level, index) => {
      const random = seeded(1000 + index)
      let count = 1
      while (count < 20 && !playOut(level, random).won) count++
      return count
    })
    const sum = (list) => list.reduce((total, count) => total + count)
    expect(Math.max(...tries)).toBeLessThan(20)
    expect(sum(tries.slice(-60))).toBeGreaterThan(sum(tries.slice(0, 60)) * 1.15)
  })
})
