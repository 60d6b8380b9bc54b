// How each kinematic body has moved and turned since the last tick.
import { Body, LastPlace } from '../../components/physics/body.js'
import { clamp, hypot, NO_ENTITY, type Entity, type Point } from '../../core.js'
import { followsEngine1, POSITION, type RawWorld } from '../../src/extend/index.js'
import { Colliders, TERRAIN } from './colliders.js'
import { MAX_SPEED } from './geometry/limits.js'

/** A body's move in one tick: about (x, y), where it was, by an angle, and then along by (dx, dy). */
export interface Turn extends Point {
  readonly cos: number
  readonly sin: number
  readonly dx: number
  readonly dy: number
  /** By what share of its height it has grown or shrunk. */
  readonly growth: number
}

/** How far a turn takes a point. */
export function swingOf(
  { x, y, cos, sin, dx, dy }: Omit<Turn, 'growth'>,
  pointX: number,
  pointY: number,
): Point {
  const [u, v] = [pointX - x, pointY - y]
  return { x: dx + u * (cos - 1) - v * sin, y: dy + u * sin + v * (cos - 1) }
}

export class Platforms {
  /** By row, for the kinematic bodies that have turned or grown in this tick. */
  readonly turns = new Map<number, Turn>()
  readonly #world: RawWorld
  readonly #colliders: Colliders

  constructor(world: RawWorld) {
    this.#world = world
    this.#colliders = world.cached(Colliders)
  }

  /** Notes where the kinematic bodies are that have been spawned or teleported, which is not a move. Lists them all. */
  notePlaces(): number[] {
    const kinematic = this.#kinematicRows()
    const { table, teleported } = this.#world
    const { bodies, lastPlaces, placement } = this.#colliders
    const { x } = lastPlaces.columns
    // An entity that is given a body again has not come from where the last one was.
    if (table.rows(lastPlaces.has).length > table.rows(bodies.has).length) {
      for (const entity of this.#world.find([LastPlace]))
        if (!this.#world.has(entity, Body)) this.#world.remove(entity, LastPlace)
    }
    for (const row of kinematic) {
      let above = teleported.size && row
      while (above && !teleported.has(table.ids[above] as Entity)) above = placement.parentRow(above)
      if (!above && x[row] === x[row]) continue
      this.#note(row)
    }
    return kinematic
  }

  #kinematicRows(): number[] {
    const { has, columns } = this.#colliders.bodies
    const { kinematic } = columns
    const rows = this.#world.table.rows(has)
    const found = []
    for (let i = 0; i < rows.length; i++) if (kinematic[rows[i]]) found.push(rows[i])
    return found
  }

  /** Moves the kinematic bodies by their velocities. Nothing stops them, so they touch nothing. */
  drive(kinematic: readonly number[]): void {
    const { tickRate } = this.#world
    const { bodies, transforms } = this.#colliders
    const { velocityX, velocityY, grounded, ground, wall, ceiling } = bodies.columns
    for (const row of kinematic) {
      grounded[row] = wall[row] = ceiling[row] = ground[row] = NO_ENTITY
      if (velocityX[row] === 0 && velocityY[row] === 0) continue
      if (Number.isNaN(velocityX[row]) || Number.isNaN(velocityY[row]))
        this.#colliders.refuse(row, `has a Body whose velocity is (${velocityX[row]}, ${velocityY[row]})`)
      transforms.columns.x[row] += clamp(velocityX[row], -MAX_SPEED, MAX_SPEED) / tickRate
      transforms.columns.y[row] += clamp(velocityY[row], -MAX_SPEED, MAX_SPEED) / tickRate
      transforms.touch(row, POSITION)
    }
  }

  /** Gives the colliders of kinematic bodies the move that those have made, and lists the ones that moved. */
  findMovers(kinematic: readonly number[]): number[] {
    const colliders = this.#colliders
    const { rows, owner, form, dx, dy } = colliders
    const last = colliders.lastPlaces.columns
    const { turns } = this
    const movers: number[] = []
    let moved = false
    if (turns.size) turns.clear()
    for (const row of kinematic) {
      const [x, y, wasCos, wasSin] = [last.x[row], last.y[row], last.cos[row], last.sin[row]]
      const wasScaleY = last.scaleY[row]
      this.#note(row)
      const growth = Math.abs(1 - wasScaleY / last.scaleY[row])
      dx[row] = last.x[row] - x
      dy[row] = last.y[row] - y
      const cos = last.cos[row] * wasCos + last.sin[row] * wasSin
      const sin = last.sin[row] * wasCos - last.cos[row] * wasSin
      if (Math.abs(sin) + growth > 1e-12 && !followsEngine1(this.#world))
        turns.set(row, { x, y, cos, sin, dx: dx[row], dy: dy[row], growth })
      if (dx[row] || dy[row]) moved = true
    }
    if (!moved && !turns.size) return movers
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i]
      if (!owner[row] || !form[row]) continue
      const turn = turns.get(owner[row])
      dx[row] = turn ? turn.dx : dx[owner[row]]
      dy[row] = turn ? turn.dy : dy[owner[row]]
      if (turn && form[row] !== TERRAIN) {
        // Its centre has come round the body's, from where the turn would take it back.
        const back = {
          x: turn.x + turn.dx,
          y: turn.y + turn.dy,
          cos: turn.cos,
          sin: -turn.sin,
          dx: -turn.dx,
          dy: -turn.dy,
        }
        const swing = swingOf(back, colliders.x[row], colliders.y[row])
        dx[row] = -swing.x
        dy[row] = -swing.y
      }
      if (turn || dx[row] || dy[row]) movers.push(row)
    }
    return movers
  }

  #note(row: number): void {
    const last = this.#colliders.lastPlaces.columns
    const { a, b, c, d, x, y, mirrored } = this.#colliders.placement.of(row)
    const scale = hypot(a, b) * (mirrored ? -1 : 1)
    last.scaleY[row] = hypot(c, d) || NaN
    last.x[row] = x
    last.y[row] = y
    last.cos[row] = scale ? a / scale : NaN
    last.sin[row] = scale ? b / scale : NaN
  }
}
