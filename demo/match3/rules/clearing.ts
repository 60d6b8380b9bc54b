import { CELLS, columnOf, isCombination, isSpecial, linesAt, matchesAt, neighbours, rowOf } from './board.js'
import type { Board, Color, Move, Piece } from './board.js'

/** `wave` counts the blasts that led up to something, so that a chain can be shown one link at a time. */
export interface Pop {
  readonly cell: number
  readonly piece: Piece
  readonly wave: number
}

export interface Blast {
  readonly cell: number
  readonly kind: Piece['kind']
  /** How many cells it spreads to each side. */
  readonly spread: number
  readonly targets: readonly number[]
  readonly wave: number
}

/** One step of a cascade: the board with its gaps, and all that happened to make them. */
export interface Clearing {
  readonly board: Board
  readonly pops: readonly Pop[]
  readonly blasts: readonly Blast[]
  /** Each new special gem, and the cells that merged into it. */
  readonly made: readonly { cell: number; piece: Piece; from: readonly number[] }[]
  /** Cells that lost a layer of ice. */
  readonly thawed: readonly number[]
}

/** Lines that cross make one match. Five in a line earn a pearl, a corner a bomb, and four a striped gem. */
function findMatches({ pieces }: Board, moved: readonly number[]) {
  const matched = CELLS.filter((cell) => matchesAt(pieces, cell))
  const lines = Object.fromEntries(matched.map((cell) => [cell, linesAt(pieces, cell)]))
  const seen = new Set<number>()
  return matched.flatMap((first) => {
    if (seen.has(first)) return []
    const joined = new Set([first])
    for (const cell of joined)
      for (const next of [...lines[cell].across, ...lines[cell].down]) joined.add(next)
    for (const cell of joined) seen.add(cell)
    const cells = [...joined]
    const across = Math.max(...cells.map((cell) => lines[cell].across.length))
    const down = Math.max(...cells.map((cell) => lines[cell].down.length))
    let kind: Piece['kind'] | null = null
    if (across >= 5 || down >= 5) kind = 'pearl'
    else if (across && down) kind = 'bomb'
    else if (across === 4 || down === 4) kind = across ? 'column' : 'row'
    const corner = cells.find((cell) => lines[cell].across.length && lines[cell].down.length)
    const cell = moved.find((at) => joined.has(at)) ?? corner ?? cells[2]
    return [{ cells, cell, prize: kind && { kind, color: kind === 'pearl' ? null : pieces[cell]!.color } }]
  })
}

function reach(cell: number, kind: Piece['kind'], spread: number): number[] {
  return CELLS.filter(
    (other) =>
      (kind === 'row' || Math.abs(columnOf(other) - columnOf(cell)) <= spread) &&
      (kind === 'column' || Math.abs(rowOf(other) - rowOf(cell)) <= spread),
  )
}

/**
 * Clears what the board has to clear, or gives null if it is at rest. `move` is the swap that was just made, and
 * `lit` lists special gems to set off.
 */
export function clear(board: Board, move: Move | null = null, lit: readonly number[] = []): Clearing | null {
  const pieces = [...board.pieces]
  const pops: Pop[] = []
  const blasts: Blast[] = []
  const ofColor = (color: Color | null) => CELLS.filter((cell) => pieces[cell]?.color === color)

  function remove(cell: number, wave: number): void {
    pops.push({ cell, piece: pieces[cell]!, wave })
    pieces[cell] = null
  }

  function blast(cell: number, kind: Piece['kind'], spread: number, wave: number): void {
    blasts.push({ cell, kind, spread, wave, targets: reach(cell, kind, spread) })
  }

  function hit(cell: number, wave: number): void {
    const kind = pieces[cell]?.kind
    if (!kind || kind === 'cake') return
    remove(cell, wave)
    if (kind === 'row' || kind === 'column') blast(cell, kind, 0, wave)
    else if (kind === 'bomb') blast(cell, kind, 1, wave)
    else if (kind === 'pearl') {
      const [commonest] = board.colors.map(ofColor).toSorted((a, b) => b.length - a.length)
      blasts.push({ cell, kind, spread: 0, wave, targets: commonest })
    }
  }

  function combine([from, to]: Move): void {
    const pair = [pieces[from]!, pieces[to]!]
    const count = (kind: Piece['kind']) => pair.filter((piece) => piece.kind === kind).length
    remove(from, 0)
    remove(to, 0)
    if (count('pearl')) {
      const other = pair.find((piece) => piece.color)
      const targets = other ? ofColor(other.color) : CELLS.filter((cell) => pieces[cell])
      // Every gem of that colour takes on the partner's power. Stripes alternate.
      for (const [index, cell] of other && isSpecial(other) ? targets.entries() : [])
        pieces[cell] = { ...other!, kind: count('bomb') ? 'bomb' : index % 2 ? 'row' : 'column' }
      blasts.push({ cell: other === pair[1] ? from : to, kind: 'pearl', spread: 0, wave: 0, targets })
    } else if (count('bomb') === 2) blast(to, 'bomb', 2, 0)
    else for (const kind of ['row', 'column'] as const) blast(to, kind, count('bomb'), 0)
  }

  if (move && isCombination(board, move)) combine(move)
  const matches = findMatches({ ...board, pieces }, move ?? [])
  for (const cell of matches.flatMap(({ cells }) => cells)) {
    hit(cell, 0)
    for (const next of neighbours(cell)) if (pieces[next]?.kind === 'rock') hit(next, 0)
  }
  for (const cell of lit) hit(cell, 0)
  // The list grows as one blast sets off another.
  for (const { targets, wave } of blasts) for (const cell of targets) hit(cell, wave + 1)
  for (const cell of CELLS) {
    if (pieces[cell]?.kind !== 'cake') continue
    if (!reach(cell, 'column', 0).some((other) => other > cell && board.open[other])) remove(cell, 0)
  }
  if (!pops.length) return null

  const made = matches.flatMap(({ cell, cells, prize }) =>
    prize ? [{ cell, piece: prize, from: cells }] : [],
  )
  for (const { cell, piece } of made) pieces[cell] = piece
  const thawed = pops.map(({ cell }) => cell).filter((cell) => board.ice[cell] > 0)
  const ice = board.ice.map((layers, cell) => (thawed.includes(cell) ? layers - 1 : layers))
  return { board: { ...board, pieces, ice }, pops, blasts, made, thawed }
}
