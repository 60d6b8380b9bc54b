import { TERRAIN, type Colliders } from '../colliders.js'
import type { Area, Piece } from '../geometry/piece.js'

/** The pieces near an area, of the given rows. They last until the next search. */
export function piecesIn(
  colliders: Colliders,
  rows: ArrayLike<number>,
  area: Area,
  triggers: boolean,
): Piece[] {
  const { x, y, halfWidth, halfHeight, form } = colliders
  colliders.count = 0
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i]
    if (!form[row]) continue
    const apart =
      x[row] + halfWidth[row] < area.left ||
      x[row] - halfWidth[row] > area.right ||
      y[row] + halfHeight[row] < area.top ||
      y[row] - halfHeight[row] > area.bottom
    if (form[row] === TERRAIN || !apart) colliders.gather(row, area)
  }
  const { pieces, count } = colliders
  const found: Piece[] = []
  for (let i = 0; i < count; i++) if (triggers || !pieces[i].trigger) found.push(pieces[i])
  return found
}
