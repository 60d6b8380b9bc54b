import { frameOf, type Frame, type Sheet } from '../../src/assets/frames.js'
import type { AnyComponent } from '../../src/ecs/component.js'
import type { Entity } from '../../src/ecs/entity.js'
import { anyOf } from '../../src/ecs/filter.js'
import { fail } from '../../src/errors.js'
import { inner } from '../../src/kernel/runtime.js'
import { apply, boundsOf, cornersOf, unapply, type Point, type Rect } from '../../src/maths/geometry.js'
import { discOverlapsPolygon, polygonsOverlap, type Disc } from '../../src/maths/overlap.js'
import { hypot } from '../../src/maths/trigonometry.js'
import type { World } from '../../src/world/types.js'
import { toWorld, viewMatrix } from './camera.js'
import type { Figure } from './figure.js'
import { Placement } from './placement.js'
import { Shape } from './shape.js'
import { Targets } from './targets.js'

function locate(world: World, entity: Entity, drawnFirst = false): [Shape, Placement] {
  const own = inner(world)
  if (!own?.entities) fail(`The first argument is the world, not ${world}.`)
  const row = own.entities.rowOf(entity)
  return [own.cached(Shape).of(row, drawnFirst), own.cached(Placement).of(row)]
}

/**
 * The upright rectangle around what an entity draws, or else around its hit area. It is in the world, or on
 * the screen for an entity fixed there. A sprite's follows its current frame.
 */
export function bounds(world: World, entity: Entity): Rect {
  const [shape, placement] = locate(world, entity, true)
  const each = shape.parts.map((part) => boundsOfPart(part, placement))
  return each.length > 1 ? boundsOf(each.flatMap(cornersOf)) : each[0]
}

function boundsOfPart(shape: Figure, placement: Placement): Rect {
  if (!shape.radius) return boundsOf(shape.outline().map((point) => apply(placement, point)))
  const { x, y } = apply(placement, { x: shape.x + shape.radius, y: shape.y + shape.radius })
  const width = 2 * shape.radius * hypot(placement.a, placement.c)
  const height = 2 * shape.radius * hypot(placement.b, placement.d)
  return { x: x - width / 2, y: y - height / 2, width, height }
}

/** Whether a point, in the same space as `bounds`, is inside an entity's hit area, or else what it draws. */
export function contains(world: World, entity: Entity, point: Point): boolean {
  const [shape, placement] = locate(world, entity)
  return shape.contains(unapply(placement, point))
}

/** Whether two entities' hit areas, or else what they draw, share any area. Touching is not overlapping. */
export function overlaps(world: World, first: Entity, second: Entity): boolean {
  const [ones, others] = [first, second].map((entity) => {
    const [shape, placement] = locate(world, entity)
    return shape.parts.map((part) => inWorld(world, part, placement))
  })
  return ones.some((one) => others.some((other) => meet(one, other)))
}

function meet(a: Disc | Point[], b: Disc | Point[]): boolean {
  if (Array.isArray(a)) return Array.isArray(b) ? polygonsOverlap(a, b) : discOverlapsPolygon(b, a)
  return Array.isArray(b) ? discOverlapsPolygon(a, b) : hypot(a.x - b.x, a.y - b.y) < a.radius + b.radius
}

/** A circle that has been stretched becomes a polygon. */
function inWorld(world: World, shape: Figure, placement: Placement): Disc | Point[] {
  const { a, b, c, d, fixed } = placement
  const place = (point: Point) => {
    const placed = apply(placement, point)
    return fixed ? toWorld(world, apply(viewMatrix(world, true), placed)) : placed
  }
  const round = (a === d && b === -c) || (a === -d && b === c)
  if (!shape.radius || !round) return shape.outline().map(place)
  const radius = (shape.radius * hypot(a, b)) / (fixed ? world.camera.zoom : 1)
  return { ...place({ x: shape.x + shape.radius, y: shape.y + shape.radius }), radius }
}

/** The rectangle around an entity's hit area, or else what it draws, in its own space. */
export function localBounds(world: World, entity: Entity): Rect {
  return boundsOf(locate(world, entity)[0].outline())
}

/** A point of the screen, relative to an entity and turned and scaled with it. */
export function toLocal(world: World, entity: Entity, point: Point): Point {
  return unapply(
    inner(world).cached(Placement).toScreen(inner(world).entities.rowOf(entity), true, point),
    point,
  )
}

/** The position that would put an entity at a point of the screen. */
export function toParent(world: World, entity: Entity, point: Point): Point {
  return unapply(
    inner(world).cached(Placement).toScreen(inner(world).entities.rowOf(entity), false, point),
    point,
  )
}

/** The visible entities under a point of the screen that have any of the components, topmost first. */
export function entitiesAt(world: World, point: Point, components: readonly AnyComponent[]): Entity[] {
  return inner(world)
    .cached(Targets)
    .under(point, inner(world).table.matching([anyOf(...components)]))
}

/** A frame of a loaded sheet, by its index or its name. */
export function sheetFrame(world: World, sheet: Sheet, frame: number | string = 0): Frame {
  return frameOf(sheet, world.data(sheet), frame)
}
