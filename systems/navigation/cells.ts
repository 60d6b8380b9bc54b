// Reading and changing a grid in play.
import { gridStates, valueAt, withValue } from '../../components/navigation/grid-state.js'
import { cellOf, latticeOf } from '../../components/navigation/layout.js'
import { checkCost } from '../../components/navigation/nav-grid.js'
import type { Entity, Point, World } from '../../core.js'
import { apply, fail, unapply } from '../../src/extend/index.js'
import { gridOf, stateOf } from './grids.js'

export function checkCell(cell: Point): Point {
  if (Number.isInteger(cell?.x) && Number.isInteger(cell.y)) return cell
  return fail(
    `A cell has whole coordinates, not (${cell?.x}, ${cell?.y}). navCellAt() gives the cell at a point.`,
  )
}

export function checkPoint(owner: string, point: Point): Point {
  if (Number.isFinite(point?.x) && Number.isFinite(point.y)) return point
  return fail(
    `${owner} takes a point in the world, such as { x: 40, y: 80 }, not (${point?.x}, ${point?.y}).`,
  )
}

function edit(world: World, grid: Entity, cell: Point, change: (value: number) => number): void {
  const state = stateOf(world, grid)
  const { width, height } = state.layout
  const { x, y } = checkCell(cell)
  if (x < 0 || y < 0 || x >= width || y >= height)
    fail(`Cell (${x}, ${y}) is outside the grid, which is ${width}×${height}. Test it with isInGrid() first.`)
  const index = y * width + x
  world.resource(gridStates).set(grid, withValue(state, index, change(valueAt(state, index))))
}

/** Blocks a cell, or opens it again at the cost that it had. It cannot open a solid tile. */
export function setBlocked(world: World, grid: Entity, cell: Point, blocked = true): void {
  if (typeof blocked !== 'boolean')
    fail(`setBlocked() takes true or false, not ${blocked}. For a cost, use setCost().`)
  edit(world, grid, cell, (value) => Math.abs(value) * (blocked ? -1 : 1))
}

/** Sets what a step into a cell costs while it is open. On a tile layer, this multiplies the tile's cost. */
export function setCost(world: World, grid: Entity, cell: Point, cost: number): void {
  edit(
    world,
    grid,
    cell,
    (value) => Math.sign(value) * checkCost(cost, cell.x, cell.y, 'To block it, use setBlocked().'),
  )
}

/** What a step into a cell costs. It is `Infinity` for one that is blocked or outside the grid. */
export function costAt(world: World, grid: Entity, cell: Point): number {
  const { board } = gridOf(world, grid)
  return board.costs[board.placeOf(checkCell(cell))] || Infinity
}

/** True also for a cell outside the grid. */
export function isBlocked(world: World, grid: Entity, cell: Point): boolean {
  return costAt(world, grid, cell) === Infinity
}

/** Whether a grid has a cell, open or blocked. */
export function isInGrid(world: World, grid: Entity, cell: Point): boolean {
  return gridOf(world, grid).board.placeOf(checkCell(cell)) > 0
}

/** The cell of a grid that holds a point in the world. It may be outside the grid. */
export function navCellAt(world: World, grid: Entity, point: Point): Point {
  const found = gridOf(world, grid)
  const at = unapply(found.toWorld(), checkPoint('navCellAt()', point))
  const { x, y } = found.board.nearestCentre(at.x, at.y)
  return cellOf(found.board.layout, x, y)
}

/** The point in the world at the centre of a cell of a grid. */
export function navCellCenter(world: World, grid: Entity, cell: Point): Point {
  const found = gridOf(world, grid)
  return apply(found.toWorld(), latticeOf(found.board.layout, checkCell(cell).x, cell.y))
}
