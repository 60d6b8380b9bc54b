// A moment may be in the middle of a drag, a key press or a request, whose end has come and gone. The world is given
// those ends again when it goes on, and not while it is only being looked at.
import { NO_ENTITY, type Entity } from '../../src/ecs/entity.js'
import type { SceneWorld } from '../../src/kernel/runtime.js'
import { Devices, Input, type SceneInput } from '../../src/world/input.js'
import { Awaiting } from '../../src/world/service.js'
import type { Past } from './past.js'

const AWAITING = [Awaiting]

export function requestsOf({ table }: SceneWorld): Entity[] {
  return table
    .storesOf(AWAITING)
    .flatMap(({ has }) => Array.from(table.rows(has), (row) => table.ids[row] as Entity))
}

/** For a world that has just been restored. `focused` is the control that had the focus until then. */
export function setInputAside(world: SceneWorld, own: Past, focused: Entity): void {
  const input = world.locals.raw(Input)
  const deferred: SceneInput[] = [
    ...input.deferred,
    ...input.fingers.map(({ pointer, x, y }) => ({ type: 'cancel', pointer, x, y }) as const),
    ...input.held.map((code) => ({ type: 'keyup', code }) as const),
  ]
  // Input that is off in any scene is off in all, and the HUD needs it to scrub any further.
  own.inputEnabled = input.enabled
  Object.assign(input, Input.defaults, { deferred, focused: world.alive(focused) ? focused : NO_ENTITY })
}

/** Keeps the answers that come while the world stands still. The host fails any request that was answered before. */
export function setAnswersAside({ runtime }: SceneWorld, own: Past): void {
  for (const event of runtime.events) {
    if (event.type !== 'answer' || !own.waiting.includes(event.id)) continue
    own.waiting = own.waiting.filter((id) => id !== event.id)
    own.answers = [...own.answers, event]
  }
}

/** For a world that is about to go on. */
export function tieUp(world: SceneWorld, own: Past): void {
  const input = world.locals.raw(Input)
  const devices = world.runtime.shared.raw(Devices)
  input.enabled = own.inputEnabled
  input.deferred = input.deferred.filter(
    (event) => !(event.type === 'keyup' && devices.keys.includes(event.code)),
  )
  devices.deferred = [...devices.deferred, ...own.answers]
  own.inputEnabled = true
  own.waiting = []
  own.answers = []
}
