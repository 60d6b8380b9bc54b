import type { Board } from './board.js'
import { Heap } from './heap.js'
import { Jumps, wayOf } from './jumps.js'
import { Visits } from './visits.js'

/** A*, which goes from one jump point to the next where all cells cost the same and there are eight ways. */
export class Finder {
  readonly #board: Board
  readonly #visits: Visits
  readonly #heap = new Heap()
  #jumps: Jumps | undefined
  #goal = 0
  #goalColumn = 0
  #goalLine = 0
  /** What the estimate takes each cell of the way to cost. */
  #rate = 1

  constructor(board: Board) {
    this.#board = board
    this.#visits = new Visits(board.costs.length)
  }

  /** The places of a cheapest path, with both its ends. They must be connected. */
  find(start: number, goal: number): number[] {
    const board = this.#board
    const jumping = board.layout.ways === 8 && board.uniform
    if (jumping) (this.#jumps ??= new Jumps(board)).refresh()
    this.#goal = goal
    this.#goalColumn = goal % board.stride
    this.#goalLine = (goal / board.stride) | 0
    this.#rate = jumping ? 1 : board.leastCost
    this.#visits.restart()
    this.#heap.size = 0
    this.#reach(start, 0, start)
    for (let place; (place = this.#heap.pop()) !== goal;) {
      if (!this.#visits.settle(place)) continue
      if (jumping) this.#jumpFrom(place)
      else this.#stepFrom(place)
    }
    return this.#trace(start, jumping)
  }

  #reach(place: number, total: number, parent: number): void {
    if (!this.#visits.offer(place, total, parent)) return
    const board = this.#board
    const line = (place / board.stride) | 0
    const left = board.openDistance(this.#goalColumn - place + line * board.stride, this.#goalLine - line)
    this.#heap.push(place, total + left * this.#rate)
  }

  #stepFrom(place: number): void {
    const { costs, steps } = this.#board
    const total = this.#visits.totals[place]
    for (let i = 0; i < steps.length; i++) {
      const { offset, length, sideA, sideB } = steps[i]
      const cost = costs[place + offset]
      if (cost && costs[place + sideA] && costs[place + sideB])
        this.#reach(place + offset, total + cost * length, place)
    }
  }

  #jumpFrom(place: number): void {
    const { costs, stride, steps } = this.#board
    const total = this.#visits.totals[place]
    const parent = this.#visits.parents[place]
    if (parent === place) {
      for (const { offset, length, sideA, sideB } of steps) {
        if (length === 1) this.#runStraight(place, offset, total, place)
        else this.#runDiagonally(place, sideA, sideB, total)
      }
      return
    }
    // A jump is diagonal and then straight, so it ends along its longer axis.
    const across = (place % stride) - (parent % stride)
    const down = ((place / stride) | 0) - ((parent / stride) | 0)
    const level = Math.abs(across) > Math.abs(down)
    const step = level ? (across > 0 ? 1 : -1) : down > 0 ? stride : -stride
    this.#runStraight(place, step, total, place)
    for (let turn = 0, side = level ? stride : 1; turn < 2; turn++, side = -side) {
      if (!costs[place + side] || costs[place + side - step]) continue
      this.#runStraight(place, side, total, place)
      this.#runDiagonally(place, step, side, total)
    }
  }

  #runStraight(from: number, step: number, total: number, parent: number): void {
    const run = this.#jumps!.runs[from * 4 + wayOf(step)]
    const reach = Math.abs(run) * step
    const toGoal = this.#goal - from
    if ((step > 0 ? toGoal > 0 && toGoal <= reach : toGoal < 0 && toGoal >= reach) && toGoal % step === 0)
      this.#reach(this.#goal, total + toGoal / step, parent)
    else if (run > 0) this.#reach(from + reach, total + run, parent)
  }

  /** The cells on a diagonal never enter the heap. What their straight runs find does. */
  #runDiagonally(from: number, stepA: number, stepB: number, total: number): void {
    const { costs } = this.#board
    for (let place = from; costs[place + stepA] && costs[place + stepB] && costs[place + stepA + stepB];) {
      place += stepA + stepB
      total += Math.SQRT2
      if (place === this.#goal) return this.#reach(place, total, from)
      this.#runStraight(place, stepA, total, from)
      this.#runStraight(place, stepB, total, from)
    }
  }

  #trace(start: number, jumping: boolean): number[] {
    const { stride } = this.#board
    const places = [this.#goal]
    for (let place = this.#goal; place !== start;) {
      const parent = this.#visits.parents[place]
      if (!jumping) places.push((place = parent))
      let across = (parent % stride) - (place % stride)
      let down = ((parent / stride) | 0) - ((place / stride) | 0)
      // Backward, a jump is straight until what is left is a diagonal.
      while (across || down) {
        const u = Math.abs(across) >= Math.abs(down) ? (across > 0 ? 1 : -1) : 0
        const v = Math.abs(down) >= Math.abs(across) ? (down > 0 ? 1 : -1) : 0
        places.push((place += u + v * stride))
        across -= u
        down -= v
      }
    }
    return places.toReversed()
  }
}
