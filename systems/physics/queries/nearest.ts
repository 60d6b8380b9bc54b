import type { Entity, Point, World } from '../../../core.js'
import { fail } from '../../../src/extend/index.js'
import { searchOf, type ColliderFilter, type Search } from './search.js'
import type { Branch } from './tree.js'

/** Which colliders `nearest` chooses from. */
export interface NearestOptions extends ColliderFilter {
  /** The greatest distance. By default there is none. */
  readonly within?: number
}

/** The collider that `nearest` found, its centre in the world, and how far away that is. */
export interface Nearest extends Point {
  readonly entity: Entity
  readonly distance: number
}

/** The collider whose centre is nearest to a point. Of two as near, it is the one spawned first. Tiles do not count. */
export function nearest(world: World, point: Point, options: NearestOptions = {}): Nearest | undefined {
  const search = searchOf('nearest()', world, options, 'mask with ignore triggers within')
  const { within = Infinity, triggers = true } = options
  const x = point?.x
  const y = point?.y
  if (!Number.isFinite(x + y)) fail(`nearest() takes a point { x, y }, not (${x}, ${y}).`)
  if (!(within >= 0)) fail(`nearest() takes a distance of 0 or more as within, not ${within}.`)
  const hunt = new Hunt(search, x, y, within, triggers)
  for (const root of search.roots()) hunt.visit(root, hunt.squareTo(root))
  const { row, square } = hunt
  if (row === NONE) return undefined
  const { colliders } = search
  const entity = colliders.world.table.ids[row] as Entity
  return { entity, x: colliders.x[row], y: colliders.y[row], distance: Math.sqrt(square) }
}

/** After every row, so that any beats it in a tie. */
const NONE = 0x3fff_ffff

class Hunt {
  /** The best so far, and the square of its distance. */
  row = NONE
  square: number
  readonly #search: Search
  readonly #x: number
  readonly #y: number
  readonly #triggers: boolean

  constructor(search: Search, x: number, y: number, within: number, triggers: boolean) {
    this.#search = search
    this.#x = x
    this.#y = y
    this.square = within * within
    this.#triggers = triggers
  }

  /** No centre in the branch is nearer than this. */
  squareTo({ left, top, right, bottom }: Branch): number {
    const x = this.#x
    const y = this.#y
    const dx = x < left ? left - x : x > right ? x - right : 0
    const dy = y < top ? top - y : y > bottom ? y - bottom : 0
    return dx * dx + dy * dy
  }

  visit(branch: Branch, least: number): void {
    const search = this.#search
    if (!this.#beats(least, branch.firstRow) || !search.mayHold(branch)) return
    const { low, high, rows } = branch
    if (low && high) {
      const toLow = this.squareTo(low)
      const toHigh = this.squareTo(high)
      if (toLow <= toHigh) this.visit(low, toLow)
      this.visit(high, toHigh)
      if (toLow > toHigh) this.visit(low, toLow)
      return
    }
    const { x, y, shapes } = search.colliders
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i]
      const dx = x[row] - this.#x
      const dy = y[row] - this.#y
      const square = dx * dx + dy * dy
      if (!this.#beats(square, row) || !search.accepts(row)) continue
      if (!this.#triggers && shapes.columns.trigger[row]) continue
      this.row = row
      this.square = square
    }
  }

  #beats(square: number, row: number): boolean {
    return square < this.square || (square === this.square && row < this.row)
  }
}
