// Makes Rapier's colliders for a body agree with its pieces, and keeps those that already do.
import type { Entity } from '../../core.js'
import { hasHighLayer, groupBitsOf } from './filters.js'
import { fromFrame, turned } from './frames.js'
import { NEAR } from './rapier/space.js'
import { extentOf, rawShapeOf, samePiece, type Piece } from './shapes/piece.js'
import { frameAt, type BodyRecord, type PieceRecord, type RigidState } from './state.js'

// Rapier's numbers for its options.
const FROM_DENSITY = 0
const [LESSER, PRODUCT, GREATER] = [1, 2, 3]
const WITH_DYNAMIC = 15
const ALL_BUT_TWO_FIXED = 60943
const BOTH_FILTERS = 3

const keyOf = ({ entity, x, y, sizes }: Piece) => `${entity} ${x} ${y} ${sizes}`

/** Gives the same list if nothing has changed. */
export function syncPieces(
  state: RigidState,
  body: BodyRecord,
  wanted: readonly Piece[],
): readonly PieceRecord[] {
  const had = body.pieces
  if (had.length === wanted.length && had.every(({ piece }, at) => samePiece(piece, wanted[at]))) return had
  const { colliders, islands, bodies } = state.stir()
  const spare = new Map(had.map((record) => [keyOf(record.piece), record]))
  const kept = wanted.map((piece) => {
    const record = spare.size ? spare.get(keyOf(piece)) : undefined
    return record && samePiece(record.piece, piece) && spare.delete(keyOf(piece)) ? record : undefined
  })
  const staying = new Set(kept)
  for (const record of had) {
    if (staying.has(record)) continue
    colliders.remove(record.handle, islands, bodies, true)
    state.notePiece(record, -1)
  }
  return wanted.flatMap((piece, at) => kept[at] ?? create(state, body, piece))
}

function create(
  state: RigidState,
  { entity, handle: parent, slot, type }: BodyRecord,
  piece: Piece,
): PieceRecord | [] {
  const { space } = state
  const { friction, trigger, oneWay } = piece
  const shape = rawShapeOf(space, piece)
  if (!shape) return []
  const handle = space.colliders.createCollider(
    true,
    shape,
    space.vector(piece.x, piece.y),
    space.rotation(piece.angle),
    FROM_DENSITY,
    0,
    space.vector(0, 0, 1),
    0,
    piece.density,
    // Of two rules the later counts, so a friction of 1 that multiplies leaves the other's as it is.
    Math.abs(friction),
    piece.bounce,
    friction < 0 ? PRODUCT : LESSER,
    GREATER,
    trigger,
    groupBitsOf(piece),
    0xffffffff,
    trigger ? ALL_BUT_TWO_FIXED : WITH_DYNAMIC,
    oneWay || piece.seams.length || hasHighLayer(piece) ? BOTH_FILTERS : 0,
    +(piece.listens || trigger || oneWay),
    0,
    0,
    true,
    parent,
    space.bodies,
  )!
  shape.free()
  const record = { handle, piece, body: entity, slot }
  state.notePiece(record, 1)
  if (type !== 'dynamic') wakeAround(state, record)
  return record
}

/** Rapier does not wake what a wall has been put on. Its search finds only bodies that have taken a step. */
export function wakeAround(state: RigidState, { piece, slot }: PieceRecord): void {
  const { space } = state
  if (piece.trigger) return
  const frame = frameAt(state, slot)
  const { x, y } = fromFrame(frame, piece)
  const [right, bottom, left, top] = [0, 1, 2, 3].map((quarter) =>
    extentOf(piece, turned({ x: 1, y: 0 }, (quarter * Math.PI) / 2 - frame.angle - piece.angle)),
  )
  const found: number[] = []
  space.broadPhase.collidersWithAabbIntersectingAabb(
    space.narrowPhase,
    space.bodies,
    space.colliders,
    space.vector(x + (right - left) / 2, y + (bottom - top) / 2),
    space.vector((right + left) / 2 + NEAR, (bottom + top) / 2 + NEAR, 1),
    (handle: number) => found.push(handle) > 0,
  )
  for (const handle of found) {
    const body = state.bodies.get(state.pieces.get(handle)?.body as Entity)
    if (body?.type === 'dynamic') space.bodies.rbWakeUp(body.handle)
  }
}
