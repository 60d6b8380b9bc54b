import { ButtonState } from '../../components/button-state.js'
import { HitArea } from '../../components/hit-area.js'
import { OnClick } from '../../components/on-click.js'
import type { Entity } from '../../src/ecs/entity.js'
import { unapply, type Point } from '../../src/maths/geometry.js'
import type { SceneWorld } from '../../src/world/scene-world.js'
import { viewMatrix } from './camera.js'
import { Placement } from './placement.js'
import { Shape } from './shape.js'

/** An entity with any of these takes touches. */
export const TARGETS = [HitArea, OnClick, ButtonState]

/** An entity with its place in the draw order. */
export interface Ranked {
  readonly entity: Entity
  readonly band: number
  readonly z: number
}

export function rank(entity: number, { band, z }: Placement): Ranked {
  // The renderer sorts by 32-bit floats, and the two orders must be one.
  return { entity: entity as Entity, band, z: Math.fround(z) }
}

export function byDrawOrder(a: Ranked, b: Ranked): number {
  return a.band - b.band || a.z - b.z || a.entity - b.entity
}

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
    this.#kinds = world.table.registry.matching(TARGETS, true)
  }

  /** The targets under the point, from the top down to the first that does not pass touches on. */
  at(point: Point): Entity[] {
    const { table } = this.#world
    const spaces = this.#spaces(point)
    const hits: Ranked[] = []
    for (const row of table.rows(this.#kinds)) {
      if (this.#hits(row, spaces)) hits.push(rank(table.ids[row], this.#placement))
    }
    const entities = hits.toSorted((a, b) => byDrawOrder(b, a)).map((hit) => hit.entity)
    return entities.slice(0, entities.findIndex((entity) => this.blocks(entity)) + 1 || undefined)
  }

  blocks(entity: Entity): boolean {
    return !(this.#world.has(entity, OnClick) && this.#world.get(entity, OnClick).passThrough)
  }

  /** Whether the point is on a live, visible target, whatever may be over it. */
  isOn(entity: Entity, point: Point): boolean {
    const { table } = this.#world
    const row = table.rowOf(entity)
    return !!this.#kinds[table.kinds[row]] && this.#hits(row, this.#spaces(point))
  }

  /** A point of the screen, in the space that an entity is in: the world's or its scene's screen. */
  inSpaceOf(entity: Entity, point: Point): Point {
    return this.#spaces(point)[+this.#placement.of(this.#world.table.rowOf(entity)).fixed]
  }

  #spaces(point: Point): Point[] {
    return [false, true].map((fixed) => unapply(viewMatrix(this.#world, fixed), point))
  }

  #hits(row: number, spaces: Point[]): boolean {
    const placement = this.#placement.of(row)
    return placement.visible && this.#shape.of(row).contains(unapply(placement, spaces[+placement.fixed]))
  }
}
