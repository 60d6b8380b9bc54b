// Handlers wait until everything has moved, so that they can spawn, despawn and query as they like.
import { Collider, type Contact } from '../../components/physics/collider.js'
import type { Entity } from '../../core.js'
import type { RawWorld } from '../../src/extend/index.js'
import { Colliders } from './colliders.js'
import type { Piece } from './geometry/piece.js'

/** A meeting, as the collider that moved into it saw it. */
export type Impact = Pick<Contact, 'normalX' | 'normalY' | 'speed'>

/** What `row` is told of a meeting, or with `reversed`, what the other is told. */
export function contactOf(other: number, piece: Piece, impact: Impact, reversed: boolean): Contact {
  const sign = reversed ? -1 : 1
  // Adding 0 turns -0 into 0.
  const normalX = impact.normalX * sign + 0
  const normalY = impact.normalY * sign + 0
  return { other: other as Entity, normalX, normalY, speed: impact.speed + 0, cell: piece.cell }
}

export class Reports {
  #calls: (() => void)[] = []
  readonly #told = new Set<string>()
  readonly #world: RawWorld
  readonly #shapes

  constructor(world: RawWorld) {
    this.#world = world
    this.#shapes = world.cached(Colliders).shapes
  }

  /** Forgets what a tick that threw has left. */
  clear(): void {
    if (!this.#calls.length) return
    this.#calls = []
    this.#told.clear()
  }

  later(call: () => void): void {
    this.#calls.push(call)
  }

  hit(row: number, piece: Piece, impact: Impact): void {
    const { onHit } = this.#shapes.columns
    const { ids } = this.#world.table
    if (onHit[row]) this.#tell(row, contactOf(ids[piece.row], piece, impact, false))
    if (onHit[piece.row]) this.#tell(piece.row, contactOf(ids[row], piece, impact, true))
  }

  deliver(): void {
    for (const call of this.#calls) call()
    this.clear()
  }

  #tell(row: number, contact: Contact): void {
    const world = this.#world
    const entity = world.table.ids[row] as Entity
    const handler = this.#shapes.columns.onHit[row]!
    const key = [entity, contact.other, contact.cell?.x, contact.cell?.y].join()
    if (this.#told.has(key)) return
    this.#told.add(key)
    this.later(
      () =>
        world.has(entity, Collider) && world.has(contact.other, Collider) && handler(world, entity, contact),
    )
  }
}
