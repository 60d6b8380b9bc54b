// Makes levels.json: `node demo/match3/levels/make.js`. Each level is designed from its number. A bot then plays it
// many times, and its moves are set so that the bot wins a share of games that falls as the levels go on.
// It takes a few minutes. Run `npm run format` afterward.
import { writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { runnerImport } from 'vite'

const load = async (path) => (await runnerImport(fileURLToPath(new URL(path, import.meta.url)))).module
const { playOut, seeded } = await load('play-out.js')
const { CELLS, COLORS, pick } = await load('../rules/board.ts')

const GAMES = 20
const CARELESS = 0.3

// Each pattern is a test of a cell. `x` and `y` count outward from the middle, from 0 to 3.
const HOLES = [
  () => false,
  ({ x, y }) => x + y === 6,
  ({ x, y }) => x + y >= 5,
  ({ x, y }) => x + y === 0,
  ({ x, y }) => x === 3 && y === 0,
  ({ x, y }) => x === 0 && y === 3,
  ({ x, row }) => x + row >= 8 || (x === 0 && row === 0),
  ({ x, row }) => x - row >= 2,
  ({ x, y }) => x === 2 && y === 2,
  ({ x, y }) => x + y === 6 || x + y === 0,
  ({ x, y }) => x === 3 && y <= 1,
]
const ICE = [
  ({ x, y }) => x <= 1 && y <= 1,
  ({ x, y }) => x + y <= 2,
  ({ x, y }) => Math.max(x, y) === 2,
  ({ x, row }) => row >= 4 && row <= 6 && x <= 2,
  ({ x, y }) => x === 0 || y === 0,
  ({ x, y }) => (x + y) % 2 === 0 && x + y < 6,
  ({ x, y }) => x === 1 || (x === 2 && y <= 2),
  ({ x, y }) => x <= 2 && y <= 2,
]
const ROCKS = [
  ({ row }) => row === 7,
  ({ x, row }) => row - x >= 5,
  ({ x, row }) => row + x >= 8,
  ({ x, row }) => row >= 5 && (x + row) % 2 === 0,
  ({ row }) => row >= 6,
  ({ x, row }) => x === 3 && row >= 3,
]

/** The first levels bring in one goal at a time. Later ones mix them. */
const OPENING = ['score', 'gems', 'ice', 'gems', 'rock', 'ice', 'cake', 'score', 'rock', 'ice gems']
const SINGLE = ['ice', 'gems', 'rock', 'cake', 'score', 'ice gems', 'rock gems']
const MIXED = [
  'ice rock',
  'gems',
  'cake gems',
  'ice',
  'cake rock',
  'score',
  'ice gems',
  'cake ice',
  'rock gems',
]

/** `size` scales the goals. */
function design(number, size, random) {
  const list = number <= 40 ? SINGLE : MIXED
  const kinds = (OPENING[number - 1] ?? list[number % list.length]).split(' ')
  const has = (kind) => kinds.includes(kind)
  const choose = (patterns) => pick(patterns.slice(0, 1 + Math.floor(number / 3)), random)
  const [hole, ice, rock] = [pick(HOLES.slice(0, number), random), choose(ICE), choose(ROCKS)]
  const thick = number > 15 && size > 1.2 ? choose(ICE) : () => false
  // Orange is the sixth colour, and would be taken for a cake.
  const colors = COLORS.slice(0, number > 20 && !has('cake') && random() < 0.2 + number / 500 ? 6 : 5)
  const cakes =
    size > 1.8
      ? [1, 2, 5, 6]
      : pick(
          [
            [2, 5],
            [3, 4],
            [1, 3, 6],
          ].slice(0, Math.ceil(size * 2)),
          random,
        )
  const cakeRow = number < 30 ? 2 : 1
  const signs = CELLS.map((cell) => {
    const [column, row] = [cell % 8, Math.floor(cell / 8)]
    const place = { row, x: Math.abs(column - 3.5) - 0.5, y: Math.abs(row - 3.5) - 0.5 }
    if (hole(place)) return '_'
    if (has('cake') && row === cakeRow && cakes.includes(column)) return 'o'
    if (has('rock') && rock(place)) return '#'
    return has('ice') && ice(place) ? (thick(place) ? '2' : '1') : '.'
  })
  const count = (sign) => signs.filter((other) => other === sign).length
  const goals = {}
  if (has('score')) goals.score = Math.round(size * 12) * 500
  if (has('ice')) goals.ice = count('1') + count('2') * 2
  if (has('rock')) goals.rock = count('#')
  if (has('cake')) goals.cake = count('o')
  const [first, wanted] = [
    Math.floor(random() * 6),
    kinds.length > 1 || number < 4 ? 1 + (number % 2) : 2 + (number % 2),
  ]
  for (let index = 0; has('gems') && index < wanted; index++)
    goals[colors[(first + index) % colors.length]] = Math.round(size * 5) * 5
  return { layout: signs.join('').match(/.{8}/g).join('/'), colors, goals }
}

const quantile = (numbers, share) =>
  numbers.toSorted((a, b) => a - b)[Math.floor((numbers.length - 1) * share)]

function makeLevel(number) {
  const random = seeded(number)
  const progress = (number - 1) / 199
  const play = (level) => Array.from({ length: GAMES }, () => playOut(level, random, CARELESS))
  // Every tenth level is harder, and the one after it is a rest.
  const winShare = Math.min(1, 0.98 - progress * 0.55 + ({ 0: -0.12, 1: 0.12 }[number % 10] ?? 0))
  const gift = Math.max(0, 6 - Math.floor(number / 4))
  for (let size = 0.6 + Math.sqrt(progress) * 1.4; ;) {
    const draft = design(number, size, random)
    if (Object.values(draft.goals).includes(0)) continue
    const needs = play({ ...draft, moves: 34 }).map(({ won, used }) => (won ? used : Infinity))
    const moves = quantile(needs, winShare) + gift
    if (moves < 14 + progress * 4 || moves > 32) {
      size *= moves > 32 ? 0.92 : 1.1
      continue
    }
    const scores = play({ ...draft, moves }).flatMap(({ won, score }) => (won ? [score] : []))
    if (scores.length < GAMES / 4) continue
    const [two, three] = [0.15, 0.55].map((share) => Math.floor(quantile(scores, share) / 500) * 500)
    console.log(`Level ${number}: ${moves} moves, won ${scores.length} of ${GAMES}`)
    return { ...draft, moves, stars: [Math.min(two, three - 1000), three] }
  }
}

const levels = Array.from({ length: 200 }, (_, index) => JSON.stringify(makeLevel(index + 1)))
writeFileSync(new URL('levels.json', import.meta.url), `[\n${levels.join(',\n')}\n]\n`)
