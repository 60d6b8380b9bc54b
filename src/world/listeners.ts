import type { Entity } from '../ecs/entity.js'
import { trait } from '../ecs/trait.js'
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

/** It hears the fingers that land on it or on its children. */
export const Listens = /* @__PURE__ */ trait<Listening>('Listens')
