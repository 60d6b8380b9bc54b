import type { Follow } from '../src/draw/draw-list.js'
import { component } from '../src/ecs/component.js'
import type { Entity } from '../src/ecs/entity.js'
import type { Matrix } from '../src/maths/geometry.js'
import type { World } from '../src/world/types.js'
import { Following, grouper } from './group.js'
import { Grouped } from './placing.js'
import { Transform } from './transform.js'

/**
 * Between ticks, draws an entity and its children moved by as much as a finger has moved since the last one.
 * It changes only the picture: moving the entity itself is still up to a system.
 */
export const FollowPointer = /* @__PURE__ */ component(
  'FollowPointer',
  {
    /** The finger, or -1 for none. */
    pointer: -1,
    /** The share of the finger's movement to take. */
    rate: 1,
    /** The range that the position, in its own `Transform`'s terms, may be drawn in. */
    minX: -Infinity,
    maxX: Infinity,
    minY: -Infinity,
    maxY: Infinity,
  },
  {
    prefix: '@',
    requires: [Transform],
    traits: [/* @__PURE__ */ Grouped(grouper), /* @__PURE__ */ Following(followOf)],
  },
)

function followOf(world: World, entity: Entity, space: Matrix): Follow | undefined {
  const { pointer, rate, minX, maxX, minY, maxY } = world.get(entity, FollowPointer)
  const { x, y } = world.get(entity, Transform)
  const from = world.input.fingers.find((finger) => finger.pointer === pointer)
  return from && { pointer, from, rate, space, limits: [minX - x, maxX - x, minY - y, maxY - y] }
}
