import { component } from '../src/ecs/component.js'
import type { Entity } from '../src/ecs/entity.js'
import { unapply, type Point } from '../src/maths/geometry.js'
import type { PointerInput, WheelInput } from '../src/world/input.js'
import { Listens, type Press, type Scenery } from '../src/world/listeners.js'
import type { World } from '../src/world/types.js'
import { tell } from './tell-listeners.js'
import { Transform } from './transform.js'

/** `x` and `y` are in the space of the entity's own `Transform`, so assigning them moves it to the finger. */
export interface PointerReport extends Point {
  readonly type: 'down' | 'move' | 'up' | 'cancel' | 'wheel'
  readonly pointer: number
  /** Relative to the entity, turned and scaled with it. */
  readonly local: Point
  readonly screen: Point
  /** How far the finger has come across the screen since it landed, or how far the wheel turned. */
  readonly moved: Point
}

/**
 * Hears every finger that lands on the entity or on a target among its children, until that finger ends.
 * Children hear first. Returning true claims the finger: other listeners get `cancel`, and nothing clicks.
 */
export const OnPointer = /* @__PURE__ */ component(
  'OnPointer',
  { run: null as ((world: World, entity: Entity, event: PointerReport) => boolean | void) | null },
  { prefix: '@', requires: [Transform], traits: [/* @__PURE__ */ Listens(listens)] },
)

function listens(world: World, press: Press, event: PointerInput | WheelInput, scenery: Scenery): Press {
  const { pointer, start } = press
  return tell(press, event, scenery.isDisabled, (entity, type) => {
    const run = world.has(entity, OnPointer) && world.get(entity, OnPointer).run
    if (!run) return false
    const screen = { x: event.x, y: event.y }
    const [local, placed] = [true, false].map((own) => unapply(scenery.toScreen(entity, own), screen))
    const moved =
      event.type === 'wheel'
        ? { x: event.deltaX, y: event.deltaY }
        : { x: screen.x - start.x, y: screen.y - start.y }
    return run(world, entity, { type, pointer, ...placed, local, screen, moved }) === true
  })
}
