// The rules are pure functions of plain data, so the game, the hint and the level maker all share them.

/** The board is this many cells each way. Cells are numbered left to right, and then downward. */
export const SIZE = 8
export const CELLS = Array.from({ length: SIZE * SIZE }, (_, cell) => cell)
export const COLORS = ['red', 'blue', 'green', 'yellow', 'purple', 'orange'] as const

export type Color = (typeof COLORS)[number]
export type Random = () => number
export type Move = readonly [from: number, to: number]

export interface Piece {
  /** A row, column, bomb or pearl is a special gem. A cake leaves at the bottom. A rock cannot be moved. */
  readonly kind: 'gem' | 'row' | 'column' | 'bomb' | 'pearl' | 'cake' | 'rock'
  /** Pearls, cakes and rocks have none, so they never match. */
  readonly color: Color | null
}

export interface Board {
  /** The colours that fall in. */
  readonly colors: readonly Color[]
  /** False at a hole, which pieces fall past. */
  readonly open: readonly boolean[]
  /** The layers of ice under each cell. */
  readonly ice: readonly number[]
  readonly pieces: readonly (Piece | null)[]
}

export const columnOf = (cell: number) => (cell + SIZE * SIZE) % SIZE
export const rowOf = (cell: number) => Math.floor(cell / SIZE)
export const pick = <T>(list: readonly T[], random: Random) => list[Math.floor(random() * list.length)]
export const isSpecial = (piece: Piece | null) =>
  !!piece && piece.kind !== 'gem' && piece.kind !== 'cake' && piece.kind !== 'rock'

/** The cell that is so far from another, or -1 if that is off the board. */
export function beside(cell: number, right: number, down: number): number {
  const column = columnOf(cell) + right
  const row = rowOf(cell) + down
  return column < 0 || column >= SIZE || row < 0 || row >= SIZE ? -1 : row * SIZE + column
}

export const neighbours = (cell: number) =>
  [beside(cell, -1, 0), beside(cell, 1, 0), beside(cell, 0, -1), beside(cell, 0, 1)].filter((at) => at >= 0)

/** How many gems of a cell's colour follow it in one direction. */
function runFrom(pieces: Board['pieces'], cell: number, right: number, down: number): number {
  const next = beside(cell, right, down)
  const color = pieces[cell]?.color
  return color && next >= 0 && pieces[next]?.color === color ? 1 + runFrom(pieces, next, right, down) : 0
}

export const matchesAt = (pieces: Board['pieces'], cell: number) =>
  runFrom(pieces, cell, -1, 0) + runFrom(pieces, cell, 1, 0) >= 2 ||
  runFrom(pieces, cell, 0, -1) + runFrom(pieces, cell, 0, 1) >= 2

/** The cells of one colour that run across and down through a cell. Fewer than three count as none. */
export function linesAt(pieces: Board['pieces'], cell: number): { across: number[]; down: number[] } {
  const line = (right: number, down: number) => {
    const before = runFrom(pieces, cell, -right, -down)
    const length = before + 1 + runFrom(pieces, cell, right, down)
    return CELLS.slice(0, length < 3 ? 0 : length).map((at) => cell + (at - before) * (right + down * SIZE))
  }
  return { across: line(1, 0), down: line(0, 1) }
}

export function swap(board: Board, [from, to]: Move): Board {
  const pieces = [...board.pieces]
  pieces[from] = board.pieces[to]
  pieces[to] = board.pieces[from]
  return { ...board, pieces }
}

export const isMovable = (board: Board, cell: number) => (board.pieces[cell]?.kind ?? 'rock') !== 'rock'

/** Two special gems, or a pearl and any gem, go off with no match. */
export function isCombination({ pieces }: Board, move: Move): boolean {
  const [a, b] = [pieces[move[0]], pieces[move[1]]]
  return (
    (isSpecial(a) && isSpecial(b)) ||
    (a?.kind === 'pearl' && !!b?.color) ||
    (b?.kind === 'pearl' && !!a?.color)
  )
}

export function isLegal(board: Board, move: Move): boolean {
  if (!move.every((cell) => isMovable(board, cell))) return false
  const { pieces } = swap(board, move)
  return move.some((cell) => matchesAt(pieces, cell)) || isCombination(board, move)
}

const PAIRS = CELLS.flatMap((cell): Move[] =>
  neighbours(cell).flatMap((other) => (other > cell ? [[cell, other]] : [])),
)

export const legalMoves = (board: Board) => PAIRS.filter((move) => isLegal(board, move))
export const hasMove = (board: Board) => PAIRS.some((move) => isLegal(board, move))

/** Gives the plain gems new colours, so that there is a move to make and no match yet. */
export function shuffle(board: Board, random: Random): Board {
  const plain = CELLS.filter((cell) => board.pieces[cell]?.kind === 'gem')
  for (let attempt = 0; attempt < 50; attempt++) {
    const pieces = board.pieces.map((piece) => (piece?.kind === 'gem' ? null : piece))
    for (const cell of plain) {
      const safe = board.colors.filter((color) => !matchesAt(pieces.with(cell, { kind: 'gem', color }), cell))
      pieces[cell] = { kind: 'gem', color: pick(safe.length ? safe : board.colors, random) }
    }
    const next = { ...board, pieces }
    if (hasMove(next) && !plain.some((cell) => matchesAt(pieces, cell))) return next
  }
  // Rocks and holes leave no room for a line. A pearl needs only one gem beside it.
  const [cell] = PAIRS.find((pair) => pair.every((at) => board.pieces[at]?.color))!
  return { ...board, pieces: board.pieces.with(cell, { kind: 'pearl', color: null }) }
}

/** A layout is rows with `/` between: `.` a gem, `_` a hole, `1` or `2` ice, `#` a rock and `o` a cake. */
export function deal(level: { layout: string; colors: readonly Color[] }, random: Random): Board {
  const signs = [...level.layout.replaceAll('/', '')]
  const pieces = signs.map((sign): Piece | null =>
    sign === '_' ? null : { kind: sign === '#' ? 'rock' : sign === 'o' ? 'cake' : 'gem', color: null },
  )
  const ice = signs.map((sign) => Number(sign) || 0)
  return shuffle({ colors: level.colors, open: pieces.map(Boolean), ice, pieces }, random)
}

/** Closes the gaps and fills them from above. A new gem's drop is from a cell below 0, over the board. */
export function fall(board: Board, random: Random): { board: Board; drops: Move[] } {
  const pieces = [...board.pieces]
  const drops: Move[] = []
  for (let column = 0; column < SIZE; column++) {
    const upward = CELLS.filter((cell) => columnOf(cell) === column && board.open[cell]).toReversed()
    const staying = upward.filter((cell) => board.pieces[cell])
    for (const [index, to] of upward.entries()) {
      const from = staying[index] ?? column - (index - staying.length + 1) * SIZE
      pieces[to] = board.pieces[from] ?? { kind: 'gem', color: pick(board.colors, random) }
      if (from !== to) drops.push([from, to])
    }
  }
  return { board: { ...board, pieces }, drops }
}
