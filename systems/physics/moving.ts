// The second part of a tick: each body makes its own move, while everything else keeps still. A body only ever
// goes along a path that has been swept, so it cannot pass into anything.
import { Body, Gravity } from '../../components/physics/body.js'
import { cos, NO_ENTITY, type Entity } from '../../core.js'
import { followsEngine1, grown, type RawWorld } from '../../src/extend/index.js'
import { CIRCLE, Colliders } from './colliders.js'
import { Crossings } from './crossings.js'
import { escape } from './escape.js'
import { MAX_LEGS, MAX_SPEED } from './geometry/limits.js'
import type { Piece } from './geometry/piece.js'
import { SLOP } from './geometry/sweep.js'
import { Probe } from './probe.js'
import { Reports } from './reports.js'

const WAITING = 0
const YIELDING = 1
const MOVED = 2

/** A normal that is further than this along an axis belongs to a wall or a ceiling. */
const FACING = 0.7

/** The fields of a body that the sums read. */
const INPUTS =
  'velocityX velocityY gravityScale dragX dragY maxSpeedX maxSpeedY bounce mass maxSlope stepHeight'

export class Moving {
  /** The bodies that were inside something as they began their move, and could not get out. */
  stuck: number[] = []
  readonly #world: RawWorld
  readonly #colliders: Colliders
  readonly #probe: Probe
  readonly #reports: Reports
  readonly #crossings: Crossings
  readonly #gravity
  readonly #stack: number[] = []
  // By row: what gravity has added to its velocity in this tick, how far it walked, and its turn.
  #gainX = new Float64Array(0)
  #gainY = new Float64Array(0)
  #walked = new Float64Array(0)
  #turn = new Uint8Array(0)
  #seconds = 0

  // Of the body in hand.
  readonly #impact = { normalX: 0, normalY: 0, speed: 0 }
  /** The cosine of `#slope`, which is its steepest ground. */
  #level = 1
  #slope = 0
  /** The share of the tick that is left. */
  #left = 0
  /** The entity that it stood on before, and the row that it stands on now. */
  #stood = 0
  #ground = 0

  constructor(world: RawWorld) {
    this.#world = world
    this.#colliders = world.cached(Colliders)
    this.#probe = world.cached(Probe)
    this.#reports = world.cached(Reports)
    this.#crossings = world.cached(Crossings)
    this.#gravity = world.rawLocal(Gravity)
  }

