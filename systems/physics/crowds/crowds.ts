import { CrowdMember } from '../../../components/physics/crowd-member.js'
import type { Feature } from '../../../core.js'
import type { RawWorld } from '../../../src/extend/index.js'
import { CIRCLE, Colliders } from '../colliders.js'
import { MAX_SPEED } from '../geometry/limits.js'
import { physics, type SteeringFeature } from '../physics.js'
import { Separation } from './separation.js'
import { Steps } from './steps.js'
import { Walls } from './walls.js'

/** The share of its last move that a member keeps while it touches others, which damps any shaking. */
const CALM = 0.5

/** One world's crowd. Nothing in it or its helpers lasts from one tick to the next. */
class Crowd {
  readonly #world: RawWorld
  readonly #colliders: Colliders
  readonly #members
  readonly #matches
  readonly #steps: Steps
  readonly #separation: Separation
  readonly #walls: Walls

  constructor(world: RawWorld) {
    this.#world = world
    this.#colliders = world.cached(Colliders)
    this.#members = world.table.store(CrowdMember)
    this.#matches = this.#members.has
    this.#steps = new Steps(world)
    this.#separation = new Separation(world)
    this.#walls = new Walls(world)
  }

  step(): void {
    const rows = this.#world.table.rows(this.#matches)
    if (!rows.length) return
    this.#check(rows)
    this.#steps.plan(rows)
    this.#separation.run(rows, this.#steps)
    this.#walls.index(rows)
    this.#move(rows)
    this.#members.touchRows(rows)
    this.#carryChildren()
  }

  #check(rows: Int32Array): void {
    const colliders = this.#colliders
    const { form, owner, shapes } = colliders
    const { kinds } = this.#world.table
    const {
      speed,
      weight,
      knockX,
      knockY,
      knockDrag,
      sightDistance,
      stopDistance,
      slowDistance,
      velocityX,
      velocityY,
    } = this.#members.columns
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i]
      if (!shapes.has[kinds[row]] || form[row] > CIRCLE)
        colliders.refuse(row, 'is a CrowdMember, so it needs a Collider that is a circle or a box')
      if (owner[row]) colliders.refuse(row, 'is a CrowdMember, so neither it nor a parent can have a Body')
      const sum = speed[row] + weight[row] + knockX[row] + knockY[row] + velocityX[row] + velocityY[row]
      const least = Math.min(
        speed[row],
        knockDrag[row],
        sightDistance[row],
        stopDistance[row],
        slowDistance[row],
      )
      if (!(Number.isFinite(sum) && weight[row] > 0 && least >= 0))
        colliders.refuse(
          row,
          'has a CrowdMember that cannot move. Look for an infinite speed, weight or knock, a weight that is not above 0, or a negative speed, drag or distance',
        )
    }
  }

  #move(rows: Int32Array): void {
    const colliders = this.#colliders
    const { x, y } = colliders
    const { tickRate } = this.#world
    const { velocityX, velocityY, knockX, knockY, knockDrag } = this.#members.columns
    const { trigger } = colliders.shapes.columns
    const steps = this.#steps
    const { touched } = this.#separation
    const walls = this.#walls
    const seconds = 1 / tickRate
    const most = MAX_SPEED * seconds
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i]
      let dx = steps.x[i]
      let dy = steps.y[i]
      if (knockX[row] || knockY[row]) {
        const speed = Math.sqrt(knockX[row] * knockX[row] + knockY[row] * knockY[row])
        const kept = speed > knockDrag[row] * seconds ? 1 - (knockDrag[row] * seconds) / speed : 0
        dx += knockX[row] * seconds
        dy += knockY[row] * seconds
        knockX[row] = knockX[row] * kept + 0
        knockY[row] = knockY[row] * kept + 0
      } else if (touched[i]) {
        dx += (velocityX[row] * seconds - dx) * CALM
        dy += (velocityY[row] * seconds - dy) * CALM
      }
      dx = Math.max(-most, Math.min(dx, most))
      dy = Math.max(-most, Math.min(dy, most))
      const fromX = x[row]
      const fromY = y[row]
      if (walls.any && !trigger[row]) walls.slide(row, dx, dy)
      else {
        x[row] += dx
        y[row] += dy
      }
      dx = x[row] - fromX
      dy = y[row] - fromY
      velocityX[row] = dx * tickRate
      velocityY[row] = dy * tickRate
      if (dx || dy) colliders.writeMove(row, dx, dy)
    }
  }

  /** Reads again the colliders that are below a member. */
  #carryChildren(): void {
    const colliders = this.#colliders
    const { rows, placement } = colliders
    const { kinds } = this.#world.table
    for (let i = 0; i < rows.length; i++) {
      let above = placement.parentRow(rows[i])
      while (above && !this.#matches[kinds[above]]) above = placement.parentRow(above)
      if (above) colliders.reload(rows[i])
    }
  }
}

const steering: SteeringFeature = {
  name: 'crowds',
  uses: [physics],
  definitions: [CrowdMember],
  prefix: '@',
  steer: (world) => world.cached(Crowd).step(),
}

/** Moves every `CrowdMember`, just before the bodies. It brings `physics` with it. */
export const crowds: Feature = /* @__PURE__ */ Object.freeze(steering)
