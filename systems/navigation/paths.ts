// Questions about the ways between cells.
import { cellOf, latticeOf } from '../../components/navigation/layout.js'
import type { Entity, Point, World } from '../../core.js'
import { fail } from '../../src/extend/index.js'
import { checkCell } from './cells.js'
import { gridOf } from './grids.js'
import { isClear, pulledTight } from './search/sight.js'

/** What `findPath` finds. */
export interface GridPath {
  /** Every cell on the way, with both ends. */
  readonly cells: Point[]
  /** The sum over its steps of the step's length, 1 or √2, times the cost of the cell that it enters. */
  readonly cost: number
}

/** A cheapest path between two cells. There is none from or to a cell that is blocked or outside the grid. */
export function findPath(world: World, grid: Entity, from: Point, to: Point): GridPath | undefined {
  const found = gridOf(world, grid)
  const { board } = found
  const places = found.find(board.placeOf(checkCell(from)), board.placeOf(checkCell(to)))
  if (!places) return undefined
  let cost = 0
  for (let at = 1; at < places.length; at++) {
    const offset = Math.abs(places[at] - places[at - 1])
    const straight = board.hexagonal || offset === 1 || offset === board.stride
    cost += board.costs[places[at]] * (straight ? 1 : Math.SQRT2)
  }
  return { cells: places.map((place) => board.cellOf(place)), cost }
}

/** Whether there is a path between two cells. It makes no search. */
export function canReach(world: World, grid: Entity, from: Point, to: Point): boolean {
  const { board, regions } = gridOf(world, grid)
  return regions.connected(board.placeOf(checkCell(from)), board.placeOf(checkCell(to)))
}

/** Whether blocking `cell` would cut off a start that can now reach `to`. It changes nothing. */
export function wouldCutRoute(
  world: World,
  grid: Entity,
  cell: Point,
  from: Point | readonly Point[],
  to: Point,
): boolean {
  const { board, regions } = gridOf(world, grid)
  const placeOf = (each: Point) => board.placeOf(checkCell(each))
  return regions.wouldCut(placeOf(cell), [from].flat().map(placeOf), placeOf(to))
}

/** Whether the line between the centres of two cells touches no blocked cell, not even at a corner. */
export function hasLineOfSight(world: World, grid: Entity, from: Point, to: Point): boolean {
  const { board } = gridOf(world, grid)
  const [a, b] = [from, to].map((cell) => latticeOf(board.layout, checkCell(cell).x, cell.y))
  return isClear(board, a.x, a.y, b.x, b.y)
}

/** The cells of a path at which it must turn, with both ends. Its shortcuts keep a quarter of a cell from walls. */
export function smoothPath(world: World, grid: Entity, cells: readonly Point[]): Point[] {
  if (!Array.isArray(cells))
    fail('smoothPath() takes a list of cells. Give it the `cells` of what findPath() found.')
  const { board } = gridOf(world, grid)
  const points = cells.map((cell) => latticeOf(board.layout, checkCell(cell).x, cell.y))
  return pulledTight(board, points).map(({ x, y }) => cellOf(board.layout, x, y))
}
