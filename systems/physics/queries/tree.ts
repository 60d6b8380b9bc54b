// A k-d tree of colliders' centres. It halves by count and not by distance, so a heap is as quick to search as a field.
// Its shape depends on its history, so a search may use it only to pass over what cannot be the answer.
import { grown } from '../../../src/extend/index.js'
import type { Colliders } from '../colliders.js'

/** The most rows in a leaf. */
const LEAF = 16

/** The share of a branch's rows that one side may hold before the branch is built again. */
const LOPSIDED = 0.8

// A branch's numbers, which are in one array so that a search reads little memory: the edges round the centres of its
// rows, half their greatest width and height, and the place at which its high side begins.
const LEFT = 0
const TOP = 1
const RIGHT = 2
const BOTTOM = 3
const REACH_X = 4
const REACH_Y = 5
const SPLIT = 6
const NUMBERS = 8

/** Kinds share 30 bits, so a bit that is clear shows only which kinds are absent. */
export function bitOfKind(kind: number): number {
  return 1 << (kind % 30)
}

/** What it says of its rows only ever widens, until it is built again. */
export class Branch {
  /** Where its numbers begin. */
  readonly at: number
  kinds = 0
  firstRow = 0x3fff_ffff
  count = 0
  /** A leaf has rows, and any other branch has two sides. */
  rows: number[] = []
  low: Branch | undefined = undefined
  high: Branch | undefined = undefined
  /** Whether it is split across or down, and the first row of its high side among those at that very place. */
  across = true
  splitRow = 0
  readonly parent: Branch | undefined
  readonly tree: Tree

  constructor(tree: Tree, at: number, parent?: Branch) {
    this.at = at
    this.tree = tree
    this.parent = parent
  }

  get left(): number {
    return this.tree.numbers[this.at + LEFT]
  }

  get top(): number {
    return this.tree.numbers[this.at + TOP]
  }

  get right(): number {
    return this.tree.numbers[this.at + RIGHT]
  }

  get bottom(): number {
    return this.tree.numbers[this.at + BOTTOM]
  }

  get reachX(): number {
    return this.tree.numbers[this.at + REACH_X]
  }

  get reachY(): number {
    return this.tree.numbers[this.at + REACH_Y]
  }
}

export class Tree {
  readonly root: Branch = new Branch(this, 0)
  numbers = new Float64Array(NUMBERS)
  #used = NUMBERS
  readonly #colliders: Colliders
  /** By row, its leaf. The trees of an index share it. */
  readonly #leaves: (Branch | undefined)[]
  /** Rows put in since the root was built. */
  #wear = 0

  constructor(colliders: Colliders, leaves: (Branch | undefined)[]) {
    this.#colliders = colliders
    this.#leaves = leaves
    this.#rebuild(this.root, [])
  }

  /** Files a row where it now is. */
  put(row: number): void {
    const leaf = this.#leaves[row]
    if (leaf && this.#covers(leaf, row)) return
    if (leaf) this.remove(row)
    const { x, y } = this.#colliders
    let branch = this.root
    let worn = ++this.#wear > branch.count * 8 + LEAF ? branch : undefined
    for (;;) {
      this.#widen(branch, row)
      branch.count++
      if (!branch.low) break
      const at = branch.across ? x[row] : y[row]
      const split = this.numbers[branch.at + SPLIT]
      const side = at < split || (at === split && row < branch.splitRow) ? branch.low : branch.high!
      if (side.count > branch.count * LOPSIDED + LEAF) worn ??= branch
      branch = side
    }
    branch.rows.push(row)
    this.#leaves[row] = branch
    if (branch.count > LEAF) worn ??= branch
    if (worn) this.#rebuild(worn, [])
  }

  /** Files rows that it does not hold, all at once. */
  putAll(rows: number[]): void {
    if (rows.length > this.root.count / 2) this.#rebuild(this.root, rows)
    else for (const row of rows) this.put(row)
  }

  remove(row: number): void {
    const leaf = this.#leaves[row]!
    const { rows } = leaf
    rows[rows.indexOf(row)] = rows[rows.length - 1]
    rows.pop()
    this.#leaves[row] = undefined
    for (let branch: Branch | undefined = leaf; branch; branch = branch.parent) branch.count--
  }

  #covers({ at, kinds }: Branch, row: number): boolean {
    const { x, y, halfWidth, halfHeight, world } = this.#colliders
    const { numbers } = this
    return (
      x[row] >= numbers[at + LEFT] &&
      x[row] <= numbers[at + RIGHT] &&
      y[row] >= numbers[at + TOP] &&
      y[row] <= numbers[at + BOTTOM] &&
      halfWidth[row] <= numbers[at + REACH_X] &&
      halfHeight[row] <= numbers[at + REACH_Y] &&
      (kinds & bitOfKind(world.table.kinds[row])) !== 0
    )
  }

