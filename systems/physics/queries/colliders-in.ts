import type { Entity, World } from '../../../core.js'
import { SKIN, SLOP } from '../geometry/sweep.js'
import { piecesIn } from './pieces-in.js'
import { searchOf, type ColliderFilter, type ColliderFound, type QueryShape, type Search } from './search.js'
import type { Branch } from './tree.js'

/** The colliders and tiles that overlap a point, a circle or a rectangle, in spawn order. */
export function collidersIn(world: World, area: QueryShape, filter: ColliderFilter = {}): ColliderFound[] {
  const search = searchOf('collidersIn()', world, filter)
  search.setShape('collidersIn()', area)
  const { colliders, sweep } = search
  const rows = [...search.terrain()]
  for (const root of search.roots()) addNear(search, root, rows)
  const inOrder = rows.length > 1 ? rows.toSorted((a, b) => a - b) : rows
  // An area that only touches is not inside, but a point on an edge is, or a seam would be a hole.
  const least = sweep.radius || (sweep.halfWidth && sweep.halfHeight) ? -SLOP : SKIN
  const found: ColliderFound[] = []
  for (const piece of piecesIn(colliders, inOrder, search.area, filter.triggers ?? true)) {
    sweep.measure(piece)
    const entity = colliders.world.table.ids[piece.row] as Entity
    const { cell } = piece
    const last = found.at(-1)
    const repeated = last?.entity === entity && last.cell?.x === cell?.x && last.cell?.y === cell?.y
    if (sweep.gap < least && !repeated) found.push({ entity, cell })
  }
  return found
}

function addNear(search: Search, branch: Branch, rows: number[]): void {
  const { left, top, right, bottom } = search.area
  const { reachX, reachY } = branch
  if (branch.right + reachX < left || branch.left - reachX > right) return
  if (branch.bottom + reachY < top || branch.top - reachY > bottom || !search.mayHold(branch)) return
  if (branch.low) {
    addNear(search, branch.low, rows)
    return addNear(search, branch.high!, rows)
  }
  const { x, y } = search.colliders
  for (const row of branch.rows) {
    const near =
      x[row] + reachX >= left &&
      x[row] - reachX <= right &&
      y[row] + reachY >= top &&
      y[row] - reachY <= bottom
    if (near && search.accepts(row)) rows.push(row)
  }
}
