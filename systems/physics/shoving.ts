// The first part of a tick: moving platforms carry and push bodies, and those bodies carry and push others.
import type { Entity } from '../../core.js'
import { grown, type RawWorld } from '../../src/extend/index.js'
import { Colliders, TERRAIN } from './colliders.js'
import { LOOSE } from './geometry/grid.js'
import { MAX_LEGS } from './geometry/limits.js'
import { Area, type Piece } from './geometry/piece.js'
import { Platforms, swingOf, type Turn } from './platforms.js'
import { Probe } from './probe.js'
import { Reports } from './reports.js'

/** A rider is this near its platform, unless something has put it elsewhere. */
const FOOTING = 0.01

/** Two surfaces that are nearer to facing each other than this sine squeeze a body, and do not steer it. */
const WEDGE = 0.3

export class Shoving {
  /** By row: 1 for a body that has been carried or pushed in this tick. */
  shoved = new Uint8Array(0)
  readonly #world: RawWorld
  readonly #colliders: Colliders
  readonly #probe: Probe
  readonly #reports: Reports
  readonly #turns: ReadonlyMap<number, Turn>
  readonly #area = new Area()
  #near = new Int32Array(0)
  readonly #impact = { normalX: 0, normalY: 0, speed: 0 }
  /** The row that is being let into the body in hand, because the body has nowhere to go. */
  #crusher = 0
  /** A body that has not been shoved is no obstacle: it is shoved in its turn. */
  readonly #skips = (row: number) =>
    row === this.#crusher || (this.#colliders.dynamic[row] === 1 && !this.shoved[row])

  constructor(world: RawWorld) {
    this.#world = world
    this.#colliders = world.cached(Colliders)
    this.#probe = world.cached(Probe)
    this.#reports = world.cached(Reports)
    this.#turns = world.cached(Platforms).turns
  }