  #widen(branch: Branch, row: number): void {
    const { x, y, halfWidth, halfHeight, world } = this.#colliders
    const { numbers } = this
    const { at } = branch
    if (x[row] < numbers[at + LEFT]) numbers[at + LEFT] = x[row]
    if (x[row] > numbers[at + RIGHT]) numbers[at + RIGHT] = x[row]
    if (y[row] < numbers[at + TOP]) numbers[at + TOP] = y[row]
    if (y[row] > numbers[at + BOTTOM]) numbers[at + BOTTOM] = y[row]
    if (halfWidth[row] > numbers[at + REACH_X]) numbers[at + REACH_X] = halfWidth[row]
    if (halfHeight[row] > numbers[at + REACH_Y]) numbers[at + REACH_Y] = halfHeight[row]
    if (row < branch.firstRow) branch.firstRow = row
    branch.kinds |= bitOfKind(world.table.kinds[row])
  }

  #rebuild(branch: Branch, rows: number[]): void {
    collect(branch, rows)
    if (branch === this.root) {
      // This frees the numbers of the branches that have been dropped since.
      branch.low = branch.high = undefined
      this.#used = NUMBERS
      this.#wear = 0
    }
    this.#build(branch, rows, 0, rows.length)
  }

  #build(branch: Branch, rows: number[], start: number, end: number): void {
    const { numbers } = this
    const { at } = branch
    numbers[at + LEFT] = numbers[at + TOP] = Infinity
    numbers[at + RIGHT] = numbers[at + BOTTOM] = -Infinity
    numbers[at + REACH_X] = numbers[at + REACH_Y] = branch.kinds = 0
    branch.firstRow = 0x3fff_ffff
    branch.count = end - start
    for (let i = start; i < end; i++) this.#widen(branch, rows[i])
    if (branch.count <= LEAF) {
      branch.low = branch.high = undefined
      branch.rows = rows.slice(start, end)
      for (let i = start; i < end; i++) this.#leaves[rows[i]] = branch
      return
    }
    branch.across = branch.right - branch.left >= branch.bottom - branch.top
    const places = branch.across ? this.#colliders.x : this.#colliders.y
    const middle = (start + end) >> 1
    partition(rows, places, start, end - 1, middle)
    branch.splitRow = rows[middle]
    numbers[at + SPLIT] = places[rows[middle]]
    branch.rows.length = 0
    branch.low ??= this.#sideOf(branch)
    branch.high ??= this.#sideOf(branch)
    this.#build(branch.low, rows, start, middle)
    this.#build(branch.high, rows, middle, end)
  }

  #sideOf(parent: Branch): Branch {
    this.numbers = grown(this.numbers, (this.#used += NUMBERS))
    return new Branch(this, this.#used - NUMBERS, parent)
  }
}

function collect(branch: Branch, into: number[]): void {
  for (const row of branch.rows) into.push(row)
  if (!branch.low) return
  collect(branch.low, into)
  collect(branch.high!, into)
}

/** Puts at `middle` the row that a sort by place would, with those that sort before it on its left. */
function partition(rows: number[], places: Float64Array, first: number, last: number, middle: number): void {
  while (first < last) {
    const pivot = rows[middle]
    const place = places[pivot]
    let i = first
    let j = last
    while (i <= j) {
      while (places[rows[i]] < place || (places[rows[i]] === place && rows[i] < pivot)) i++
      while (places[rows[j]] > place || (places[rows[j]] === place && rows[j] > pivot)) j--
      if (i > j) break
      const row = rows[i]
      rows[i++] = rows[j]
      rows[j--] = row
    }
    if (j < middle) first = i
    if (i > middle) last = j
  }
}
