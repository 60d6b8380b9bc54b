import { Body, Gravity, LastPlace } from '../../components/physics/body.js'
import { Collider } from '../../components/physics/collider.js'
import { feature, system, type Entity, type Feature } from '../../core.js'
import { rawWorld, type RawWorld } from '../../src/extend/index.js'
import { Colliders, POLYGON } from './colliders.js'
import { Moving } from './moving.js'
import { Platforms } from './platforms.js'
import { Probe } from './probe.js'
import { Reports } from './reports.js'
import { Shoving } from './shoving.js'
import { Triggers } from './triggers.js'

/** A feature that moves colliders of its own before the bodies move, so that physics need not import its code. */
export interface SteeringFeature extends Feature {
  readonly steer?: (world: RawWorld) => void
}

/** One world's tick of physics. Nothing in it or its helpers lasts from one tick to the next. */
class Solver {
  readonly #world: RawWorld
  readonly #colliders: Colliders

  constructor(world: RawWorld) {
    this.#world = world
    this.#colliders = world.cached(Colliders)
  }

  step(): void {
    const world = this.#world
    const reports = world.cached(Reports)
    const moving = world.cached(Moving)
    reports.clear()
    const platforms = world.cached(Platforms)
    const kinematic = platforms.notePlaces()
    platforms.drive(kinematic)
    const { leftToOthers } = this.#colliders
    if (leftToOthers) this.#colliders.loadUnfitted()
    else if (!this.#colliders.load().rows.length) return
    for (const [row, shape] of this.#colliders.unfitted)
      Object.assign(world.get(world.table.ids[row] as Entity, Collider), shape)
    if (leftToOthers) return
    for (const used of world.game.features as readonly SteeringFeature[]) used.steer?.(world)
    const movers = platforms.findMovers(kinematic)
    moving.accelerate()
    world.cached(Probe).index()
    world.cached(Shoving).run(movers)
    moving.run()
    this.#crush(moving.stuck)
    this.#write()
    world.cached(Triggers).run()
    // Their columns have been written to directly.
    const { bodies } = this.#colliders
    bodies.touchRows(world.table.rows(bodies.has))
    reports.deliver()
  }

  /** A body that was stuck is crushed, unless what it was in has moved off, or is only a body that is idling. */
  #crush(stuck: readonly number[]): void {
    const world = this.#world
    const colliders = this.#colliders
    const probe = world.cached(Probe)
    const { shoved } = world.cached(Shoving)
    const { crushed, onCrush } = colliders.bodies.columns
    const pinned = stuck.filter((row) => {
      probe.begin(row)
      probe.skips = (other) => colliders.dynamic[other] === 1 && !shoved[other]
      return probe.deepest()
    })
    for (const row of pinned) {
      const entity = world.table.ids[row] as Entity
      const handler = crushed[row] ? null : onCrush[row]
      if (handler)
        world.cached(Reports).later(() => world.has(entity, Body) && handler(world, entity, undefined))
    }
    crushed.fill(0)
    for (const row of pinned) crushed[row] = 1
  }

  /** Puts the bodies' moves into their transforms, and has the colliders of their children follow. */
  #write(): void {
    const colliders = this.#colliders
    const { rows, dx, dy, form, owner } = colliders
    const probe = this.#world.cached(Probe)
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i]
      if (colliders.dynamic[row] && (dx[row] || dy[row])) colliders.writeMove(row, dx[row], dy[row])
    }
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i]
      const body = owner[row]
      if (!body || body === row || form[row] > POLYGON || !colliders.dynamic[body]) continue
      colliders.reload(row)
      dx[row] = dx[body]
      dy[row] = dy[body]
      probe.refile(row)
    }
  }
}

/** Moves every `Body` after the scene's systems, and runs the handlers of every `Collider`. */
export const physics = /* @__PURE__ */ feature('physics', {
  definitions: [Body, Collider, Gravity, LastPlace],
  prefix: '@',
  // After whatever moves platforms, and before whatever follows bodies.
  order: 50,
  afterSystems: [/* @__PURE__ */ system('physics', (world) => rawWorld(world).cached(Solver).step())],
  beforeRender: [
    /* @__PURE__ */ system('note-places', (world) => void rawWorld(world).cached(Platforms).notePlaces()),
  ],
})
