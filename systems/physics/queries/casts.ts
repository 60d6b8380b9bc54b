import type { Entity, Point, World } from '../../../core.js'
import { fail } from '../../../src/extend/index.js'
import { MAX_RAY_LENGTH } from '../geometry/limits.js'
import { SKIN, SLOP } from '../geometry/sweep.js'
import { piecesIn } from './pieces-in.js'
import { searchOf, type ColliderFilter, type ColliderFound, type QueryShape, type Search } from './search.js'
import type { Branch } from './tree.js'

/** Where a ray or a swept shape first met a collider, the normal of that surface, and how far it had gone. */
export interface RayHit extends ColliderFound, Point {
  readonly normalX: number
  readonly normalY: number
  readonly distance: number
}

/** Half the thickness of a ray, which keeps it from slipping along the seam between two tiles. */
const THICKNESS = SKIN * 2

/** A cast looks at a map's tiles this many pixels at a time. */
const STRETCH = 128

/** Hits that are further than this behind the nearest play no part in choosing between those that tie. */
const BEHIND = 0.01

/** The first collider on the line between two points. It passes out of any that it starts in. */
export function raycast(
  world: World,
  from: Point,
  to: Point,
  filter: ColliderFilter = {},
): RayHit | undefined {
  const search = searchOf('raycast()', world, filter)
  const cast = new Cast('raycast()', search, from, to, filter)
  search.setShape('raycast()', { x: from.x, y: from.y })
  return cast.run()
}

/** As `raycast`, for a circle or a rectangle whose `x` and `y` move to a point. The hit says where they stop. */
export function shapeCast(
  world: World,
  shape: QueryShape,
  to: Point,
  filter: ColliderFilter = {},
): RayHit | undefined {
  const search = searchOf('shapeCast()', world, filter)
  search.setShape('shapeCast()', shape)
  return new Cast('shapeCast()', search, shape, to, filter).run()
}

interface Meeting {
  readonly row: number
  readonly rank: number
  readonly hit: RayHit
}

class Cast {
  readonly #search: Search
  readonly #x: number
  readonly #y: number
  readonly #dx: number
  readonly #dy: number
  readonly #length: number
  readonly #triggers: boolean
  #thickness = 0
  #meetings: Meeting[] = []
  #nearest = Infinity