  /** Applies drag, gravity and the limits on speed. */
  accelerate(): void {
    const colliders = this.#colliders
    const { rows, form } = colliders
    const body = colliders.bodies.columns
    const { velocityX, velocityY, dragX, dragY, gravityScale } = body
    const seconds = (this.#seconds = 1 / this.#world.tickRate)
    const gainX = (this.#gainX = grown(this.#gainX, form.length))
    const gainY = (this.#gainY = grown(this.#gainY, form.length))
    const last = colliders.lastPlaces.columns
    const pullX = this.#gravity.x * seconds
    const pullY = this.#gravity.y * seconds
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i]
      if (!colliders.dynamic[row]) continue
      last.x[row] = last.y[row] = NaN
      if (form[row] > CIRCLE)
        colliders.refuse(row, 'is a polygon or a map, so it needs Body({ kinematic: true })')
      // Otherwise a platform that is going down would overtake it, and it would land again.
      if (body.dropThrough[row] && body.ground[row])
        velocityY[row] += Math.max(colliders.dy[this.#world.table.rowOf(body.ground[row])], 0) / seconds
      const limitX = Math.min(body.maxSpeedX[row], MAX_SPEED)
      const limitY = Math.min(body.maxSpeedY[row], MAX_SPEED)
      const lossX = dragX[row] * seconds
      const lossY = dragY[row] * seconds
      let x = Math.max(-limitX, Math.min(velocityX[row], limitX))
      let y = Math.max(-limitY, Math.min(velocityY[row], limitY))
      x -= Math.max(-lossX, Math.min(x, lossX))
      y -= Math.max(-lossY, Math.min(y, lossY))
      const nextX = Math.max(-limitX, Math.min(x + pullX * gravityScale[row], limitX))
      const nextY = Math.max(-limitY, Math.min(y + pullY * gravityScale[row], limitY))
      const rest = body.bounce[row] + body.maxSlope[row] + body.stepHeight[row]
      if (!(
        Number.isFinite(nextX + nextY + rest) &&
        body.mass[row] > 0 &&
        Math.min(limitX, limitY, lossX, lossY) >= 0
      ))
        this.#refuse(row)
      gainX[row] = (velocityX[row] = nextX) - x
      gainY[row] = (velocityY[row] = nextY) - y
    }
  }

  run(): void {
    const colliders = this.#colliders
    const { rows, form } = colliders
    const stack = this.#stack
    const turn = (this.#turn = grown(this.#turn, form.length).fill(WAITING))
    this.#walked = grown(this.#walked, form.length).fill(0)
    this.stuck = []
    for (const row of this.#cross()) {
      this.#begin(row)
      this.#move(row)
      turn[row] = MOVED
    }
    for (let i = 0; i < rows.length; i++) {
      if (!colliders.dynamic[rows[i]]) continue
      stack[0] = rows[i]
      for (let depth = 1; depth;) {
        const row = stack[depth - 1]
        if (turn[row] !== MOVED) {
          this.#begin(row)
          const before = depth
          if (turn[row] === WAITING && colliders.count) depth = this.#giveWay(row, depth)
          if (depth > before) continue
          this.#move(row)
          turn[row] = MOVED
        }
        depth--
      }
    }
  }

  /** Brings fast bodies that are to meet together, and returns the one of each pair that strikes. */
  #cross(): number[] {
    const { rows, dynamic, halfWidth, halfHeight, bodies } = this.#colliders
    const { velocityX, velocityY, ground } = bodies.columns
    const crossings = this.#crossings
    crossings.clear()
    if (followsEngine1(this.#world)) return []
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i]
      if (!dynamic[row]) continue
      const dx = (velocityX[row] - this.#gainX[row] / 2) * this.#seconds
      const fall = (velocityY[row] - this.#gainY[row] / 2) * this.#seconds
      const dy = ground[row] ? Math.min(fall, 0) : fall
      const fast = Math.abs(dx) > halfWidth[row] || Math.abs(dy) > halfHeight[row]
      if (fast && this.#isSolid(row)) crossings.add(row, dx, dy)
    }
    return crossings.run()
  }

  #refuse(row: number): never {
    const world = this.#world
    const { x, y } = this.#gravity
    const body = world.get(world.table.ids[row] as Entity, Body)
    const values = INPUTS.split(' ').map((name) => `${name}: ${body[name as keyof typeof body]}`)
    return this.#colliders.refuse(
      row,
      `cannot move under gravity (${x}, ${y}) with Body({ ${values.join(', ')} }). Look for NaN, a mass that is not above 0, or a negative drag or limit`,
    )
  }

  #isSolid(row: number): boolean {
    return this.#colliders.form[row] > 0 && !this.#colliders.shapes.columns.trigger[row]
  }

  /** Gives the probe a body's path. It goes at the mean of its velocities, so an arc is the same at any tick rate. */
  #begin(row: number): void {
    const probe = this.#probe
    const body = this.#colliders.bodies.columns

    probe.begin(row)
    probe.dropping = body.dropThrough[row] === 1
    const seconds = this.#seconds * (1 - this.#crossings.spent[row])
    probe.dx = (body.velocityX[row] - this.#gainX[row] / 2) * seconds
    probe.dy = (body.velocityY[row] - this.#gainY[row] / 2) * seconds
    this.#colliders.count = 0
    if (!this.#isSolid(row)) return
    // One search covers the look for the ground that follows a walk.
    probe.below = body.ground[row] ? Math.abs(probe.dx) * 1.5 : 0
    probe.gather()
  }

  /** Stacks up the bodies that should go first: the one under this one, and those that are getting out of its way. */
  #giveWay(row: number, depth: number): number {
    const colliders = this.#colliders
    const probe = this.#probe
    const { velocityX, velocityY, ground } = colliders.bodies.columns
    const { ids } = this.#world.table
    this.#turn[row] = YIELDING

    for (let i = 0; i < colliders.count; i++) {
      const piece = colliders.pieces[i]
      const other = piece.row
      if (piece.trigger || this.#turn[other] || !colliders.dynamic[other] || ground[other] === ids[row])
        continue
      probe.measure(piece)
      if (
        ground[row] === ids[other] ||
        velocityX[other] * probe.normalX + velocityY[other] * probe.normalY < 0
      )
        this.#stack[depth++] = other
    }
    return depth
  }

  #move(row: number): void {
    const colliders = this.#colliders
    const probe = this.#probe
    const body = colliders.bodies.columns
    const { x, dx, dy } = probe
    this.#stood = body.ground[row]
    this.#ground = body.wall[row] = body.ceiling[row] = body.dropThrough[row] = 0
    if (this.#stood && this.#strolls(row)) {
      probe.x += dx
      body.velocityY[row] = 0
    } else if (colliders.count || (this.#stood && this.#isSolid(row))) {
      // It goes along with a body that it stands on.
      let carried = 0
      for (let i = 0; i < colliders.count; i++) {
        const other = colliders.pieces[i].row
        if (this.#world.table.ids[other] === this.#stood) carried = this.#walked[other]
      }
      if (!escape(probe, colliders)) this.stuck.push(row)
      probe.dx = dx + carried
      probe.dy = dy
      const { y } = probe
      this.#slide(row)
      if (dy > 0 && probe.y - y < dy / 4) this.#settle(row)
    } else {
      probe.x += dx
      probe.y += dy
    }
    body.grounded[row] = this.#ground ? 1 : 0
    body.ground[row] = (this.#ground ? this.#world.table.ids[this.#ground] : NO_ENTITY) as Entity
    body.airTicks[row] = this.#ground ? 0 : body.airTicks[row] + 1
    this.#walked[row] = probe.x - x
    probe.commit()
  }

  /** Bodies that hold each other up in a heap have no ground to stop them, and would gather speed for ever. */
  #settle(row: number): void {
    const { velocityY } = this.#colliders.bodies.columns
    if (velocityY[row] > 0 && this.#gainY[row] > 0 && !followsEngine1(this.#world))
      velocityY[row] = Math.max(velocityY[row] - this.#gainY[row] * 2, 0)
  }

  /**
   * Whether a body only walks along the flat ground that it stood on, as most do in most ticks. This is a short
   * cut to what `#slide` would find, and it notes the ground.
   */
  #strolls(row: number): boolean {
    const probe = this.#probe
    const { pieces, count, dynamic, bodies } = this.#colliders
    const { velocityY, bounce, maxSlope, gravityScale } = bodies.columns
    const walker = maxSlope[row] > 0 && this.#gravity.y * gravityScale[row] > 0
    if (!(walker && probe.dy > SLOP && velocityY[row] >= 0) || bounce[row] || probe.dropping) return false
    const { ids } = this.#world.table
    const height = probe.halfHeight + probe.radius
    const end = probe.x + probe.dx
    let ground = 0
    let begins = false
    for (let i = 0; i < count; i++) {
      const piece = pieces[i]
      if (piece.trigger || probe.misses(piece)) continue
      const level = !piece.length && !piece.radius && probe.y === piece.y - (piece.halfHeight + height)
      if (!level || ids[piece.row] !== this.#stood || dynamic[piece.row]) return false
      if (Math.abs(probe.x - piece.x) <= piece.halfWidth) begins = true
      if (Math.abs(end - piece.x) <= piece.halfWidth) ground = piece.row
    }
    return (this.#ground = begins ? ground : 0) > 0
  }

  #slide(row: number): void {
    const probe = this.#probe
    const body = this.#colliders.bodies.columns
    const { velocityX, velocityY } = body
    const { x, y } = probe
    if (body.maxSlope[row] !== this.#slope)
      this.#level = cos(Math.min((this.#slope = body.maxSlope[row]), 1.5))
    // A walker grips the ground. Anything else slides along whatever it meets.
    const walker = this.#slope > 0 && this.#gravity.y * body.gravityScale[row] > 0
    const standing = this.#stood > 0 && probe.dy > 0
    let lastX = 0
    let lastY = 0
    let tried = false
    let stepped = false
    // It is sure to be on flat ground, at this height, while its middle is between these.
    let flatY = NaN
    let flatLeft = 0
    let flatRight = 0
    this.#left = 1 - this.#crossings.spent[row]

    for (let leg = 0; leg < MAX_LEGS && (probe.dx || probe.dy); leg++) {
      const piece = probe.advance()
      if (!piece) break
      const other = piece.row
      const { normalX, normalY, time } = probe
      const firm = this.#isFirm(other)
      const walkable = firm && -normalY > this.#level - 1e-9
      const walking = walker && (standing || this.#ground > 0) && velocityY[row] >= 0
      this.#left *= 1 - time
      this.#measureImpact(row, piece, firm)
      if (walking && !walkable && !tried && probe.dx * normalX < 0 && !this.#colliders.dynamic[other]) {
        tried = true
        // If there is no step, the next leg meets the same wall again.
        stepped = this.#stepUp(row)
        continue
      }
      this.#touch(row, piece, walkable)

      if (!firm) this.#share(row, other)
      else if (!this.#rebound(row, other)) {
        const into = Math.min(velocityX[row] * normalX + velocityY[row] * normalY, 0)
        if (walkable && velocityY[row] >= 0) this.#ground = other
        if (walker && walkable) {
          // It keeps its horizontal speed, and a jump up a slope keeps rising.
          velocityY[row] = Math.min(velocityY[row], 0)
          probe.dy = (-probe.dx * normalX) / normalY
          flatY = piece.length || piece.radius || normalX ? NaN : probe.y
          flatLeft = piece.x - piece.halfWidth
          flatRight = piece.x + piece.halfWidth
        } else if (walker && probe.dx * normalX < 0 && (walking || this.#wouldClimb())) {
          // However a steep slope leans, it is a wall to walk into.
          body.wall[row] = normalX < 0 ? 1 : -1
          if (velocityX[row] * normalX < 0) velocityX[row] = 0
          probe.dx = 0
          if (this.#ground) probe.dy = 0
          continue
        } else {
          const deep = probe.dx * normalX + probe.dy * normalY
          velocityX[row] -= normalX * into
          velocityY[row] -= normalY * into
          probe.dx -= normalX * deep
          probe.dy -= normalY * deep
          const opposed = normalX * lastX < 0
          if (!time && probe.dx * lastX + probe.dy * lastY < (opposed ? 1e-9 : -1e-9)) {
            // It is wedged between two surfaces, and can stand on them if they hold it up.
            velocityX[row] = velocityY[row] = probe.dx = probe.dy = 0
            if (opposed && Math.abs(lastX) * normalY + Math.abs(normalX) * lastY < 0) this.#ground = other
          }
        }
        lastX = normalX
        lastY = normalY
        continue
      }
      lastX = lastY = 0
    }

    if (!walker || !(standing || this.#ground) || velocityY[row] < 0) return
    const onFlat = probe.y === flatY && probe.x >= flatLeft && probe.x <= flatRight
    if (this.#ground && (onFlat || (probe.x === x && !stepped))) return
    // The ground may have fallen away as steeply as it can, from as high as the body has climbed.
    const tangent = Math.sqrt(1 - this.#level * this.#level) / this.#level
    probe.dx = 0
    probe.dy = Math.abs(probe.x - x) * tangent + Math.max(y - probe.y, 0) + SLOP * 2
    const piece = probe.first()
    if (piece && -probe.normalY > this.#level - 1e-9 && this.#isFirm(piece.row)) {
      probe.travel(piece)
      this.#measureImpact(row, piece, true)
      this.#touch(row, piece, true)
      this.#ground = piece.row
      velocityY[row] = 0
    } else if (standing && !(piece && !probe.time)) this.#ground = 0
  }

  /** Whether a row does not give way to the probe: it is no body, or is one that the ground holds up under it. */
  #isFirm(other: number): boolean {
    const colliders = this.#colliders
    return (
      !colliders.dynamic[other] ||
      (this.#probe.normalY < -0.5 && colliders.bodies.columns.grounded[other] === 1)
    )
  }

  /** Whether sliding along the surface would lift a body that is not jumping, or hasten its jump. */
  #wouldClimb(): boolean {
    const { dx, dy, normalX, normalY } = this.#probe
    return normalY < 0 && dy - normalY * (dx * normalX + dy * normalY) < Math.min(dy, 0)
  }

  #measureImpact(row: number, piece: Piece, firm: boolean): void {
    const { velocityX, velocityY } = this.#colliders.bodies.columns
    const { dx, dy, normalX, normalY } = this.#probe
    const impact = this.#impact
    const closing = -(velocityX[row] * normalX + velocityY[row] * normalY)
    impact.normalX = normalX
    impact.normalY = normalY
    if (firm) {
      // Its velocity is that of the tick's end. Without the fall that it never made, a bounce gains no energy.
      const pull = (this.#gainX[row] * normalX + this.#gainY[row] * normalY) / this.#seconds
      impact.speed = Math.sqrt(Math.max(closing * closing - 2 * pull * (dx * normalX + dy * normalY), 0))
    } else
      impact.speed = Math.max(closing + velocityX[piece.row] * normalX + velocityY[piece.row] * normalY, 0)
  }

  #touch(row: number, piece: Piece, walkable: boolean): void {
    const { wall, ceiling } = this.#colliders.bodies.columns
    const { normalX, normalY } = this.#probe
    if (normalY > FACING) ceiling[row] = 1
    else if (!walkable && Math.abs(normalX) > FACING) wall[row] = normalX < 0 ? 1 : -1
    if (!walkable || this.#world.table.ids[piece.row] !== this.#stood)
      this.#reports.hit(row, piece, this.#impact)
  }

  /** Takes the rest of the path from a step higher, if that gets further and ends above ground to stand on. */
  #stepUp(row: number): boolean {
    const probe = this.#probe
    const { x, y, dx, dy } = probe
    const height = this.#colliders.bodies.columns.stepHeight[row]
    probe.dx = 0
    probe.dy = -height
    probe.advance()
    probe.dx = dx
    probe.dy = 0
    probe.advance()
    const rest = probe.dx
    probe.dx = 0
    probe.dy = y - probe.y + SLOP
    const made = Math.abs(probe.x - x) > SLOP && (!probe.first() || -probe.normalY > this.#level - 1e-9)
    if (!made) {
      probe.x = x
      probe.y = y
    }
    probe.dx = made ? rest : dx
    probe.dy = made ? 0 : dy
    return made
  }

  /** Bounces off something firm. False if the bounce would be too small to outlast a tick of gravity. */
  #rebound(row: number, other: number): boolean {
    const colliders = this.#colliders
    const probe = this.#probe
    const { velocityX, velocityY, bounce } = colliders.bodies.columns
    const { normalX, normalY } = probe
    const speed = this.#impact.speed * Math.max(bounce[row], colliders.dynamic[other] ? bounce[other] : 0)
    const pull = this.#gainX[row] * normalX + this.#gainY[row] * normalY
    if (!(speed > Math.max(-pull, SLOP))) return false
    const end = speed + pull * this.#left
    const kick = end - (velocityX[row] * normalX + velocityY[row] * normalY)
    const shift = ((speed + end) / 2) * this.#left * this.#seconds - (probe.dx * normalX + probe.dy * normalY)
    velocityX[row] += normalX * kick
    velocityY[row] += normalY * kick
    probe.dx += normalX * shift
    probe.dy += normalY * shift
    return true
  }

  /** Shares momentum with another body. */
  #share(row: number, other: number): void {
    const probe = this.#probe
    const { velocityX, velocityY, bounce, mass } = this.#colliders.bodies.columns
    const { normalX, normalY } = probe
    const change = this.#impact.speed * (1 + Math.max(bounce[row], bounce[other]))
    const own = mass[row] === mass[other] ? change / 2 : change / (1 + mass[row] / mass[other])
    velocityX[row] += normalX * own
    velocityY[row] += normalY * own
    velocityX[other] -= normalX * (change - own)
    velocityY[other] -= normalY * (change - own)
    const away = Math.max(velocityX[row] * normalX + velocityY[row] * normalY, 0) * this.#left * this.#seconds
    const shift = away - (probe.dx * normalX + probe.dy * normalY)
    probe.dx += normalX * shift
    probe.dy += normalY * shift
  }
}
