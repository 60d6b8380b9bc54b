// The narrow phase. The gap between two convex shapes is a convex function of the distance moved along a line,
// so Newton's method reaches the first contact from before it and cannot step over it. One function for the gap
// therefore sweeps every pair of shapes.
import type { Piece } from './piece.js'

/** A path that goes no deeper than this only grazes, which is why a body slides over seams. */
export const SKIN = 1e-6

/** Shapes that are deeper in each other than this overlap, and contacts nearer together than this are one. */
export const SLOP = 1e-5

/** A box or a circle on a straight path. Numbers go in and out through fields, which allocates nothing. */
export class Sweep {
  x = 0
  y = 0
  halfWidth = 0
  halfHeight = 0
  radius = 0
  dx = 0
  dy = 0
  /** The share of its own move that a piece has yet to make, and makes while this shape makes its move. */
  lag = 0

  /** From `measure`. It is negative inside. */
  gap = 0
  /** From `measure` and `cast`: away from the piece. */
  normalX = 0
  normalY = 0
  /** From `cast`: the share of the path before the contact. */
  time = 0
  /**
   * From `cast`: 0 for a flat face, and more for a corner. Where pieces join, a corner of one lies on the face of
   * another, and the lowest rank has the normal of the surface that they make together.
   */
  rank = 0

  /** From the piece's centre. */
  #x = 0
  #y = 0
  /** The faces of the piece once it has been grown by this box: a normal and a distance for each. */
  readonly #faces = [0, -1, 0.5, 0, 1, 0.5, -1, 0, 0.5, 1, 0, 0.5]
  #length = 0

  /** A quick test by rectangles, with no lag. If it is true, the path at most grazes the piece. */
  misses(piece: Piece): boolean {
    const reach = this.radius + piece.radius - SKIN / 2
    return (
      Math.abs(this.y + this.dy / 2 - piece.y) - Math.abs(this.dy) / 2 >
        this.halfHeight + piece.halfHeight + reach ||
      Math.abs(this.x + this.dx / 2 - piece.x) - Math.abs(this.dx) / 2 >
        this.halfWidth + piece.halfWidth + reach
    )
  }

  /** Finds the gap and the normal at the start of the path. */
  measure(piece: Piece): void {
    const faces = this.#faces
    const { corners, length } = piece
    faces[2] = faces[5] = piece.halfHeight + this.halfHeight
    faces[8] = faces[11] = piece.halfWidth + this.halfWidth
    let at = 12
    for (let to = 0, from = length - 2; to < length; from = to, to += 2) {
      const x = corners[to + 1] - corners[from + 1]
      const y = corners[from] - corners[to]
      if (Math.abs(x) < 1e-9 || Math.abs(y) < 1e-9) continue
      const size = Math.sqrt(x * x + y * y)
      const grown = Math.abs(x) * this.halfWidth + Math.abs(y) * this.halfHeight
      faces[at++] = x / size
      faces[at++] = y / size
      faces[at++] = (x * corners[to] + y * corners[to + 1] + grown) / size
    }
    this.#length = at
    this.#x = this.x - (piece.x - piece.dx * this.lag)
    this.#y = this.y - (piece.y - piece.dy * this.lag)
    this.#gauge(piece)
  }

  /** Whether the path meets the piece. One that starts inside meets it by going deeper, unless `fromOutside`. */
  cast(piece: Piece, fromOutside: boolean): boolean {
    this.measure(piece)
    if (fromOutside && this.gap < -SLOP) return false
    const dx = this.dx - piece.dx * this.lag
    const dy = this.dy - piece.dy * this.lag
    const x = this.#x
    const y = this.#y
    let time = 0
    for (let step = 0; ; step++) {
      const closing = -(dx * this.normalX + dy * this.normalY)
      if (!(closing > 1e-9)) return false
      const arrived = this.gap < -SKIN / 2 || step > 40
      // Once it is known to go in, it goes back to the surface.
      time += (arrived ? this.gap : this.gap + SKIN) / closing
      if (time > 1) return false
      if (arrived && time * closing < 1e-9) time = 0
      this.#x = x + dx * time
      this.#y = y + dy * time
      if (arrived) break
      this.#gauge(piece)
    }
    this.time = time
    const { normalX, normalY } = this
    this.#gauge(piece)
    // An arc that was only just grazed leads away at the point where it is first touched.
    if (dx * this.normalX + dy * this.normalY >= 0) {
      this.normalX = normalX
      this.normalY = normalY
    }
    if (this.radius + piece.radius > 0) return true

    const faces = this.#faces
    let touched = 0
    let best = 4
    for (let at = 0; at < this.#length; at += 3) {
      const gap = this.#x * faces[at] + this.#y * faces[at + 1] - faces[at + 2]
      if (gap < this.gap - SLOP || dx * faces[at] + dy * faces[at + 1] > -1e-9) continue
      touched++
      // At a corner a slope counts before a floor, and a floor before a wall.
      const rank = at >= 12 ? 1 : at < 6 ? 2 : 3
      if (rank >= best) continue
      best = rank
      this.normalX = faces[at]
      this.normalY = faces[at + 1]
    }
    this.rank = touched > 1 ? best : 0
    return true
  }

  #gauge(piece: Piece): void {
    const faces = this.#faces
    const x = this.#x
    const y = this.#y
    const radius = this.radius + piece.radius
    let gap = -Infinity
    let face = 0
    for (let at = 0; at < this.#length; at += 3) {
      const distance = x * faces[at] + y * faces[at + 1] - faces[at + 2]
      if (distance <= gap) continue
      gap = distance
      face = at
    }
    this.normalX = faces[face]
    this.normalY = faces[face + 1]
    this.gap = gap - radius
    this.rank = 0
    if (!radius || gap <= 0) return

    // With a circle the corners are round, so the nearest point decides.
    let awayX = x - Math.max(-faces[8], Math.min(x, faces[8]))
    let awayY = y - Math.max(-faces[2], Math.min(y, faces[2]))
    const { corners, length } = piece
    for (let to = 0, from = length - 2; to < length; from = to, to += 2) {
      const edgeX = corners[to] - corners[from]
      const edgeY = corners[to + 1] - corners[from + 1]
      let u = x - corners[from]
      let v = y - corners[from + 1]
      const along = Math.max(0, Math.min((u * edgeX + v * edgeY) / (edgeX * edgeX + edgeY * edgeY || 1), 1))
      u -= edgeX * along
      v -= edgeY * along
      if (to && u * u + v * v >= awayX * awayX + awayY * awayY) continue
      awayX = u
      awayY = v
    }
    const distance = Math.sqrt(awayX * awayX + awayY * awayY)
    if (distance - gap < 1e-12) return
    this.normalX = awayX / distance
    this.normalY = awayY / distance
    this.gap = distance - radius
    this.rank = 1
  }
}
