// The broad phase: a loose hashed grid. A row is in the one cell that holds its centre, so moving it is cheap, and
// a search looks as far round as the largest row reaches. Rows are grouped by size, each group with cells to suit,
// and by layer and sort, so that a search passes over a crowd that it does not meet.
import { grown } from '../../../src/extend/index.js'
import type { Area } from './piece.js'

/** The sorts of row: a solid that stays put or is driven, a solid body that is free to move, and a trigger. */
export const FIRM = 1
export const LOOSE = 2
export const TRIGGER = 4

/** Its area holds all its members. */
class Group implements Area {
  left = Infinity
  top = Infinity
  right = -Infinity
  bottom = -Infinity
  /** Half the greatest width and height of any member. */
  reachX = 0
  reachY = 0
  /** Cells to a pixel, across and down. */
  scaleX = 1
  scaleY = 1
  layer = 0
  sort = 0
  count = 0
  /** The last member added. */
  last = 0

  constructor(layer: number, sort: number, across: number, down: number) {
    this.layer = layer
    this.sort = sort
    this.scaleX = 1 / (SMALLEST << (across * 2))
    this.scaleY = 1 / (SMALLEST << (down * 2))
  }
}

// A row's links: the next row in its bucket, its cell, its group, the member added before it, and the previous row in its bucket.
const NEXT = 0
const CELL_X = 1
const CELL_Y = 2
const GROUP = 3
const SIBLING = 4
const PREVIOUS = 5
const LINKS = 6

/** Pixels along the smallest cell. Each level is four times the one before. */
const SMALLEST = 8

/** So few rows are quicker to look through than to file. */
const FEW = 100

/** The lowest level whose cells are as long as this, up to 12. */
function levelOf(length: number): number {
  return (33 - Math.clz32(Math.min(length / SMALLEST, 0xffffff))) >> 1
}

/** 1 or 0. */
function touches(edges: Float64Array, at: number, left: number, top: number, right: number, bottom: number) {
  return (
    +(edges[at] <= right) & +(edges[at + 1] <= bottom) & +(edges[at + 2] >= left) & +(edges[at + 3] >= top)
  )
}

export class Grid {
  /** What the last search found. Its order depends only on the calls since `clear`. */
  found = new Int32Array(16)
  #groups: Group[] = []
  readonly #byKey = new Map<number, number>()
  #lastKey = NaN
  #lastIndex = 0
  #few = false
  #edges = new Float64Array(0)
  #links = new Int32Array(0)
  #buckets = new Int32Array(0)

