import type { Entity } from '../src/ecs/entity.js'
import type { PointerInput, WheelInput } from '../src/world/input.js'
import type { Heard, Press } from '../src/world/listeners.js'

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
