// The pairs of pieces that are near each other, and what Rapier knows of such a pair.
import type { Point } from '../../core.js'
import type { Space } from './rapier/space.js'
import type { PieceRecord, RigidState, Touch } from './state.js'

export const pairKey = (a: PieceRecord, b: PieceRecord) =>
  a.body < b.body ? `${a.body} ${b.body}` : `${b.body} ${a.body}`

export function findTouch(state: RigidState, one: PieceRecord, other: PieceRecord): Touch | undefined {
  const [a, b] = one.body < other.body ? [one.handle, other.handle] : [other.handle, one.handle]
  return state.touches.get(pairKey(one, other))?.find((touch) => touch.a === a && touch.b === b)
}

/** How two colliders pressed on each other in the last step. */
export interface Press {
  readonly impulse: number
  readonly point: Point
  /** From the first toward the second. */
  readonly normalX: number
  readonly normalY: number
}

export function pressOf({ narrowPhase, bodies, out }: Space, one: number, other: number): Press | undefined {
  const pair = narrowPhase.contact_pair(one, other)
  if (!pair) return undefined
  let press: Press | undefined
  // Every piece is convex, so a pair has at most one manifold.
  const manifold = pair.contactManifold(0)
  if (manifold) {
    let [impulse, x, y] = [0, 0, 0]
    const points = manifold.num_solver_contacts()
    for (let i = points && manifold.num_contacts(); i--;) impulse += manifold.contact_impulse(i)
    if (impulse > 0) {
      for (let i = 0; i < points; i++) {
        manifold.solver_contact_point(bodies, i, out)
        x += out[0] / points
        y += out[1] / points
      }
      const sign = pair.collider1() === one ? 1 : -1
      manifold.normal(out)
      press = { impulse, point: { x, y }, normalX: out[0] * sign, normalY: out[1] * sign }
    }
    manifold.free()
  }
  pair.free()
  return press
}
