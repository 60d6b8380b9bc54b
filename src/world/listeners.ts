import type { Entity } from '../ecs/entity.js'
import type { Matrix, Point } from '../maths/geometry.js'
import type { PointerInput, WheelInput } from './input.js'
import type { World } from './types.js'

export interface Reach {
  /** Whether it is kept from the scenes below, and whether from this scene's own input too. */
  readonly blocked: boolean
  readonly taken: boolean
}

/** A finger that landed on one or more targets. */
export interface Press extends Reach {
  readonly pointer: number
  readonly start: Point
  /** The targets that it may click. One that is disabled, or held by an earlier finger, is not among them. */
  readonly entities: readonly Entity[]
  readonly listeners: readonly Entity[]
}

export type Heard = 'down' | 'move' | 'up' | 'cancel' | 'wheel'

/** What the hit test knows, and a listener cannot work out. */
export interface Scenery {
  isDisabled(entity: Entity): boolean
  toScreen(entity: Entity, own: boolean): Matrix
}

/** Gives an event to the listeners of a press, and returns the press as it then is. */
export type Listening = (
  world: World,
  press: Press,
  event: PointerInput | WheelInput,
  scenery: Scenery,
) => Press

/** Tells the listeners in turn, until `report` says that one has claimed the finger. */
export function tell(
  press: Press,
  event: PointerInput | WheelInput,
  isDisabled: (entity: Entity) => boolean,
  report: (entity: Entity, type: Heard) => boolean,
): Press {
  let { listeners } = press
  for (const [index, entity] of press.listeners.entries()) {
    if (isDisabled(entity)) {
      // An earlier listener may have disabled it before it had heard of the finger.
      if (event.type !== 'down' && event.type !== 'wheel') report(entity, 'cancel')
      listeners = listeners.filter((other) => other !== entity)
    } else if (report(entity, event.type as Heard) && event.type !== 'cancel') {
      // Only those that have heard of the finger, and not yet of its end, need to be told that it is gone.
      const heard = press.listeners.slice(
        event.type === 'up' ? index : 0,
        event.type === 'down' ? index : undefined,
      )
      for (const other of event.type === 'wheel' ? [] : heard) {
        if (other !== entity && listeners.includes(other)) report(other, 'cancel')
      }
      return { ...press, entities: [], listeners: [entity] }
    }
  }
  return { ...press, listeners }
}
