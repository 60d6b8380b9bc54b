import { ButtonState } from '../../components/button-state.js'
import { HitArea } from '../../components/hit-area.js'
import { OnClick } from '../../components/on-click.js'
import type { Entity } from '../../src/ecs/entity.js'
import { anyOf } from '../../src/ecs/filter.js'
import type { Matches } from '../../src/ecs/kinds.js'
import type { SceneWorld } from '../../src/kernel/runtime.js'
import { cornersOf, polygonContains, unapply, type Point } from '../../src/maths/geometry.js'
import { Hiding } from '../../src/world/arranging.js'
import { Listens } from '../../src/world/listeners.js'
import { viewAt, viewMatrix } from './camera.js'
import { Nearby } from './nearby.js'
import { Placement } from './placement.js'
import { Shape } from './shape.js'

/** An entity with any of these takes touches. */
export const TARGETS = [HitArea, OnClick, ButtonState, Listens]

/** An entity's place in the draw order. */
interface Depth {
  readonly entity: Entity
  readonly band: number
  readonly z: number
  readonly fixed: boolean
}

const topFirst = (a: Depth, b: Depth) => b.band - a.band || b.z - a.z || b.entity - a.entity

/** Finds what is under a point of the screen. */
export class Targets {
  readonly #world: SceneWorld
  readonly #placement: Placement
  readonly #shape: Shape
  readonly #kinds

  constructor(world: SceneWorld) {
    this.#world = world
    this.#placement = world.cached(Placement)
    this.#shape = world.cached(Shape)
    this.#kinds = world.table.matching([anyOf(...TARGETS)])
  }

  /** The entities of some kinds under the point, topmost first. */
  under(point: Point, kinds: Matches): Entity[] {
    const { table } = this.#world
    const spaces = this.#spaces(point)
    const hits = []
    for (const row of this.#world.cached(Nearby).among(table.rows(kinds), spaces[0])) {
      if (this.#hits(row, spaces, point)) hits.push(this.#depthOf(row))
    }
    const view = hits.length > 1 && viewAt(this.#world, point)
    const shownAt = view && this.#depthOf(view.row)
    // What a view shows is above the part of the HUD that the view covers.
    const covered = (hit: Depth) => +(shownAt ? hit.fixed && topFirst(hit, shownAt) > 0 : 0)
    return hits.toSorted((a, b) => covered(a) - covered(b) || topFirst(a, b)).map((hit) => hit.entity)
  }

  #depthOf(row: number): Depth {
    const { band, z, fixed } = this.#placement.of(row)
    // The renderer sorts by 32-bit floats, and the two orders must be one.
    return { entity: this.#world.table.ids[row] as Entity, band, z: Math.fround(z), fixed }
  }

  /** The targets under the point, from the top down to the first that does not pass touches on. */
  at(point: Point): Entity[] {
    const entities = this.under(point, this.#kinds)
    return entities.slice(0, entities.findIndex((entity) => this.blocks(entity)) + 1 || undefined)
  }

  /** The entities with `OnPointer` at or above the targets, nearest first. */
  listeners(targets: readonly Entity[]): Entity[] {
    const world = this.#world
    const line = (entity: Entity): Entity[] =>
      entity ? [entity, ...line(world.entities.family.parentOf(entity))] : []
    return [...new Set(targets.flatMap(line))].filter((entity) =>
      world.table.traitOf(world.table.rowOf(entity), Listens),
    )
  }

  /** Whether a finger on these targets is a control's. A bare hit area leaves it to the scene. */
  take(targets: readonly Entity[]): boolean {
    const world = this.#world
    const clicks = (entity: Entity) => world.has(entity, OnClick) || world.has(entity, ButtonState)
    return (
      targets.some((entity) => this.blocks(entity) && clicks(entity)) || this.listeners(targets).length > 0
    )
  }

  blocks(entity: Entity): boolean {
    return !(this.#world.has(entity, OnClick) && this.#world.get(entity, OnClick).passThrough)
  }

  /** Whether the point is on a live, visible target, whatever may be over it. */
  isOn(entity: Entity, point: Point): boolean {
    const { table } = this.#world
    const row = table.rowOf(entity)
    return !!this.#kinds[table.kinds[row]] && this.#hits(row, this.#spaces(point), point)
  }

  /** A point of the screen, in the space that an entity is in: the world's or its scene's screen. */
  inSpaceOf(entity: Entity, point: Point): Point {
    return this.#spaces(point)[+this.#placement.of(this.#world.table.rowOf(entity)).fixed]
  }

  #spaces(point: Point): Point[] {
    return [false, true].map((fixed) => unapply(viewMatrix(this.#world, fixed, point), point))
  }

  #hits(row: number, spaces: Point[], point: Point): boolean {
    const placement = this.#placement.of(row)
    return (
      placement.visible &&
      this.#shape.of(row).contains(unapply(placement, spaces[+placement.fixed])) &&
      placement.clipsOf(row, point).every((clip) => polygonContains(cornersOf(clip), point)) &&
      !this.#world.table.valuesOf(Hiding).some((hides) => hides(this.#world, row, point))
    )
  }
}
