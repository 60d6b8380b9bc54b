import type { Point, Rect } from '../../../core.js'
import { boundsOf, cornersOf } from '../../../src/extend/index.js'
import type { CellRange } from './cells.js'
import type { Grid } from './types.js'

/** More than any row or column has places, so that a rank orders by row and then by column. */
const ROW = 1 << 22

/** Where a map's cells are, in pixels from its origin: the top left corner of the map as Tiled shows it. */
export class Lattice {
  /** The box around one cell. */
  readonly width: number
  readonly height: number
  readonly #grid: Grid
  readonly #isometric: boolean
  readonly #stepX: number
  readonly #stepY: number
  /** How far the staggered rows or columns are pushed, and whether they are the odd ones. */
  readonly #pushX: number = 0
  readonly #pushY: number = 0
  readonly #parity: number

  constructor(grid: Grid) {
    const { orientation, tileWidth, tileHeight, hexSideLength } = (this.#grid = grid)
    const staggered = orientation === 'staggered' || orientation === 'hexagonal'
    this.#isometric = orientation === 'isometric'
    this.#parity = +(grid.staggerIndex === 'odd')
    // Tiled trims a staggered cell, so that its slanted ends are whole pixels.
    const trimmed = (size: number, side: number) =>
      staggered ? Math.trunc((size - side) / 2) * 2 + side : size
    const columns = grid.staggerAxis === 'x'
    this.#stepX = this.width = trimmed(tileWidth, columns ? hexSideLength : 0)
    this.#stepY = this.height = trimmed(tileHeight, columns ? 0 : hexSideLength)
    if (!staggered) return
    if (columns) [this.#stepX, this.#pushY] = [(this.width + hexSideLength) / 2, this.height / 2]
    else [this.#stepY, this.#pushX] = [(this.height + hexSideLength) / 2, this.width / 2]
  }

  /** Whether the boxes of neighbouring cells overlap. */
  get interlocks(): boolean {
    return this.#grid.orientation !== 'orthogonal'
  }

  left(x: number, y: number): number {
    if (this.#isometric) return ((x - y + this.#grid.height - 1) * this.width) / 2
    return x * this.#stepX + ((y & 1) === this.#parity ? this.#pushX : 0)
  }

  top(x: number, y: number): number {
    if (this.#isometric) return ((x + y) * this.height) / 2
    return y * this.#stepY + ((x & 1) === this.#parity ? this.#pushY : 0)
  }

  centre({ x, y }: Point): Point {
    return { x: this.left(x, y) + this.width / 2, y: this.top(x, y) + this.height / 2 }
  }

  cellAt(point: Point): Point {
    const rough = this.#unrounded(point)
    const first = { x: Math.floor(rough.x) + 0, y: Math.floor(rough.y) + 0 }
    if (!this.#pushX && !this.#pushY) return first
    // The cells that reach this far are this one and those just before it. The point is deepest inside its own.
    const near = [0, 1, 2, 3].map((at) => ({ x: first.x - (at & 1), y: first.y - (at >> 1) }))
    return near.reduce((best, cell) =>
      this.#remoteness(cell, point) < this.#remoteness(best, point) ? cell : best,
    )
  }

  /** Includes every cell whose box meets the area. */
  rangeOf(area: Rect): CellRange {
    const { x, y, width, height } = boundsOf(cornersOf(area).map((corner) => this.#unrounded(corner)))
    return {
      left: Math.floor(x) - 2,
      top: Math.floor(y) - 2,
      right: Math.ceil(x + width) + 1,
      bottom: Math.ceil(y + height) + 1,
    }
  }

  /** Cells are drawn in ascending rank. Only an orthogonal map has a choice of order. */
  rank(x: number, y: number): number {
    const { orientation, renderOrder } = this.#grid
    if (this.#isometric) return (x + y) * ROW + x
    if (orientation !== 'orthogonal')
      return (y * 2 + +(this.#pushY > 0 && (x & 1) === this.#parity)) * ROW + x
    return (renderOrder.endsWith('up') ? -y : y) * ROW + (renderOrder.startsWith('left') ? -x : x)
  }

  /** Where an object's position is drawn. An isometric map counts along its two axes, in tile heights. */
  project({ x, y }: Point): Point {
    if (!this.#isometric) return { x, y }
    return { x: (((x - y) / this.height + this.#grid.height) * this.width) / 2, y: (x + y) / 2 }
  }

  #unrounded({ x, y }: Point): Point {
    if (!this.#isometric) return { x: x / this.#stepX, y: y / this.#stepY }
    const across = x / this.width - this.#grid.height / 2
    return { x: y / this.height + across, y: y / this.height - across }
  }

  /** 0 at a cell's centre, and 1 on its outline. A diamond is a hexagon whose straight sides have no length. */
  #remoteness(cell: Point, point: Point): number {
    const centre = this.centre(cell)
    const dx = Math.abs(point.x - centre.x) / (this.width / 2)
    const dy = Math.abs(point.y - centre.y) / (this.height / 2)
    const [along, across, size] = this.#pushY ? [dx, dy, this.width] : [dy, dx, this.height]
    return Math.max(across, along + across * (1 - this.#grid.hexSideLength / size))
  }
}
