/** What a search knows of each place. Marks carry the search's number, so a new search clears nothing. */
export class Visits {
  /** The cost of the best way found to a place, and the place that it comes from. */
  readonly totals: Float64Array
  readonly parents: Int32Array
  readonly #marks: Int32Array
  /** The mark of a place that has been reached. One more marks a place whose best way is certain. */
  #reached = 0

  constructor(size: number) {
    this.totals = new Float64Array(size)
    this.parents = new Int32Array(size)
    this.#marks = new Int32Array(size)
  }

  restart(): void {
    if ((this.#reached += 2) < 0x3ffffff0) return
    this.#marks.fill(0)
    this.#reached = 2
  }

  /** Notes a way to a place, and returns true, if it is the best so far. */
  offer(place: number, total: number, parent: number): boolean {
    const mark = this.#marks[place]
    if (mark > this.#reached || (mark === this.#reached && this.totals[place] <= total)) return false
    this.#marks[place] = this.#reached
    this.totals[place] = total
    this.parents[place] = parent
    return true
  }

  isSettled(place: number): boolean {
    return this.#marks[place] > this.#reached
  }

  /** False if it was settled already. */
  settle(place: number): boolean {
    if (this.isSettled(place)) return false
    this.#marks[place] = this.#reached + 1
    return true
  }
}
