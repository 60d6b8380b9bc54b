// A k-d tree of colliders' centres. It halves by count and not by distance, so a heap is as quick to search as a field.
// Its shape depends on its history, so a search may use it only to pass over what cannot be the answer.
import type { Colliders } from '../colliders.js'

/** The most rows in a leaf. */
const LEAF = 16

/** The share of a branch's rows that one side may hold before the branch is built again. */
const LOPSIDED = 0.8

/** Kinds share 30 bits, so a bit that is clear shows only which kinds are absent. */
export function bitOfKind(kind: number): number {
  return 1 << (kind % 30)
}

/** What it says of its rows only ever widens, until it is built again. */
export class Branch {
  // Round the centres of its rows.
  left = Infinity
  top = Infinity
  right = -Infinity
  bottom = -Infinity
  /** Half the greatest width and height. */
  reachX = 0.5
  reachY = 0.5
  kinds = 0
  firstRow = 0x3fff_ffff
  count = 0
  /** A leaf has rows, and any other branch has two sides. */
  rows: number[] = []
  low: Branch | undefined = undefined
  high: Branch | undefined = undefined
  /** The high side begins at this place, across or down. Rows at the same place are in spawn order. */
  across = true
  split = 0.5
  splitRow = 0
  readonly parent: Branch | undefined
  readonly tree: Tree

  constructor(tree: Tree, parent?: Branch) {
    this.tree = tree
    this.parent = parent
  }
}

export class Tree {
  readonly root: Branch = new Branch(this)
  readonly #colliders: Colliders
  /** By row, its leaf. The trees of an index share it. */
  readonly #leaves: (Branch | undefined)[]
  /** Rows put in since the root was built. */
  #wear = 0

  constructor(colliders: Colliders, leaves: (Branch | undefined)[]) {
    this.#colliders = colliders
    this.#leaves = leaves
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
      const side =
        at < branch.split || (at === branch.split && row < branch.splitRow) ? branch.low : branch.high!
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

  #covers(leaf: Branch, row: number): boolean {
    const { x, y, halfWidth, halfHeight, world } = this.#colliders
    return (
      x[row] >= leaf.left &&
      x[row] <= leaf.right &&
      y[row] >= leaf.top &&
      y[row] <= leaf.bottom &&
      halfWidth[row] <= leaf.reachX &&
      halfHeight[row] <= leaf.reachY &&
      (leaf.kinds & bitOfKind(world.table.kinds[row])) !== 0
    )
  }

  #widen(branch: Branch, row: number): void {
    const { x, y, halfWidth, halfHeight, world } = this.#colliders
    if (x[row] < branch.left) branch.left = x[row]
    if (x[row] > branch.right) branch.right = x[row]
    if (y[row] < branch.top) branch.top = y[row]
    if (y[row] > branch.bottom) branch.bottom = y[row]
    if (halfWidth[row] > branch.reachX) branch.reachX = halfWidth[row]
    if (halfHeight[row] > branch.reachY) branch.reachY = halfHeight[row]
    if (row < branch.firstRow) branch.firstRow = row
    branch.kinds |= bitOfKind(world.table.kinds[row])
  }

  #rebuild(branch: Branch, rows: number[]): void {
    if (branch === this.root) this.#wear = 0
    collect(branch, rows)
    this.#build(branch, rows, 0, rows.length)
  }

  #build(branch: Branch, rows: number[], start: number, end: number): void {
    branch.left = branch.top = Infinity
    branch.right = branch.bottom = -Infinity
    branch.reachX = branch.reachY = branch.kinds = 0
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
    branch.split = places[rows[middle]]
    branch.rows.length = 0
    this.#build((branch.low ??= new Branch(this, branch)), rows, start, middle)
    this.#build((branch.high ??= new Branch(this, branch)), rows, middle, end)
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
