import { digestAfter } from '../../../components/navigation/digest.js'
import { cellOf, latticeOf, type Layout } from '../../../components/navigation/layout.js'
import type { Point } from '../../../core.js'

/** A way from a cell to a neighbour. */
export interface Step {
  readonly u: number
  readonly v: number
  readonly offset: number
  readonly length: number
  /** The offsets of the two cells that a diagonal passes between. A straight step repeats its own. */
  readonly sideA: number
  readonly sideB: number
}

/** Something that is worked out from a board, and kept right as it changes. */
export interface Follower {
  openedOrClosed(place: number): void
}

// The neighbours of a cell, in order round it.
// prettier-ignore
const SQUARE_RING = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]]
// prettier-ignore
const HEXAGON_RING = [[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]]

/** A grid's cells as one array in lattice coordinates, with a wall all round. A cell's index there is its place. */
export class Board {
  readonly layout: Layout
  readonly hexagonal: boolean
  readonly stride: number
  readonly lines: number
  /** By place. 0 is blocked. */
  readonly costs: Float64Array
  readonly ring: readonly Step[]
  /** The steps that a path may take, straight ones first, and those that cross a side. */
  readonly steps: readonly Step[]
  readonly straightSteps: readonly Step[]
  readonly followers: Follower[] = []
  /** It depends on the cells alone, so state may hold it. */
  digest = 0
  readonly #left: number
  readonly #top: number
  #open = 0
  /** No open cell costs less than this. While any costs just that, it is the least. */
  #least = Infinity
  #atLeast = 0

  constructor(layout: Layout) {
    const { width, height, shape, ways } = (this.layout = layout)
    this.hexagonal = shape === 'hexagonal'
    const corners = [0, width - 1].flatMap((x) => [0, height - 1].map((y) => latticeOf(layout, x, y)))
    const [us, vs] = [corners.map(({ x }) => x), corners.map(({ y }) => y)]
    this.#left = Math.min(...us) - 1
    this.#top = Math.min(...vs) - 1
    const stride = (this.stride = Math.max(...us) - this.#left + 2)
    this.lines = Math.max(...vs) - this.#top + 2
    this.costs = new Float64Array(stride * this.lines)
    this.ring = (this.hexagonal ? HEXAGON_RING : SQUARE_RING).map(([u, v]) => {
      const offset = u + v * stride
      return u && v && !this.hexagonal
        ? { u, v, offset, length: Math.SQRT2, sideA: u, sideB: v * stride }
        : { u, v, offset, length: 1, sideA: offset, sideB: offset }
    })
    this.straightSteps = this.ring.filter(({ length }) => length === 1)
    this.steps = ways === 4 ? this.straightSteps : this.ring.toSorted((a, b) => a.length - b.length)
  }

  get leastCost(): number {
    if (!this.#atLeast && this.#open) {
      this.#least = Infinity
      for (const cost of this.costs) if (cost) this.#count(cost)
    }
    return this.#least
  }

  /** Whether all open cells cost the same. */
  get uniform(): boolean {
    return this.leastCost > 0 && this.#atLeast === this.#open
  }

  set(place: number, cost: number): void {
    const old = this.costs[place]
    if (old === cost) return
    this.costs[place] = cost
    this.digest = digestAfter(this.digest, place, old, cost)
    if (old === this.#least) this.#atLeast--
    if (cost) this.#count(cost)
    if (old && cost) return
    this.#open += cost ? 1 : -1
    for (const follower of this.followers) follower.openedOrClosed(place)
  }

  #count(cost: number): void {
    if (cost < this.#least) [this.#least, this.#atLeast] = [cost, 0]
    if (cost === this.#least) this.#atLeast++
  }

  /** A cell's place. Outside the grid it is 0, which is always blocked. */
  placeOf({ x, y }: Point): number {
    if (x < 0 || y < 0 || x >= this.layout.width || y >= this.layout.height) return 0
    const at = latticeOf(this.layout, x, y)
    return this.#placeOfLattice(at.x, at.y)
  }

  /** The place of the cell that holds a point in lattice coordinates. */
  placeAt(u: number, v: number): number {
    if (!this.hexagonal) return this.#placeOfLattice(Math.round(u), Math.round(v))
    const { x, y } = this.nearestCentre(u, v)
    return this.#placeOfLattice(x, y)
  }

  #placeOfLattice(u: number, v: number): number {
    const column = u - this.#left
    const line = v - this.#top
    return column >= 0 && line >= 0 && column < this.stride && line < this.lines
      ? (line * this.stride + column) | 0
      : 0
  }

  nearestCentre(u: number, v: number): Point {
    let x = Math.round(u)
    let y = Math.round(v)
    if (this.hexagonal) {
      // A hexagon's three coordinates add up to 0, so the one that was rounded furthest gives way.
      const sum = Math.round(u + v)
      const [offX, offY, offSum] = [Math.abs(x - u), Math.abs(y - v), Math.abs(sum - u - v)]
      if (offX > offY && offX > offSum) x = sum - y
      else if (offY > offSum) y = sum - x
    }
    return { x: x + 0, y: y + 0 }
  }

  /** The place at a point if it is open, or else the nearest open one beside it, or else 0. */
  openPlaceNear(u: number, v: number): number {
    const own = this.placeAt(u, v)
    if (this.costs[own]) return own
    const { x, y } = this.nearestCentre(u, v)
    let [best, nearest] = [0, Infinity]
    for (const step of this.ring) {
      const place = this.#placeOfLattice(x + step.u, y + step.v)
      const distance = this.length(x + step.u - u, y + step.v - v)
      if (this.costs[place] && distance < nearest) [best, nearest] = [place, distance]
    }
    return best
  }

  uOf(place: number): number {
    return (place % this.stride) + this.#left
  }

  vOf(place: number): number {
    return ((place / this.stride) | 0) + this.#top
  }

  cellOf(place: number): Point {
    return cellOf(this.layout, this.uOf(place), this.vOf(place))
  }

  /** Of a straight line, in cells. */
  length(u: number, v: number): number {
    return Math.sqrt(u * u + v * v + (this.hexagonal ? u * v : 0))
  }

  /** The length of the shortest path that goes so far, where nothing is in the way. */
  openDistance(u: number, v: number): number {
    const across = Math.abs(u)
    const down = Math.abs(v)
    if (this.hexagonal) return (across + down + Math.abs(u + v)) / 2
    if (this.layout.ways === 4) return across + down
    return across > down ? across + (Math.SQRT2 - 1) * down : down + (Math.SQRT2 - 1) * across
  }
}
