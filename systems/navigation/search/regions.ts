import type { Board, Follower } from './board.js'

/**
 * Which cells can reach each other. No corner is cut, so straight steps alone decide that. Most edits are settled by
 * a look at the cell's neighbours. One that may part or join regions has them all found again, when next asked.
 */
export class Regions implements Follower {
  readonly #board: Board
  readonly #labels: Int32Array
  readonly #stack: Int32Array
  readonly #offsets: Int32Array
  #lastLabel = 0
  #stale = true

  constructor(board: Board) {
    this.#board = board
    this.#labels = new Int32Array(board.costs.length)
    this.#stack = new Int32Array(board.costs.length)
    this.#offsets = Int32Array.from(board.straightSteps, ({ offset }) => offset)
    board.followers.push(this)
  }

  connected(a: number, b: number): boolean {
    if (this.#stale) this.#labelAll()
    return this.#labels[a] > 0 && this.#labels[a] === this.#labels[b]
  }

  openedOrClosed(place: number): void {
    if (this.#stale) return
    const labels = this.#labels
    labels[place] = 0
    if (!this.#board.costs[place]) return void (this.#stale = this.#mayPart(place))
    for (const offset of this.#offsets) {
      const label = labels[place + offset]
      if (label && labels[place] && label !== labels[place]) this.#stale = true
      labels[place] ||= label
    }
    labels[place] ||= ++this.#lastLabel
  }

  /** Whether any of the starts reaches the goal now, and would not if a place were blocked. */
  wouldCut(place: number, starts: readonly number[], goal: number): boolean {
    const joined = starts.filter((start) => this.connected(start, goal))
    if (!joined.length || !this.connected(place, goal)) return false
    if (place === goal || joined.includes(place)) return true
    if (!this.#mayPart(place)) return false
    // What the goal still reaches is given another label for a moment.
    const label = this.#labels[goal]
    this.#labels[place] = 0
    this.#flood(goal, label, -1)
    const cut = joined.some((start) => this.#labels[start] === label)
    this.#flood(goal, -1, label)
    this.#labels[place] = label
    return cut
  }

  /** False if the cells that touch a place are joined to each other by those round it. */
  #mayPart(place: number): boolean {
    const { ring, costs, hexagonal } = this.#board
    const isOpen = (at: number) => costs[place + ring[at % ring.length].offset] > 0
    const gap = hexagonal ? 1 : 2
    let arcs = 0
    for (let at = 0; at < ring.length; at += gap)
      if (isOpen(at) && !(isOpen(at + 1) && isOpen(at + gap))) arcs++
    return arcs > 1
  }

  #labelAll(): void {
    const { costs } = this.#board
    const labels = this.#labels
    for (let place = 0; place < costs.length; place++) labels[place] = costs[place] ? -1 : 0
    this.#lastLabel = 0
    for (let place = 0; place < costs.length; place++)
      if (labels[place] < 0) this.#flood(place, -1, ++this.#lastLabel)
    this.#stale = false
  }

  #flood(start: number, from: number, to: number): void {
    const [labels, stack, offsets] = [this.#labels, this.#stack, this.#offsets]
    labels[(stack[0] = start)] = to
    for (let size = 1; size;) {
      const place = stack[--size]
      for (let i = 0; i < offsets.length; i++) {
        const next = place + offsets[i]
        if (labels[next] === from) labels[(stack[size++] = next)] = to
      }
    }
  }
}
