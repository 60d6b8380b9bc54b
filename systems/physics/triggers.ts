// The last part of a tick: what has entered and left each trigger. Both colliders of a pair are swept from where
// they began the tick, so one that passes right through is seen.
import { Collider, type Contact } from '../../components/physics/collider.js'
import type { Entity } from '../../core.js'
import { EVERY_FIELD, OwnSolver, type RawWorld } from '../../src/extend/index.js'
import { CIRCLE, Colliders } from './colliders.js'
import { FIRM, LOOSE, TRIGGER } from './geometry/grid.js'
import type { Piece } from './geometry/piece.js'
import { SLOP } from './geometry/sweep.js'
import { Probe } from './probe.js'
import { contactOf, Reports } from './reports.js'

interface Meeting {
  readonly row: number
  readonly contact: Contact
  readonly time: number
}

export class Triggers {
  readonly #world: RawWorld
  readonly #colliders: Colliders
  readonly #probe: Probe
  readonly #impact = { normalX: 0, normalY: 0, speed: 0 }
  /** By row, the first meeting in this tick with each other entity. */
  readonly #met = new Map<number, Map<Entity, Meeting>>()

  constructor(world: RawWorld) {
    this.#world = world
    this.#colliders = world.cached(Colliders)
    this.#probe = world.cached(Probe)
  }

  run(): void {
    const world = this.#world
    const { rows, form, shapes, hasTriggers } = this.#colliders
    const { touching, onEnter, onExit } = shapes.columns
    const reports = world.cached(Reports)
    if (this.#met.size) this.#met.clear()
    if (hasTriggers) {
      for (let i = 0; i < rows.length; i++) if (this.#looks(rows[i])) this.#look(rows[i])
    }

    const entered: Meeting[] = []
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i]
      if (!form[row]) continue
      const before = touching[row]
      const met = this.#met.size && this.#listens(row) ? this.#met.get(row) : undefined
      if (before.length) {
        const kept = before.filter((other) => met?.delete(other) || this.#isOthers(row, other))
        if (kept.length < before.length) this.#exit(row, before, kept, onExit[row])
      }
      if (met) for (const meeting of met.values()) entered.push(meeting)
    }
    // The nearest first, so that a bullet hits what is in front.
    for (const { row, contact } of entered.toSorted((a, b) => a.time - b.time)) {
      const entity = world.table.ids[row] as Entity
      const handler = onEnter[row]
      reports.later(() => {
        if (!world.has(entity, Collider) || !world.has(contact.other, Collider)) return
        const now = world.table.rowOf(entity)
        shapes.columns.touching[now] = Object.freeze([...shapes.columns.touching[now], contact.other])
        shapes.touch(now, EVERY_FIELD)
        handler?.(world, entity, contact)
      })
    }
  }

  #exit(
    row: number,
    before: readonly Entity[],
    kept: Entity[],
    handler: (typeof Collider)['defaults']['onExit'],
  ): void {
    const world = this.#world
    const entity = world.table.ids[row] as Entity
    this.#colliders.shapes.columns.touching[row] = Object.freeze(kept)
    this.#colliders.shapes.touch(row, EVERY_FIELD)
    for (const other of before) {
      if (handler && !kept.includes(other))
        world.cached(Reports).later(() => world.alive(entity) && handler(world, entity, { other }))
    }
  }

  /** Whether a pair is for another solver to report. */
  #isOthers(row: number, entity: Entity): boolean {
    const { owner, carrier } = this.#colliders
    const { table } = this.#world
    const other = table.rowOf(entity)
    if (!other || owner[row] || (this.#world.has(entity, Collider) && owner[other])) return false
    return !!(carrier[row] || table.traitOf(other, OwnSolver))
  }

  /** Whether a row is a box or a circle of a body. A pair is seen only if it has one, which finds the other. */
  #looks(row: number): boolean {
    const { form, owner } = this.#colliders
    return owner[row] > 0 && form[row] > 0 && form[row] <= CIRCLE
  }

  #look(row: number): void {
    const colliders = this.#colliders
    const probe = this.#probe
    const impact = this.#impact
    const { ids } = this.#world.table
    const isTrigger = colliders.shapes.columns.trigger[row] === 1
    probe.begin(row)
    const { x, y } = probe
    const dx = (probe.dx = colliders.dx[row])
    const dy = (probe.dy = colliders.dy[row])
    probe.x -= dx
    probe.y -= dy
    probe.gather(isTrigger ? FIRM | LOOSE | TRIGGER : TRIGGER)
    for (let i = 0; i < colliders.count; i++) {
      const piece = colliders.pieces[i]
      const other = piece.row
      if (!(isTrigger || piece.trigger) || (other < row && this.#looks(other))) continue
      if (!this.#listens(row) && !this.#listens(other)) continue
      probe.x = x - dx
      probe.y = y - dy
      probe.lag = 1
      const crossed = probe.cast(piece, true)
      const time = crossed ? probe.time : 0
      let { normalX, normalY } = probe
      if (!crossed) {
        probe.x = x
        probe.y = y
        probe.lag = 0
        probe.measure(piece)
        if (probe.gap >= -SLOP) continue
        ;({ normalX, normalY } = probe)
      }
      impact.normalX = normalX
      impact.normalY = normalY
      impact.speed = Math.max((piece.dx - dx) * normalX + (piece.dy - dy) * normalY, 0) * this.#world.tickRate
      this.#meet(row, ids[other] as Entity, piece, time)
      this.#meet(other, ids[row] as Entity, piece, time)
    }
  }

  #listens(row: number): boolean {
    const { trigger, onEnter, onExit } = this.#colliders.shapes.columns
    return !!(trigger[row] || onEnter[row] || onExit[row])
  }

  #meet(row: number, other: Entity, piece: Piece, time: number): void {
    if (!this.#listens(row)) return
    let met = this.#met.get(row)
    if (!met) this.#met.set(row, (met = new Map()))
    if (time < (met.get(other)?.time ?? Infinity))
      met.set(other, { row, time, contact: contactOf(other, piece, this.#impact, row === piece.row) })
  }
}
