import type { Board, Follower } from './board.js'

/**
 * How far a straight run goes from each cell of a square board. A positive number is the distance to a jump point:
 * a cell just past the end of a wall, where a shortest path may turn. Any other is minus the steps before a wall.
 */
export class Jumps implements Follower {
  /** Four to a place, in the order of `wayOf`. */
  readonly runs: Int16Array
  readonly #board: Board
  readonly #staleLines: Uint8Array
  readonly #staleColumns: Uint8Array
  #stale = true

  constructor(board: Board) {
    this.#board = board
    this.runs = new Int16Array(board.costs.length * 4)
    this.#staleLines = new Uint8Array(board.lines).fill(1)
    this.#staleColumns = new Uint8Array(board.stride).fill(1)
    board.followers.push(this)
  }

  openedOrClosed(place: number): void {
    const [column, line] = [place % this.#board.stride, Math.floor(place / this.#board.stride)]
    this.#staleColumns.fill(1, column - 1, column + 2)
    this.#staleLines.fill(1, line - 1, line + 2)
    this.#stale = true
  }

  /** Measures again the lines and the columns beside the cells that have changed. */
  refresh(): void {
    if (!this.#stale) return
    const { stride, lines } = this.#board
    for (let line = 1; line < lines - 1; line++) {
      if (!this.#staleLines[line]) continue
      this.#measure((line + 1) * stride - 2, 1, stride, stride - 2)
      this.#measure(line * stride + 1, -1, stride, stride - 2)
    }
    for (let column = 1; column < stride - 1; column++) {
      if (!this.#staleColumns[column]) continue
      this.#measure((lines - 2) * stride + column, stride, 1, lines - 2)
      this.#measure(stride + column, -stride, 1, lines - 2)
    }
    this.#staleLines.fill(0)
    this.#staleColumns.fill(0)
    this.#stale = false
  }

  /** Works backward from the last cell of a run. */
  #measure(last: number, step: number, side: number, count: number): void {
    const { costs } = this.#board
    const way = wayOf(step)
    for (let place = last, run = 0; count--; place -= step) {
      const next = place + step
      if (!costs[next]) run = 0
      else if ((costs[next + side] && !costs[place + side]) || (costs[next - side] && !costs[place - side]))
        run = 1
      else run += run > 0 ? 1 : -1
      this.runs[place * 4 + way] = run
    }
  }
}

/** Right, left, down or up, from 0 to 3, for the offset of a straight step. */
export function wayOf(step: number): number {
  return step === 1 ? 0 : step === -1 ? 1 : step > 0 ? 2 : 3
}
