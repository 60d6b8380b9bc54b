// Where entities are on the screen, in logical pixels. Nothing here changes a world.
import { Transform } from '../../components/transform.js'
import type { Entity } from '../../src/ecs/entity.js'
import { anyOf } from '../../src/ecs/filter.js'
import { inner, type SceneWorld } from '../../src/kernel/runtime.js'
import { apply, cornersOf, polygonContains, type Point } from '../../src/maths/geometry.js'
import type { World } from '../../src/world/types.js'
import { colliderOutlines, type ColliderOutline } from '../../systems/physics/outlines.js'
import { toScreen } from '../../systems/space/camera.js'
import { Placement } from '../../systems/space/placement.js'
import { Shape } from '../../systems/space/shape.js'
import { TARGETS } from '../../systems/space/targets.js'

/** The worlds that are drawn, or that take input, bottom first. */
export function worldsThat(worlds: readonly World[], what: 'draw' | 'input'): SceneWorld[] {
  return worlds.map(inner).filter((world) => world.runtime.allows(world, what))
}

/** A match and a trusted run count their own entities, so the inspector knows theirs by negative numbers. */
export function keyOf(worlds: readonly World[], world: World, entity: Entity): Entity {
  return (inner(world).runtime === inner(worlds[0]).runtime ? entity : -entity) as Entity
}

/** The entity that has a key, if it is alive. */
export function entityOf(
  worlds: readonly World[],
  key: Entity,
): { world: SceneWorld; entity: Entity } | undefined {
  const entity = Math.abs(key) as Entity
  const world = worlds.find((each) => each.alive(entity) && keyOf(worlds, each, entity) === key)
  return world && { world: inner(world), entity }
}

export function liveRows({ table }: SceneWorld): Int32Array {
  return table.rows(table.matching([]))
}

/** What an entity draws, or with `touched` what takes its touches. Either stands in for the other. */
export function outlineOf(world: SceneWorld, row: number, touched = false): Point[] {
  const matrix = world.cached(Placement).toScreen(row)
  const shape = world.cached(Shape).of(row, !touched, true)
  return shape.points || shape.width || shape.height
    ? shape.outline().map((point) => apply(matrix, point))
    : []
}

/** Nothing, for an entity that is nowhere. */
export function originOf(world: SceneWorld, row: number): Point | undefined {
  if (!world.has(world.table.ids[row] as Entity, Transform)) return undefined
  const { x, y } = world.cached(Placement).toScreen(row)
  return { x, y }
}

export function hitAreasOf(world: SceneWorld): Point[][] {
  const { table } = world
  return [...table.rows(table.matching([anyOf(...TARGETS)]))]
    .filter((row) => world.cached(Placement).of(row).visible)
    .map((row) => outlineOf(world, row, true))
}

export function collidersOf(world: SceneWorld): ColliderOutline[] {
  if (!world.runtime.settings.use.some(({ name }) => name === 'physics')) return []
  return colliderOutlines(world).map((outline) => ({
    ...outline,
    points: outline.points.map((point) => toScreen(world, point)),
  }))
}

/** The keys of what is at a point, topmost first. In each scene, entities with no shape come last, if they are within reach. */
export function entitiesUnder(worlds: readonly World[], point: Point, reach: number): Entity[] {
  const covers = (outline: readonly Point[]) => polygonContains(outline, point)
  return worldsThat(worlds, 'draw')
    .toReversed()
    .flatMap((world) => {
      const placement = world.cached(Placement)
      const solid = new Set(
        collidersOf(world).flatMap(({ entity, points }) => (covers(points) ? entity : [])),
      )
      const hits = [...liveRows(world)].flatMap((row) => {
        const entity = world.table.ids[row] as Entity
        const { visible, alpha, band, z } = placement.of(row)
        if (!visible || !alpha || !placement.clipsOf(row).map(cornersOf).every(covers)) return []
        const drawn = outlineOf(world, row)
        const inside = solid.has(entity) || covers(drawn) || covers(outlineOf(world, row, true))
        const origin = inside || drawn.length ? undefined : originOf(world, row)
        const near = origin && Math.hypot(origin.x - point.x, origin.y - point.y) <= reach
        return inside || near ? { entity, inside, band, z } : []
      })
      return hits
        .toSorted((a, b) => +b.inside - +a.inside || b.band - a.band || b.z - a.z || b.entity - a.entity)
        .map(({ entity }) => keyOf(worlds, world, entity))
    })
}