  /** Makes room for `count` rows, from 1 up to but not including `size`. */
  clear(size: number, count: number): void {
    this.#edges = grown(this.#edges, size * 4)
    this.#links = grown(this.#links, size * LINKS)
    this.found = grown(this.found, count + 1)
    this.#groups = []
    this.#byKey.clear()
    this.#lastKey = NaN
    this.#few = count <= FEW
    if (this.#few) return
    const length = 4 << (32 - Math.clz32(count))
    this.#buckets = this.#buckets.length === length ? this.#buckets.fill(0) : new Int32Array(length)
  }

  add(row: number, area: Area, layer: number, sort: number): void {
    const across = this.#few ? 0 : levelOf(area.right - area.left)
    const down = this.#few ? 0 : levelOf(area.bottom - area.top)
    const key = layer * 2048 + across * 128 + down * 8 + sort
    let index = key === this.#lastKey ? this.#lastIndex : this.#byKey.get(key)
    if (index === undefined) {
      index = this.#groups.push(new Group(layer, sort, across, down)) - 1
      this.#byKey.set(key, index)
    }
    this.#lastKey = key
    this.#lastIndex = index
    const group = this.#groups[index]
    this.#links[row * LINKS + GROUP] = index
    this.#links[row * LINKS + SIBLING] = group.last
    group.last = row
    group.count++
    this.#place(row, area, false)
  }

  move(row: number, area: Area): void {
    this.#place(row, area, true)
  }

  /**
   * Puts the rows that touch an area, and whose layer and sort are among those given, in `found`, and counts them.
   * It looks at no more than `mostLoose` loose rows in a cell.
   */
  search(
    { left, top, right, bottom }: Area,
    mask: number,
    sorts: number,
    except = 0,
    mostLoose = 0x3fff_ffff,
  ): number {
    const { found } = this
    const edges = this.#edges
    const links = this.#links
    const buckets = this.#buckets
    const groups = this.#groups
    let count = 0
    for (let index = 0; index < groups.length; index++) {
      const group = groups[index]
      if (!(group.layer & mask && group.sort & sorts)) continue
      if (group.left > right || group.right < left || group.top > bottom || group.bottom < top) continue
      const { scaleX, scaleY, reachX, reachY } = group
      const startX = Math.floor((left - reachX) * scaleX)
      const startY = Math.floor((top - reachY) * scaleY)
      const across = Math.floor((right + reachX) * scaleX) - startX + 1
      const down = Math.floor((bottom + reachY) * scaleY) - startY + 1
      // Each row is written down, and counted if it is near. A branch on that would often be guessed wrong.
      if (this.#few || !(across * down < group.count)) {
        for (let row = group.last; row; row = links[row * LINKS + SIBLING]) {
          found[count] = row
          count += touches(edges, row * 4, left, top, right, bottom) & +(row !== except)
        }
        continue
      }
      const most = group.sort === LOOSE ? mostLoose : 0x3fff_ffff
      const endX = ((startX | 0) + across) | 0
      const endY = ((startY | 0) + down) | 0
      for (let y = startY | 0; y !== endY; y = (y + 1) | 0) {
        for (let x = startX | 0; x !== endX; x = (x + 1) | 0) {
          let room = most
          for (let row = buckets[this.#bucket(x, y, index)]; row && room; row = links[row * LINKS + NEXT]) {
            const at = row * LINKS
            const strays = (links[at + CELL_X] ^ x) | (links[at + CELL_Y] ^ y) | (links[at + GROUP] ^ index)
            found[count] = row
            count += touches(edges, row * 4, left, top, right, bottom) & +(strays === 0) & +(row !== except)
            room -= +(strays === 0)
          }
        }
      }
    }
    return count
  }

  #bucket(x: number, y: number, group: number): number {
    // Cells side by side are side by side in memory.
    return (x + Math.imul(y, 0x9e3779b1) + Math.imul(group, 0x85ebca6b)) & (this.#buckets.length - 1)
  }

  #place(row: number, { left, top, right, bottom }: Area, linked: boolean): void {
    const edges = this.#edges
    const links = this.#links
    const buckets = this.#buckets
    const at = row * LINKS
    const index = links[at + GROUP]
    const group = this.#groups[index]
    edges[row * 4] = left
    edges[row * 4 + 1] = top
    edges[row * 4 + 2] = right
    edges[row * 4 + 3] = bottom
    // The extra covers the rounding of the centre.
    const reachX = (right - left) / 2 + 1e-3
    const reachY = (bottom - top) / 2 + 1e-3
    if (reachX > group.reachX) group.reachX = reachX
    if (reachY > group.reachY) group.reachY = reachY
    if (left < group.left) group.left = left
    if (top < group.top) group.top = top
    if (right > group.right) group.right = right
    if (bottom > group.bottom) group.bottom = bottom
    if (this.#few) return
    const x = Math.floor(((left + right) / 2) * group.scaleX) | 0
    const y = Math.floor(((top + bottom) / 2) * group.scaleY) | 0
    if (linked) {
      if (x === links[at + CELL_X] && y === links[at + CELL_Y]) return
      const old = this.#bucket(links[at + CELL_X], links[at + CELL_Y], index)
      const before = links[at + PREVIOUS]
      if (before) links[before * LINKS + NEXT] = links[at + NEXT]
      else buckets[old] = links[at + NEXT]
      links[links[at + NEXT] * LINKS + PREVIOUS] = before
    }
    const bucket = this.#bucket(x, y, index)
    links[at + CELL_X] = x
    links[at + CELL_Y] = y
    links[at + NEXT] = buckets[bucket]
    links[at + PREVIOUS] = 0
    links[buckets[bucket] * LINKS + PREVIOUS] = row
    buckets[bucket] = row
  }
}