  /** `movers` are the colliders of kinematic bodies that have moved. Those that they move are added to it. */
  run(movers: number[]): void {
    const colliders = this.#colliders
    const { grid } = this.#probe
    const { mask, trigger } = colliders.shapes.columns
    const area = this.#area
    const shoved = (this.shoved = grown(this.shoved, colliders.form.length).fill(0))
    for (const mover of movers) {
      if (trigger[mover]) continue
      colliders.cover(mover, area)
      const turn = this.#turns.get(colliders.owner[mover])
      const swept = turn
        ? (Math.abs(turn.sin) + turn.growth * 2) * (colliders.halfWidth[mover] + colliders.halfHeight[mover])
        : 0
      const reach = colliders.form[mover] === TERRAIN ? Infinity : FOOTING + swept
      area.left -= reach
      area.top -= reach
      area.right += reach
      area.bottom += reach
      // A platform must find all that it carries.
      const most = colliders.dynamic[mover] ? this.#probe.mostInCell : undefined
      const count = grid.search(area, mask[mover] | 0, LOOSE, 0, most)
      // A shove makes searches of its own.
      const near = (this.#near = grown(this.#near, count))
      for (let i = 0; i < count; i++) near[i] = grid.found[i]
      for (let i = 0; i < count; i++) {
        const row = near[i]
        if (shoved[row] || !this.#shove(row)) continue
        shoved[row] = 1
        movers.push(row)
      }
    }
  }

  /** Takes a body through the tick while everything else makes its move. False if that leaves it where it was. */
  #shove(row: number): boolean {
    const colliders = this.#colliders
    const probe = this.#probe
    const body = colliders.bodies.columns
    const ground = this.#world.table.rowOf(body.ground[row] as Entity)
    probe.begin(row)
    probe.lag = 1
    probe.skips = this.#skips
    this.#crusher = 0
    const turn = this.#turns.get(colliders.owner[ground])
    const riding = ground > 0 && (turn ? this.#goesRound(ground, turn) : this.#standsOn(ground))
    // Its path ends on a platform that has turned, and may cut a corner of it on the way.
    if (riding && turn) this.#crusher = ground
    else if (riding) {
      probe.dx = colliders.dx[ground]
      probe.dy = colliders.dy[ground]
    }

    // The last surface met: its row, its normal, and how far it moves along that in the whole tick.
    let last = 0
    let lastX = 0
    let lastY = 0
    let lastPush = 0
    for (let leg = 0; leg < MAX_LEGS; leg++) {
      const piece = probe.advance()
      if (!piece) break
      const { normalX, normalY, lag } = probe
      const push = piece.dx * normalX + piece.dy * normalY
      // A body that is jumping up through a one-way platform is not lifted by it.
      if (piece.oneWay && !riding && body.velocityY[row] < Math.min(piece.dy * this.#world.tickRate, 0)) {
        this.#crusher = piece.row
        continue
      }
      if (push > 0 && piece.row !== ground) this.#strike(row, piece)
      const short = push * lag - (probe.dx * normalX + probe.dy * normalY)
      const dx = probe.dx + normalX * short
      const dy = probe.dy + normalY * short
      const sine = lastX * normalY - lastY * normalX
      const torn = last > 0 && !probe.time && dx * lastX + dy * lastY < lastPush * lag - 1e-9
      if (torn && Math.abs(sine) > WEDGE) {
        probe.dx = ((lastPush * normalY - push * lastY) * lag) / sine
        probe.dy = ((push * lastX - lastPush * normalX) * lag) / sine
      } else if (torn && push > lastPush) {
        this.#crusher = piece.row
        continue
      } else {
        if (torn && lastPush > 0) this.#crusher = last
        probe.dx = dx
        probe.dy = dy
      }
      last = piece.row
      lastX = normalX
      lastY = normalY
      lastPush = push
    }
    if (probe.x === colliders.x[row] && probe.y === colliders.y[row]) return false
    probe.commit()
    return true
  }

  #standsOn(ground: number): boolean {
    const probe = this.#probe
    const colliders = this.#colliders
    probe.gather()
    for (let i = 0; i < colliders.count; i++) {
      const piece = colliders.pieces[i]
      if (piece.row !== ground || piece.trigger) continue
      probe.measure(piece)
      if (Math.abs(probe.gap) < FOOTING) return true
    }
    return false
  }

  /** If the body stood on a platform that has turned, this gives the probe the path to the same spot on it. */
  #goesRound(ground: number, turn: Turn): boolean {
    const probe = this.#probe
    const colliders = this.#colliders
    const { x, y, halfWidth, halfHeight, radius } = probe
    const swing = swingOf(turn, x, y + halfHeight)
    probe.x += swing.x
    probe.y += swing.y
    probe.lag = 0
    // The body stays upright, so its corners come out a little above the surface or below it.
    const slack =
      FOOTING +
      Math.abs(turn.sin) * 2 * (halfWidth + halfHeight + radius) +
      turn.growth * 2 * colliders.halfHeight[ground]
    probe.below = slack
    probe.gather()
    let nearest = { gap: Infinity, normalX: 0, normalY: 0 }
    for (let i = 0; i < colliders.count; i++) {
      const piece = colliders.pieces[i]
      if (piece.row !== ground || piece.trigger) continue
      probe.measure(piece)
      if (probe.gap < nearest.gap)
        nearest = { gap: probe.gap, normalX: probe.normalX, normalY: probe.normalY }
    }
    Object.assign(probe, { x, y, lag: 1, below: 0 })
    if (!(Math.abs(nearest.gap) <= slack)) return false
    probe.dx = swing.x - nearest.gap * nearest.normalX
    probe.dy = swing.y - nearest.gap * nearest.normalY
    return true
  }

  /** Reports a push, and has a bouncy body fly off it as a ball does off a bat. */
  #strike(row: number, piece: Piece): void {
    const { velocityX, velocityY, bounce } = this.#colliders.bodies.columns
    const { tickRate } = this.#world
    const impact = this.#impact
    const normalX = (impact.normalX = this.#probe.normalX)
    const normalY = (impact.normalY = this.#probe.normalY)
    const speed =
      (piece.dx * tickRate - velocityX[row]) * normalX + (piece.dy * tickRate - velocityY[row]) * normalY
    impact.speed = Math.max(speed, 0)
    this.#reports.hit(row, piece, impact)
    if (!(bounce[row] > 0)) return
    velocityX[row] += normalX * impact.speed * (1 + bounce[row])
    velocityY[row] += normalY * impact.speed * (1 + bounce[row])
  }
}
