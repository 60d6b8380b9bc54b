import type { Board } from './board.js'
import { Heap } from './heap.js'
import { Visits } from './visits.js'

/** First in, first out, with room for each place once. */
class Queue {
  readonly places: Int32Array
  head = 0
  tail = 0

  constructor(size: number) {
    this.places = new Int32Array(size)
  }
}

/**
 * The cheapest way from every cell to the nearest of some goals. Dijkstra's search spreads from them only as far as
 * it is asked about, and goes on from there in the same order, so no answer depends on what was asked before.
 */
export class Flow {
  readonly board: Board
  /** A place's parent is the next on its way. A goal is its own. */
  readonly visits: Visits
  /** The index of the goal that each place leads to. */
  readonly ends: Int32Array
  /** The index of each place's first step among the board's, which points back at it from its parent. */
  readonly #arrivals: Uint8Array
  readonly #heap = new Heap()
  /** Where all cells cost the same, the steps of each length are found in order, and need no heap. */
  readonly #straight: Queue
  readonly #diagonal: Queue
  #uniform = false
  #goals: readonly number[] = []
  #digest = -1

  constructor(board: Board) {
    const size = (this.board = board).costs.length
    this.visits = new Visits(size)
    this.ends = new Int32Array(size)
    this.#arrivals = new Uint8Array(size)
    this.#straight = new Queue(size)
    this.#diagonal = new Queue(size)
  }

  /** Starts again, unless the goals and the cells are as they were. */
  leadTo(goals: readonly number[]): void {
    const old = this.#goals
    const same = goals === old || (goals.length === old.length && goals.every((goal, at) => goal === old[at]))
    this.#goals = goals
    if (same && this.#digest === this.board.digest) return
    this.#digest = this.board.digest
    this.#uniform = this.board.uniform
    this.visits.restart()
    this.#heap.size =
      this.#straight.head =
      this.#straight.tail =
      this.#diagonal.head =
      this.#diagonal.tail =
        0
    goals.forEach((goal, index) => {
      if (!this.board.costs[goal] || !this.visits.offer(goal, 0, goal)) return
      this.ends[goal] = index
      this.#add(goal, 0, 1)
    })
  }

  /** Whether a place leads to a goal. What is known of it is then final. */
  reaches(place: number): boolean {
    if (!this.board.costs[place]) return false
    while (!this.visits.isSettled(place)) {
      const nearest = this.#take()
      if (!nearest) return false
      if (this.visits.settle(nearest)) this.#spread(nearest)
    }
    return true
  }

  /**
   * Writes the heading at a point whose own place is reached and is no goal. In the open, it is a blend of the steps
   * of the four cells round the point. By a wall, it is toward the next cell's centre, which is always in sight.
   */
  heading(place: number, u: number, v: number, out: { x: number; y: number }): void {
    const { board } = this
    const own = board.steps[this.#arrivals[place]]
    const left = Math.floor(u)
    const top = Math.floor(v)
    const first = place + left - board.uOf(place) + (top - board.vOf(place)) * board.stride
    out.x = out.y = 0
    for (let corner = 0; corner < 4; corner++) {
      const other = first + (corner & 1) + (corner >> 1) * board.stride
      if (!this.reaches(other) || board.costs[other] !== board.costs[place]) {
        out.x = board.uOf(place) - own.u - u
        out.y = board.vOf(place) - own.v - v
        return
      }
      let step = this.visits.parents[other] === other ? own : board.steps[this.#arrivals[other]]
      // Where two ways part, a blend of them would lead along neither.
      if (step.u * own.u + step.v * own.v <= 0) step = own
      const weight = (corner & 1 ? u - left : left + 1 - u) * (corner >> 1 ? v - top : top + 1 - v)
      out.x -= (step.u * weight) / step.length
      out.y -= (step.v * weight) / step.length
    }
  }

  #spread(place: number): void {
    const { costs, steps } = this.board
    const { visits } = this
    const cost = costs[place]
    const sofar = visits.totals[place]
    for (let i = 0; i < steps.length; i++) {
      const { offset, length, sideA, sideB } = steps[i]
      const next = place + offset
      if (visits.isSettled(next) || !costs[next] || !costs[place + sideA] || !costs[place + sideB]) continue
      const total = sofar + cost * length
      if (!visits.offer(next, total, place)) continue
      this.ends[next] = this.ends[place]
      this.#arrivals[next] = i
      this.#add(next, total, length)
    }
  }

  #add(place: number, total: number, length: number): void {
    if (!this.#uniform) return this.#heap.push(place, total)
    const queue = length === 1 ? this.#straight : this.#diagonal
    queue.places[queue.tail++] = place
  }

  /** The nearest place that is waiting, or 0. */
  #take(): number {
    if (!this.#uniform) return this.#heap.size && this.#heap.pop()
    const straight = this.#straight
    const diagonal = this.#diagonal
    const { totals } = this.visits
    const a = straight.head < straight.tail ? straight.places[straight.head] : 0
    const b = diagonal.head < diagonal.tail ? diagonal.places[diagonal.head] : 0
    if (b && (!a || totals[b] < totals[a])) return diagonal.places[diagonal.head++]
    return a && straight.places[straight.head++]
  }
}
