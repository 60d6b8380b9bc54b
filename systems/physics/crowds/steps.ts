// The step that each member would take in this tick if it were alone.
import { CrowdMember } from '../../../components/physics/crowd-member.js'
import type { Entity, Point } from '../../../core.js'
import { grown, Guiding, type Guide, type RawWorld } from '../../../src/extend/index.js'
import { Colliders } from '../colliders.js'

/** To arrive, it slows to no less than this share of its speed, or it would never get there. */
const CRAWL = 0.05

interface Way {
  readonly goal: Point
  readonly guide?: Guide
}

export class Steps {
  /** By member, in pixels. */
  x = new Float64Array(0)
  y = new Float64Array(0)
  readonly #world: RawWorld
  readonly #colliders: Colliders
  readonly #members
  readonly #ways = new Map<Entity, Way | undefined>()
  readonly #heading = { x: 0.5, y: 0.5 }

  constructor(world: RawWorld) {
    this.#world = world
    this.#colliders = world.cached(Colliders)
    this.#members = world.table.store(CrowdMember)
  }

  plan(rows: Int32Array): void {
    const stepX = (this.x = grown(this.x, rows.length))
    const stepY = (this.y = grown(this.y, rows.length))
    const { x, y } = this.#colliders
    const { target, steering, speed, sightDistance, stopDistance, slowDistance } = this.#members.columns
    const heading = this.#heading
    const seconds = 1 / this.#world.tickRate
    let way: Way | undefined
    this.#ways.clear()
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i]
      stepX[i] = stepY[i] = 0
      if (!i || target[row] !== target[rows[i - 1]]) way = this.#wayTo(target[row])
      if (!way) continue
      const dx = way.goal.x - x[row]
      const dy = way.goal.y - y[row]
      const distance = Math.sqrt(dx * dx + dy * dy)
      if (!(distance <= sightDistance[row] && distance < Infinity)) continue
      const guided = way.guide?.(x[row], y[row], heading)
      let length = speed[row] * seconds
      if (steering[row] === 'flee') length = -Math.min(length, sightDistance[row] - distance)
      else if (!guided) {
        // While it is guided, a goal that is near may be behind a wall.
        const left = Math.max(distance - stopDistance[row], 0)
        if (steering[row] === 'arrive' && left < slowDistance[row])
          length *= Math.max(left / slowDistance[row], CRAWL)
        length = Math.min(length, left)
      }
      stepX[i] = length * (guided ? heading.x : distance ? dx / distance : 1)
      stepY[i] = length * (guided ? heading.y : distance ? dy / distance : 0)
    }
  }

  #wayTo(target: Entity): Way | undefined {
    if (this.#ways.has(target)) return this.#ways.get(target)
    const { table } = this.#world
    const row = table.rowOf(target)
    const guiding = row ? table.traitOf(row, Guiding) : undefined
    let way: Way | undefined = guiding?.(this.#world, row)
    if (row && !guiding) {
      const { x, y } = this.#colliders.placement.of(row)
      way = { goal: { x, y } }
    }
    this.#ways.set(target, way)
    return way
  }
}
