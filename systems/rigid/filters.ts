// What Rapier cannot decide for itself: layers past its 16 bits, one-way colliders, and the seams between the pieces of an
// outline. It asks in the middle of a step, when its sets cannot be read, so poses come from the ledger.
import type * as Raw from '@dimforge/rapier2d-deterministic/rapier_wasm2d.js'
import { hypot, type Point } from '../../core.js'
import { fromFrame, intoFrame, turned } from './frames.js'
import { NEAR } from './rapier/space.js'
import { extentOf, rawShapeOf, type Piece } from './shapes/piece.js'
import { frameAt, VELOCITY_X, VELOCITY_Y, type PieceRecord, type RigidState } from './state.js'
import { findTouch } from './touches.js'

/** Rapier's last bit stands for all the layers from there on. */
const LOW_LAYERS = 0x7fff
const folded = (bits: number) => (bits & LOW_LAYERS) | (bits & ~LOW_LAYERS ? 0x8000 : 0)

export const groupBitsOf = ({ layer, mask }: Piece) => ((folded(layer) << 16) | folded(mask)) >>> 0
export const hasHighLayer = ({ layer }: Piece) => (layer & ~LOW_LAYERS) !== 0

/** The sine of an angle that is too small to count. */
const SLIGHT = 0.02

/** How far up a surface must face to count as the top of a one-way collider. */
const UPWARD = 0.3

/** From one piece to another: the gap, the nearest point of the first, and the way out of it there. */
interface Gap {
  readonly distance: number
  readonly point: Point
  readonly normal: Point
}

/** For one step. */
export class Filters {
  readonly #state: RigidState
  readonly #seconds: number
  readonly #shapes = new Map<PieceRecord, Raw.RawShape>()

  constructor(state: RigidState, seconds: number) {
    this.#state = state
    this.#seconds = seconds
  }

  readonly meets = (one: number, other: number): boolean => {
    const a = this.#state.pieces.get(one)
    const b = this.#state.pieces.get(other)
    if (!a || !b || !(a.piece.layer & b.piece.mask && b.piece.layer & a.piece.mask)) return false
    return a.piece.trigger || b.piece.trigger || (this.#stops(a, b) && this.#stops(b, a))
  }

  free(): void {
    for (const shape of this.#shapes.values()) shape.free()
  }

  #stops(wall: PieceRecord, other: PieceRecord): boolean {
    if (wall.piece.oneWay && !this.#isOnTop(wall, other)) return false
    return !wall.piece.seams.length || !this.#isAtSeam(wall, other)
  }

  #isOnTop(wall: PieceRecord, other: PieceRecord): boolean {
    const gap = this.#gap(wall, other)
    if (!gap) return false
    const { distance, normal } = gap
    // From afar, a fast body is only being swept, and is asked about again once it is near.
    if (distance > NEAR) return normal.y < 0
    if (normal.y > -UPWARD) return false
    if (findTouch(this.#state, wall, other)) return true
    const { motion } = this.#state
    const relative = (field: number) => motion[wall.slot + field] - motion[other.slot + field]
    const closing = relative(VELOCITY_X) * normal.x + relative(VELOCITY_Y) * normal.y
    return distance >= -NEAR - Math.max(closing, 0) * this.#seconds
  }

  /** Whether the two would meet at a corner of the piece that the whole outline does not have, and so trip the body. */
  #isAtSeam(wall: PieceRecord, other: PieceRecord): boolean {
    const { seams } = wall.piece
    const frame = frameAt(this.#state, wall.slot)
    const centre = intoFrame(frame, frameAt(this.#state, other.slot))
    let gap: Gap | undefined
    for (let at = 0; at < seams.length; at += 6) {
      if (hypot(seams[at] - centre.x, seams[at + 1] - centre.y) > other.piece.reach + 2 * NEAR) continue
      gap ??= this.#gap(wall, other)
      if (!gap || gap.distance > NEAR * 1.05) return false
      const point = intoFrame(frame, gap.point)
      if (hypot(point.x - seams[at], point.y - seams[at + 1]) > 2 * NEAR - Math.min(gap.distance, 0)) continue
      const { x, y } = turned(gap.normal, -frame.angle)
      if (x * seams[at + 2] + y * seams[at + 3] <= SLIGHT) continue
      // In a hollow corner, the piece's own face does point along its neighbour.
      const own = { x: seams[at + 4], y: seams[at + 5] }
      if (Math.abs(x * own.x + y * own.y) > SLIGHT) return true
      const corner = fromFrame(frame, { x: seams[at], y: seams[at + 1] })
      if (this.#reachPast(other, corner, turned(own, frame.angle)) < NEAR) return true
    }
    return false
  }

  #reachPast({ piece, slot }: PieceRecord, point: Point, way: Point): number {
    const frame = frameAt(this.#state, slot)
    const { x, y } = fromFrame(frame, piece)
    return (
      (x - point.x) * way.x + (y - point.y) * way.y + extentOf(piece, turned(way, -frame.angle - piece.angle))
    )
  }

  #gap(one: PieceRecord, other: PieceRecord): Gap | undefined {
    const { space } = this.#state
    const [first, second] = [one, other].map((record) => {
      if (!this.#shapes.has(record)) this.#shapes.set(record, rawShapeOf(space, record.piece)!)
      return this.#shapes.get(record)!
    })
    const [[at, angle], [otherAt, otherAngle]] = [one, other].map((record, place) => {
      const frame = frameAt(this.#state, record.slot)
      const { x, y } = fromFrame(frame, record.piece)
      return [space.vector(x, y, place), space.rotation(frame.angle + record.piece.angle, place)] as const
    })
    const contact = first.contactShape(at, angle, second, otherAt, otherAngle, 1e6)
    if (!contact) return undefined
    const { out } = space
    contact.getComponents(out)
    contact.free()
    return { distance: out[0], point: { x: out[1], y: out[2] }, normal: { x: out[5], y: out[6] } }
  }
}
