import type { Colliders } from './colliders.js'
import type { Probe } from './probe.js'

/** Pushes out of one piece after another. A corner takes two. */
const PUSHES = 4

/** Moves a probe out of the solids that it is in, and never through another. False if it could not be done. */
export function escape(probe: Probe, colliders: Colliders): boolean {
  probe.dx = probe.dy = 0
  let piece = probe.deepest()
  for (let push = 0; piece && push < PUSHES; push++) {
    probe.dx = -probe.gap * probe.normalX
    probe.dy = -probe.gap * probe.normalY
    probe.advance()
    probe.dx = probe.dy = 0
    piece = probe.deepest()
  }
  // What a moving thing has pinned stays pinned.
  return !piece || (!colliders.owner[piece.row] && surface(probe))
}

/** Among tiles, the way out of one leads into the next. This takes the shortest straight way out of them all. */
function surface(probe: Probe): boolean {
  const { x, y } = probe
  const reach = 2 * (probe.halfWidth + probe.halfHeight) + 4 * probe.radius
  let best = { x, y, distance: Infinity }
  for (const [towardX, towardY] of [
    [0, -1],
    [-1, 0],
    [1, 0],
    [0, 1],
  ]) {
    Object.assign(probe, { x, y, dx: towardX * reach, dy: towardY * reach, leaving: true }).advance()
    if (Object.assign(probe, { dx: 0, dy: 0, leaving: false }).deepest()) continue
    Object.assign(probe, { dx: x - probe.x, dy: y - probe.y }).advance()
    const distance = Math.abs(probe.x - x) + Math.abs(probe.y - y)
    if (distance < best.distance) best = { x: probe.x, y: probe.y, distance }
  }
  Object.assign(probe, { x: best.x, y: best.y, dx: 0, dy: 0 })
  return best.distance < Infinity
}