  constructor(name: string, search: Search, from: Point, to: Point, { triggers = false }: ColliderFilter) {
    this.#search = search
    this.#triggers = triggers
    const dx = (this.#dx = to?.x - (this.#x = from?.x))
    const dy = (this.#dy = to?.y - (this.#y = from?.y))
    const length = (this.#length = Math.sqrt(dx * dx + dy * dy))
    if (!(length <= MAX_RAY_LENGTH))
      fail(
        `${name} takes two points { x, y } at most ${MAX_RAY_LENGTH} apart, and these are ${length} apart.`,
      )
  }

  run(): RayHit | undefined {
    const search = this.#search
    const { sweep } = search
    const length = this.#length
    if (!length) return undefined
    sweep.dx = this.#dx
    sweep.dy = this.#dy
    if (!(sweep.radius || sweep.halfWidth || sweep.halfHeight))
      this.#thickness = sweep.halfWidth = sweep.halfHeight = THICKNESS
    this.#cover(0, 1)
    for (const root of search.roots()) this.#visit(root, this.#distanceTo(root))
    // Which of the further ones were met depends on the trees' shapes, and so does the order.
    this.#meetings = this.#meetings
      .filter(({ hit }) => hit.distance <= this.#nearest + BEHIND)
      .toSorted((a, b) => a.row - b.row)
    let first = this.#choose()
    const terrain = search.terrain()
    for (let gone = 0; terrain.length && gone < (first?.hit.distance ?? length); gone += STRETCH) {
      this.#cover(gone / length, Math.min((gone + STRETCH) / length, 1))
      this.#meet(terrain)
      first = this.#choose(first)
    }
    return first?.hit
  }

  /** Takes the meetings in order. Of those that tie, a face beats a corner, and then the earlier wins. */
  #choose(first?: Meeting): Meeting | undefined {
    for (const next of this.#meetings)
      if (!first || next.hit.distance <= first.hit.distance + (next.rank < first.rank ? SLOP : -SLOP))
        first = next
    this.#meetings = []
    return first
  }

  /** Sets the area to what the shape passes over between two shares of its path. */
  #cover(start: number, end: number): void {
    const { area, sweep } = this.#search
    const { x, y, dx, dy } = sweep
    const reachX = sweep.halfWidth + sweep.radius + 1
    const reachY = sweep.halfHeight + sweep.radius + 1
    area.left = x + dx * (dx < 0 ? end : start) - reachX
    area.right = x + dx * (dx < 0 ? start : end) + reachX
    area.top = y + dy * (dy < 0 ? end : start) - reachY
    area.bottom = y + dy * (dy < 0 ? start : end) + reachY
  }

  #distanceTo({ left, top, right, bottom, reachX, reachY }: Branch): number {
    return this.#distanceToBox(left - reachX, top - reachY, right + reachX, bottom + reachY)
  }

  /** How far the shape goes before it can touch anything in a rectangle. `Infinity` if it never does. */
  #distanceToBox(left: number, top: number, right: number, bottom: number): number {
    const { area, sweep } = this.#search
    if (left > area.right || right < area.left || top > area.bottom || bottom < area.top) return Infinity
    const { x, y, dx, dy, halfWidth, halfHeight, radius } = sweep
    const reachX = halfWidth + radius + BEHIND
    const reachY = halfHeight + radius + BEHIND
    const toLeft = (left - reachX - x) / dx
    const toRight = (right + reachX - x) / dx
    const toTop = (top - reachY - y) / dy
    const toBottom = (bottom + reachY - y) / dy
    const enters = Math.max(Math.min(toLeft, toRight), Math.min(toTop, toBottom), 0)
    const leaves = Math.min(Math.max(toLeft, toRight), Math.max(toTop, toBottom), 1)
    return enters <= leaves ? enters * this.#length : Infinity
  }

  #isInReach(distance: number): boolean {
    return distance < Infinity && distance <= this.#nearest + BEHIND
  }

  #visit(branch: Branch, distance: number): void {
    const search = this.#search
    if (!this.#isInReach(distance) || !search.mayHold(branch)) return
    const { low, high } = branch
    if (low && high) {
      const toLow = this.#distanceTo(low)
      const toHigh = this.#distanceTo(high)
      if (toLow <= toHigh) this.#visit(low, toLow)
      this.#visit(high, toHigh)
      if (toLow > toHigh) this.#visit(low, toLow)
      return
    }
    const { x, y, halfWidth, halfHeight } = search.colliders
    const { left, top, right, bottom } = search.area
    const { reachX, reachY } = branch
    for (const row of branch.rows) {
      if (x[row] + reachX < left || x[row] - reachX > right) continue
      if (y[row] + reachY < top || y[row] - reachY > bottom) continue
      const across = halfWidth[row]
      const down = halfHeight[row]
      const toRow = this.#distanceToBox(x[row] - across, y[row] - down, x[row] + across, y[row] + down)
      if (this.#isInReach(toRow) && search.accepts(row)) this.#meet([row])
    }
  }

  #meet(rows: readonly number[]): void {
    const { colliders, sweep, area } = this.#search
    const { dx, dy } = sweep
    const length = this.#length
    for (const piece of piecesIn(colliders, rows, area, this.#triggers)) {
      if (!sweep.cast(piece, true) || (piece.oneWay && sweep.normalY > -0.5)) continue
      const { normalX, normalY, rank } = sweep
      // The middle of a ray arrives a little after its edge.
      const late =
        ((Math.abs(normalX) + Math.abs(normalY)) * this.#thickness) / -(dx * normalX + dy * normalY)
      const time = Math.min(sweep.time + Math.min(late, 0.001 / length), 1)
      const hit = {
        entity: colliders.world.table.ids[piece.row] as Entity,
        x: this.#x + dx * time,
        y: this.#y + dy * time,
        normalX: normalX + 0,
        normalY: normalY + 0,
        distance: time * length,
        cell: piece.cell,
      }
      this.#nearest = Math.min(this.#nearest, hit.distance)
      this.#meetings.push({ row: piece.row, rank, hit })
    }
  }
}
